#!/usr/bin/env bash
# Checks the golden hashes with each compiler, build type and platform. Name some presets to check only those.
# ./test.sh has checked a release build with g++.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

require "${build_packages[@]}" "${cross_packages[@]}"
unpack_pinned_sources
(($# > 0)) || set -- gcc-debug clang-release clang-debug aarch64 windows

failed=()
for preset in "$@"; do
    quietly cmake --preset "$preset" -DVELD_GOLDEN=ON "${pinned_sources[@]}"
    quietly cmake --build "build-$preset" --target veld_golden
    case $preset in
        aarch64) program=(qemu-aarch64 build-aarch64/bin/veld_golden) ;;
        windows) program=(in_wine build-windows/bin/veld_golden.exe) ;;
        *) program=("build-$preset/bin/veld_golden") ;;
    esac
    printf '%-14s ' "$preset"
    "${program[@]}" check tests/golden/hashes.txt || failed+=("$preset")
done

if ((${#failed[@]} > 0)); then
    echo "The golden hashes do not hold for: ${failed[*]}" >&2
    exit 1
fi
echo "The golden hashes hold."
