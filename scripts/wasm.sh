#!/usr/bin/env bash
# Checks the golden hashes in WebAssembly, with Emscripten's libc++. Name more targets to build those too.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

build_wasm veld_golden "$@"
node build-wasm/bin/veld_golden.cjs check tests/golden/hashes.txt
