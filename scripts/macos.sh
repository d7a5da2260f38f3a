#!/usr/bin/env bash
# Cross-builds and links the C library for macOS. Nothing is run.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

require "${build_packages[@]}" "${source_packages[@]}" "file file file"
unpack_pinned_sources highway rapidjson xxhash
require_from_conda zig zig=0.15

quietly cmake --preset macos "${pinned_sources[@]}" -DVELD_WARNINGS_AS_ERRORS=ON
quietly cmake --build build-macos --target veld_c veld_c_static
quietly zig c++ -target aarch64-macos.13.3 -Iinclude -DVELD_C_STATIC examples/minimal.c \
    build-macos/src/c_api/libveld_static.a -o build-macos/minimal
file build-macos/src/c_api/libveld.dylib build-macos/minimal | grep -c 'Mach-O.*arm64' | grep -qx 2
echo "The C library links for macOS."
