# shellcheck shell=bash
# What the scripts that build for other platforms share. Source it from the root of the checkout.
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}
export WINEPREFIX=$PWD/build-wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# shellcheck disable=SC2034
version=$(sed -n 's/^project(veld VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    printf '%s\nThis failed: %s\n' "$output" "$*" >&2
    return 1
}

# Puts a program on the path, from conda-forge into build-tools/ unless it is there already.
# The arguments are the program, its packages as one word, and its folder in that if it is not `bin`.
require_from_conda() {
    local prefix=$PWD/build-tools/$1 folder=${3:-bin} packages
    read -ra packages <<<"$2"
    command -v "$1" >/dev/null && return
    if [[ ! -x $prefix/$folder/$1 ]]; then
        command -v micromamba >/dev/null || { echo "Install $1 ($2), or micromamba to fetch it, and run this again." >&2 && exit 2; }
        echo "Installing with micromamba, into $prefix: $2" >&2
        quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}"
    fi
    PATH=$prefix/$folder:$PATH
}

# Older releases of clang-tidy search the system's headers too, which takes three times as long.
require_linters() {
    require "${lint_packages[@]}"
    local path=$PATH
    require_from_conda clang-tidy-22 "clang-tools=22.1 clang-22"
    # shellcheck disable=SC2034
    clang_tidy=$(command -v clang-tidy-22)
    PATH=$path
}

require_dotnet() {
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
    command -v dotnet >/dev/null && return
    require_from_conda dotnet dotnet-sdk=8 lib/dotnet
    export DOTNET_ROOT=$PWD/build-tools/dotnet/lib/dotnet
}

# Builds these targets into build-wasm/. In a shell of its own, since Emscripten's path has another linker and Node.
build_wasm() (
    require "${build_packages[@]}" "${source_packages[@]}"
    unpack_pinned_sources "${library_sources[@]}"
    if ! command -v emcc >/dev/null; then
        # conda-forge's Emscripten comes with a Binaryen that is too old for it.
        require_from_conda wasm-opt binaryen=121
        EM_BINARYEN_ROOT=$(dirname "$(dirname "$(command -v wasm-opt)")")
        require_from_conda emcc emscripten=4.0.9
        export EM_BINARYEN_ROOT EM_LLVM_ROOT=$PWD/build-tools/emcc/bin
    fi
    quietly emcmake cmake --preset wasm "${pinned_sources[@]}" -DVELD_WARNINGS_AS_ERRORS=ON
    quietly cmake --build build-wasm --target "$@"
)

# Builds a preset with everything in it, and has CPack leave one package in its folder. The arguments are the
# preset, CPack's generator and the package's extension.
build_and_pack() {
    quietly cmake --preset "$1" "${pinned_sources[@]}" -DVELD_GOLDEN=OFF "-DCMAKE_CXX_FLAGS_RELEASE=${VELD_OPTIMISE:--O3} -DNDEBUG"
    # By name first, since CMake would otherwise leave it out for want of a header.
    quietly cmake --build "build-$1" --target veld_studio
    quietly cmake --build "build-$1"
    rm -f "build-$1"/veld[-_]*."$3"
    (cd "build-$1" && quietly cpack -G "$2")
}

# Runs a Windows program, and waits for Wine's server to end with it.
in_wine() {
    local status=0
    [[ -d $WINEPREFIX ]] || quietly wine wineboot --init
    wine "$@" | tr -d '\r' || status=$?
    wineserver --wait
    return "$status"
}

# Debian 12 has the very releases that cmake/ pins, but for an older Dear ImGui that serves as well. This unpacks
# its source packages into build-sources/, so that apt is all the network that is needed, and puts the options
# that name them in `pinned_sources`. On any other system that is left empty, and CMake fetches the releases itself.
# Name some to unpack only those.
pinned_sources=()
library_sources=(highway rapidjson xxhash tinygltf json meshoptimizer glm recast stb)
# shellcheck disable=SC2120
unpack_pinned_sources() {
    is_debian_12 && [[ -f /etc/apt/sources.list.d/debian.sources || -f /etc/apt/sources.list ]] || return 0
    local root=$PWD/build-sources entry name package uri file hash apt=()
    for entry in highway:highway rapidjson:rapidjson xxhash:xxhash fmt:fmtlib cli11:cli11 \
        tinygltf:tinygltf json:nlohmann-json3 meshoptimizer:meshoptimizer glm:glm recast:recastnavigation stb:libstb \
        sdl:libsdl2 epoxy:libepoxy giflib:giflib imgui:imgui; do
        name=${entry%:*} package=${entry#*:}
        [[ $# == 0 || " $* " == *" $name "* ]] || continue
        pinned_sources+=("-DFETCHCONTENT_SOURCE_DIR_VELD_${name^^}=$root/$name")
        [[ -d $root/$name ]] && continue
        if ((${#apt[@]} == 0)); then
            # Lists of its own leave the system's apt as it is.
            mkdir -p "$root/apt/lists/partial" "$root/apt/parts"
            if [[ -f /etc/apt/sources.list.d/debian.sources ]]; then
                sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >"$root/apt/parts/debian.sources"
            else
                sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >"$root/apt/parts/debian.list"
            fi
            apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$root/apt/parts"
                -o "Dir::State::Lists=$root/apt/lists" -o "Dir::Cache=$root/apt")
            quietly "${apt[@]}" update
        fi
        # Only the release itself, without Debian's patches, since a fetch would not have them.
        read -r uri file _ hash < <("${apt[@]}" source --print-uris --only-source "$package" | grep -E '\.orig\.tar\.[a-z0-9]+ ')
        quietly /usr/lib/apt/apt-helper download-file "${uri//\'/}" "$root/apt/$file" "$hash"
        mkdir -p "$root/apt/$name"
        tar -xf "$root/apt/$file" -C "$root/apt/$name" --strip-components=1 --no-same-owner
        mv "$root/apt/$name" "$root/$name"
    done
}
