#!/usr/bin/env bash
# Makes a package in dist/.
#   scripts/package.sh godot [linux] [windows] [macos]     dist/veld-godot.zip, for those systems or for all three
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh
# shellcheck source=scripts/godot.sh
source scripts/godot.sh

usage() {
    sed -n '3s/^# */Usage: /p' "scripts/$(basename "${BASH_SOURCE[0]}")" >&2
    exit 2
}

# Leaves a whole add-on, with one system's library, in build-godot-SYSTEM/godot.
build_add_on() {
    local system=$1 toolchain=$1
    [[ $system != linux ]] || toolchain=old_linux
    if [[ $system == windows ]]; then
        require "g++-mingw-w64-x86-64-posix x86_64-w64-mingw32-g++-posix MinGW-w64 with POSIX threads"
    else
        require_from_conda zig zig=0.15
    fi
    echo "Building the add-on for $system, which takes a few minutes the first time."
    quietly cmake -S . -B "build-godot-$system" -G Ninja --toolchain "$PWD/cmake/toolchains/$toolchain.cmake" "${pinned_sources[@]}" \
        -DCMAKE_BUILD_TYPE=Release -DVELD_APPS=OFF -DVELD_INSTALL=OFF -DVELD_PINNED_DEPENDENCIES=ON "-DVELD_GODOT=$PWD/build/godot/godot"
    quietly cmake --build "build-godot-$system" --target veld_godot_addon
}

package_godot() {
    local systems=("$@") system work
    ((${#systems[@]} > 0)) || systems=(linux windows macos)
    for system in "${systems[@]}"; do [[ $system =~ ^(linux|windows|macos)$ ]] || usage; done
    require "${build_packages[@]}" "${source_packages[@]}"
    require_godot
    unpack_pinned_sources highway rapidjson xxhash tinygltf json meshoptimizer glm recast stb
    for system in "${systems[@]}"; do build_add_on "$system"; done
    work=$PWD/build-godot-${systems[0]}/package
    rm -rf "$work"
    mkdir -p "$work/addons" dist
    cp -R bindings/godot/addon "$work/addons/veld"
    cp -R LICENSE "build-godot-${systems[0]}/licenses" "$work/addons/veld"
    for system in "${systems[@]}"; do cp -R "build-godot-$system/godot/addons/veld/bin" "$work/addons/veld"; done
    cmake -E chdir "$work" cmake -E tar cf "$PWD/dist/veld-godot.zip" --format=zip addons
    echo "Wrote dist/veld-godot.zip"
}

case ${1:-} in
godot) package_godot "${@:2}" ;;
*) usage ;;
esac
