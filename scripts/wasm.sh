#!/usr/bin/env bash
# Checks the golden hashes in WebAssembly, with Emscripten's libc++. Name more targets to build those too.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

require "${build_packages[@]}" "${source_packages[@]}"
unpack_pinned_sources highway rapidjson xxhash
if ! command -v emcc >/dev/null; then
    # conda-forge's Emscripten comes with a Binaryen that is too old for it.
    require_from_conda wasm-opt binaryen=121
    EM_BINARYEN_ROOT=$(dirname "$(dirname "$(command -v wasm-opt)")")
    require_from_conda emcc emscripten=4.0.9
    export EM_BINARYEN_ROOT EM_LLVM_ROOT=$PWD/build-tools/emcc/bin
fi

quietly emcmake cmake --preset wasm "${pinned_sources[@]}" -DVELD_WARNINGS_AS_ERRORS=ON
quietly cmake --build build-wasm --target veld_golden "$@"
node build-wasm/bin/veld_golden.cjs check tests/golden/hashes.txt
