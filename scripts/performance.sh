#!/usr/bin/env bash
# Runs the benchmarks, and writes the tables and the chart of docs/internals/performance.md. Run ./test.sh first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build/bin/veld_bench --benchmark_out=build/benchmarks.json
node tools/performance/main.js build/benchmarks.json
