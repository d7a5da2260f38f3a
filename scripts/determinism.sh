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

# The golden scenes are small, so every shipped map is played by both compilers too.
if [[ " $* " == *" clang-release "* ]]; then
    for compiler in gcc:g++ clang:clang++-19; do
        quietly cmake -S . -B "build-${compiler%:*}-cli" -G Ninja "-DCMAKE_CXX_COMPILER=${compiler#*:}" -DVELD_RENDER=OFF
        quietly cmake --build "build-${compiler%:*}-cli" --target bin/veld
    done
    hash_of() { "$1/bin/veld" run "$2" --seconds 180 --no-report --out "$1/played" | grep -oE 'hash [0-9a-f]{16}'; }
    for map in data/{maps,scenarios}/*.json; do
        by_gcc=$(hash_of build-gcc-cli "$map")
        [[ $(hash_of build-clang-cli "$map") == "$by_gcc" ]] || failed+=("$map")
    done
fi

if ((${#failed[@]} > 0)); then
    echo "The hashes do not hold for: ${failed[*]}" >&2
    exit 1
fi
echo "The golden hashes hold."
