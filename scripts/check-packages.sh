#!/usr/bin/env bash
# Gets Veld in each way that a user can, in a temporary folder, and checks that all give the same results.
# Name some of `checks` to run only those. The packages are left in build-package/ and build-windows/.
# VELD_OPTIMISE=-O0 makes slow ones sooner.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

checks=(git_install tarball deb fetch_content subdirectory windows_zip)
require "${build_packages[@]}" "${cross_packages[@]}"
unpack_pinned_sources
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command, which must print the hash that the first one of its kind did.
declare -A hashes
agrees() {
    local kind=$1 output
    shift
    output=$("$@") || fail "This failed: $*"
    [[ $output =~ hash\ ([0-9a-f]{16}) ]] || fail "$* printed no hash: $output"
    : "${hashes[$kind]:=${BASH_REMATCH[1]}}"
    [[ ${BASH_REMATCH[1]} == "${hashes[$kind]}" ]] || fail "$* gave ${BASH_REMATCH[1]}, not ${hashes[$kind]}"
}

# `veld run`, on a built-in map and on a file whose path is not ASCII.
check_command() {
    local prefix=$1
    shift
    rm -rf "$work/vallée" && mkdir "$work/vallée" && cd "$work/vallée"
    cp "$prefix/share/veld/maps/valley.json" 谷.json
    agrees valley "$@" run --seconds 20 --no-report
    LC_ALL=C.UTF-8 agrees valley "$@" run 谷.json --seconds 20 --out résultat
    [[ -s résultat/report.html && -s résultat/map.png ]] || fail "$* wrote no report"
    cd "$checkout"
}

build_game() {
    rm -rf "$work/game" && cp -r tests/consumer "$work/game"
    quietly cmake -S "$work/game" -B "$work/game/build" -G Ninja "$@"
    quietly cmake --build "$work/game/build"
}

check_prefix() {
    local prefix=$1 game flags libraries
    if grep -rlF --include='*.cmake' --include='*.pc' -e "$checkout/" -e "$work" "$prefix"; then
        fail "Those files name the folder that they were built or installed in."
    fi
    check_command "$prefix" "$prefix/bin/veld"

    build_game "-DCMAKE_PREFIX_PATH=$prefix"
    grep -qF "veld_DIR:PATH=$prefix/" "$work/game/build/CMakeCache.txt" || fail "CMake found another Veld."
    for game in game bare_game c_game; do agrees game "$work/game/build/$game"; done

    libraries=$(dirname "$(find "$prefix" -name libveld_cpp.a)")
    read -ra flags <<<"$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs veld)"
    c++ -std=c++20 "$work/game/main.cpp" "${flags[@]}" -o "$work/game/game"
    agrees game "$work/game/game"
    read -ra flags <<<"$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs veld-c)"
    cc -std=c99 "$work/game/main.c" "${flags[@]}" -o "$work/game/c_game"
    LD_LIBRARY_PATH=$libraries agrees game "$work/game/c_game"
    read -ra flags <<<"$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs veld-c-static)"
    cc -std=c99 "$work/game/main.c" "${flags[@]}" -o "$work/game/c_game"
    agrees game "$work/game/c_game"
}

# A repository of the files as they are now, committed or not.
make_repository() {
    [[ ! -d $work/veld ]] || return 0
    git init --quiet --initial-branch=main "$work/veld"
    git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$work/veld"
    git -C "$work/veld" add --all
    git -C "$work/veld" -c user.name=Veld -c user.email= -c commit.gpgsign=false commit --quiet --message=Veld
}

check_embedded() {
    agrees game "$work/game/build/game"
    agrees game "$work/game/build/bare_game"
    local built
    built=$(find "$work/game/build" \( -name '*.a' -o -name '*.so*' -o -name veld -o -name 'veld_*' \) -type f \
        \( -name 'lib*' -o -executable \) -printf '%f ')
    [[ $built == "libveld_cpp.a " ]] || fail "Expected only the library to be built, but found: $built"
    quietly cmake --install "$work/game/build" --prefix "$work/nothing"
    [[ ! -e $work/nothing ]] || fail "Veld added to the game's install."
}

# With the system's dependencies. The source and the build are deleted, and the prefix moved, before it is used.
check_git_install() {
    make_repository
    git clone --quiet "file://$work/veld" "$work/clone"
    quietly cmake -S "$work/clone" -B "$work/clone/build" -G Ninja -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -DVELD_RENDER=OFF
    quietly cmake --build "$work/clone/build"
    quietly cmake --install "$work/clone/build" --prefix "$work/installed"
    (cd "$work/clone/build" && quietly cpack -G DEB)
    [[ $(dpkg-deb --field "$work"/clone/build/veld_*.deb Depends) == *libhwy-dev*libfmt* ]] ||
        fail "A .deb that uses the system's Highway and fmt must depend on them."
    rm -rf "$work/clone"
    mv "$work/installed" "$work/moved"
    check_prefix "$work/moved"
}

check_tarball() {
    build_and_pack package TGZ tar.gz
    mkdir "$work/tarball"
    tar -xf build-package/veld-*.tar.gz -C "$work/tarball" --strip-components=1
    if readelf --dynamic "$work/tarball/bin/veld" "$work"/tarball/lib*/libveld.so | grep NEEDED |
        grep -Ev '\[(libc|libm|libstdc\+\+|libgcc_s|ld-linux[^.]*)\.so'; then
        fail "The .tar.gz needs those libraries, which not every system has."
    fi
    check_prefix "$work/tarball"
}

# It is unpacked and not installed, to leave this system as it is.
check_deb() {
    build_and_pack package DEB deb
    [[ $(dpkg-deb --field build-package/veld_*.deb Depends) == *libc6*libstdc++6* ]] ||
        fail "The .deb does not depend on the C and C++ runtimes."
    quietly apt-get install --simulate "$checkout"/build-package/veld_*.deb
    dpkg-deb --extract build-package/veld_*.deb "$work/deb"
    check_prefix "$work/deb/usr"
}

# The game's -ffast-math must not reach the simulation.
check_fetch_content() {
    make_repository
    build_game "-DFROM_GIT=file://$work/veld" "-DCMAKE_CXX_FLAGS=-O1 -ffast-math"
    check_embedded
}

# With the system's dependencies hidden, so that CMake turns to the pinned releases by itself.
check_subdirectory() {
    make_repository
    build_game "-DFROM_FOLDER=$work/veld" "${pinned_sources[@]}" \
        "-DCMAKE_FIND_ROOT_PATH=$work/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,PACKAGE}=ONLY
    [[ -d $work/game/build/veld/CMakeFiles/veld_highway.dir ]] || fail "The pinned Highway was not used."
    check_embedded
}

check_windows_zip() {
    build_and_pack windows ZIP zip
    mkdir "$work/zip"
    (cd "$work/zip" && cmake -E tar xf "$checkout"/build-windows/veld-*.zip && mv veld-* veld)
    local prefix=$work/zip/veld game
    check_command "$prefix" in_wine "$prefix/bin/veld.exe"
    build_game --toolchain "$checkout/cmake/toolchains/windows.cmake" "-Dveld_DIR=$prefix/lib/cmake/veld"
    cp "$prefix/bin/veld.dll" "$work/game/build"
    for game in game bare_game c_game; do agrees game in_wine "$work/game/build/$game.exe"; done
}

(($# > 0)) || set -- "${checks[@]}"
for check in "$@"; do
    [[ " ${checks[*]} " == *" $check "* ]] || fail "Expected one of ${checks[*]}, but found \"$check\"."
    echo "$check"
    "check_$check"
done
echo "The packages work."
