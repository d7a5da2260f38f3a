#!/usr/bin/env bash
# Makes a package in dist/.
#   scripts/package.sh linux                               dist/veld-linux.tar.gz: the studio, the command and the libraries
#   scripts/package.sh windows                             dist/veld-windows.zip: the same
#   scripts/package.sh npm                                 dist/veld-npm.tgz
#   scripts/package.sh godot [linux] [windows] [macos]     dist/veld-godot.zip, for those systems or for all three
#   scripts/package.sh nuget [linux] [windows] [macos]     dist/veld-nuget.nupkg, and a copy named as a feed needs
#   scripts/package.sh unity [linux] [windows] [macos]     dist/veld-unity.tgz
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh
# shellcheck source=scripts/godot.sh
source scripts/godot.sh
# shellcheck source=scripts/web.sh
source scripts/web.sh

usage() {
    sed -n '3,8s/^# */Usage: /p' "scripts/$(basename "${BASH_SOURCE[0]}")" >&2
    exit 2
}

# Puts the systems that are named, or all three, in `systems`.
choose_systems() {
    local system
    systems=("$@")
    ((${#systems[@]} > 0)) || systems=(linux windows macos)
    for system in "${systems[@]}"; do [[ $system =~ ^(linux|windows|macos)$ ]] || usage; done
    require "${build_packages[@]}" "${source_packages[@]}"
    unpack_pinned_sources "${library_sources[@]}"
}

# Builds a target for one system, in build-for-SYSTEM. Any further arguments go to CMake.
build_for() {
    local system=$1 toolchain=$1 target=$2
    [[ $system != linux ]] || toolchain=old_linux
    if [[ $system == windows ]]; then
        require "$mingw_package"
    else
        require_from_conda zig zig=0.15
    fi
    echo "Building for $system, which takes a few minutes the first time."
    quietly cmake -S . -B "build-for-$system" -G Ninja --toolchain "$PWD/cmake/toolchains/$toolchain.cmake" "${pinned_sources[@]}" \
        -DCMAKE_BUILD_TYPE=Release -DVELD_APPS=OFF -DVELD_ADAPTERS=ON -DVELD_INSTALL=OFF -DVELD_PINNED_DEPENDENCIES=ON "${@:3}"
    quietly cmake --build "build-for-$system" --target "$target"
}

# Makes `work` a new folder for this package, with the licences in it.
begin_package() {
    work=$PWD/build-packages/$1
    rm -rf "$work"
    mkdir -p "$work/$2" dist
    cp -R LICENSE "build-for-${systems[0]}/licenses" "$work/$2"
}

package_godot() {
    local system
    choose_systems "$@"
    require_godot
    for system in "${systems[@]}"; do build_for "$system" veld_godot_addon "-DVELD_GODOT=$PWD/build/godot/godot"; done
    begin_package godot addons/veld
    cp -R bindings/godot/addon/. "$work/addons/veld"
    for system in "${systems[@]}"; do cp -R "build-for-$system/godot/addons/veld/bin" "$work/addons/veld"; done
    cmake -E chdir "$work" cmake -E tar cf "$PWD/dist/veld-godot.zip" --format=zip addons
    echo "Wrote dist/veld-godot.zip"
}

# Each system's C library, and its name in .NET.
declare -A library=([linux]=src/c_api/libveld.so [windows]=bin/veld.dll [macos]=src/c_api/libveld.dylib)
declare -A runtime=([linux]=linux-x64 [windows]=win-x64 [macos]=osx-arm64)

package_nuget() {
    local system
    choose_systems "$@"
    require_dotnet
    for system in "${systems[@]}"; do build_for "$system" veld_c; done
    begin_package nuget .
    cp -R bindings/csharp/{Veld,Veld.csproj,README.md} "$work"
    for system in "${systems[@]}"; do install -D -t "$work/runtimes/${runtime[$system]}/native" "build-for-$system/${library[$system]}"; done
    # It needs nothing from a feed.
    quietly dotnet pack "$work" --configuration Release --source "$work" --output dist "-p:Version=$version"
    cp "dist/Veld.$version.nupkg" dist/veld-nuget.nupkg
    echo "Wrote dist/veld-nuget.nupkg, and dist/Veld.$version.nupkg for a feed"
}

package_unity() {
    local system
    choose_systems "$@"
    require "nodejs node Node.js 18 or later"
    for system in "${systems[@]}"; do build_for "$system" veld_c; done
    begin_package unity package
    cp -R bindings/unity/. "$work/package"
    cp bindings/csharp/Veld/*.cs "$work/package/Runtime"
    for system in "${systems[@]}"; do install -D -t "$work/package/Plugins/${runtime[$system]}" "build-for-$system/${library[$system]}"; done
    node tools/unity/finish.js "$work/package" "$version"
    cmake -E chdir "$work" cmake -E tar czf "$PWD/dist/veld-unity.tgz" package
    echo "Wrote dist/veld-unity.tgz"
}

package_npm() {
    build_npm_package
    mkdir -p dist
    mv "dist/$(npm pack --silent --pack-destination dist ./build-packages/npm)" dist/veld-npm.tgz
    echo "Wrote dist/veld-npm.tgz"
}

# The studio, the command and the libraries. The arguments are the file in dist/, then those of `build_and_pack`.
package_all() {
    require "${build_packages[@]}" "${source_packages[@]}" "${graphics_source_packages[@]}"
    unpack_pinned_sources
    echo "Building in build-$2, which takes ten minutes or more the first time."
    build_and_pack "${@:2}"
    mkdir -p dist
    cp "build-$2"/veld-*."$4" "dist/$1"
    echo "Wrote dist/$1"
}

package_linux() {
    (($# == 0)) || usage
    package_all veld-linux.tar.gz package TGZ tar.gz
}

package_windows() {
    (($# == 0)) || usage
    require "$mingw_package"
    package_all veld-windows.zip windows ZIP zip
}

case ${1:-} in
linux | windows | godot | npm | nuget | unity) "package_$1" "${@:2}" ;;
*) usage ;;
esac
