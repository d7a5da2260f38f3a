#!/usr/bin/env bash
# Writes bindings/api.json, the C library's functions, the C# and JavaScript bindings and the API reference from the C headers.
# --check only says whether they are current. --break accepts a change that breaks programs built before it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CLANG=${CLANG:-$(command -v clang-19 || echo clang)} exec node tools/bindgen/main.js "$@"
