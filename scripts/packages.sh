# shellcheck shell=bash
# Installs what is missing on Debian and Ubuntu, and names it anywhere else. The other scripts source this.
#
# Each entry is a Debian package, then a program or a file that shows it is there, then what it is.
# shellcheck disable=SC2034
build_packages=(
    "g++ c++ a C++20 compiler"
    "cmake cmake CMake 3.22 or later"
    "ninja-build ninja Ninja"
    "make make Make, which CMake uses for a game unless told otherwise"
    "libhwy-dev hwy/highway.h Highway"
    "rapidjson-dev rapidjson/reader.h RapidJSON"
    "libxxhash-dev xxhash.h xxHash"
    "libsdl2-dev SDL2/SDL.h SDL2"
    "libepoxy-dev epoxy/gl.h libepoxy"
    "libgif-dev gif_lib.h giflib"
    "fonts-open-sans OpenSans-Regular.ttf the Open Sans font"
    "libegl1 libEGL.so.1 EGL"
    "libgl1 libGL.so.1 OpenGL"
    "libegl-mesa0 libEGL_mesa.so.0 Mesa's EGL"
    "libgl1-mesa-dri swrast_dri.so Mesa's drivers, with llvmpipe"
    "libimgui-dev imgui/imgui.h Dear ImGui"
    "libstb-dev stb/stb_image.h stb"
    "libcli11-dev CLI/CLI.hpp CLI11"
    "libfmt-dev fmt/format.h fmt"
    "libtinygltf-dev tiny_gltf.h tinygltf"
    "libmeshoptimizer-dev meshoptimizer.h meshoptimizer"
    "libglm-dev glm/glm.hpp GLM"
    "librecast-dev recastnavigation/DetourCrowd.h Recast and Detour"
)
test_packages=(
    "ccache ccache ccache"
    "libgtest-dev gtest/gtest.h GoogleTest"
    "libgmock-dev gmock/gmock.h GoogleMock"
    "librapidcheck-dev rapidcheck.h RapidCheck"
    "libbenchmark-dev benchmark/benchmark.h Google Benchmark"
    "assimp-utils assimp Assimp's command line"
    "xvfb Xvfb Xvfb"
    "xauth xauth xauth"
    "xdotool xdotool xdotool"
    "mono-mcs mcs Mono and its C# compiler"
    "clang-19 clang-19 Clang 19, which reads the C headers"
    "nodejs node Node.js 18 or later"
    "npm npm npm"
    "chromium chromium Chromium"
    "parallel parallel GNU parallel"
)
lint_packages=(
    "git git Git"
    "clang-format-19 clang-format-19 clang-format 19"
    "shellcheck shellcheck ShellCheck"
)
fuzz_packages=(
    "clang-19 clang++-19 Clang 19"
    "libclang-rt-19-dev /usr/lib/llvm-19/lib/clang/19/include/fuzzer/FuzzedDataProvider.h libFuzzer and Clang's sanitizers"
    "llvm-19 llvm-symbolizer-19 LLVM's symbolizer"
)
source_packages=(
    "xz-utils xz xz"
)
# With these and SDL's own -dev package, the renderer's libraries can be built from their sources.
graphics_source_packages=(
    "python3 python3 Python 3"
    "pkgconf pkg-config pkg-config"
    "libxext-dev X11/extensions/Xext.h X11's headers"
    "libegl-dev EGL/eglplatform.h EGL's headers"
)
mingw_package="g++-mingw-w64-x86-64-posix x86_64-w64-mingw32-g++-posix MinGW-w64 with POSIX threads"
wine_packages=(
    "wine64 /usr/lib/wine/wine64 64-bit Wine"
    "wine wine Wine"
)
cross_packages=(
    "clang-19 clang++-19 Clang 19"
    "g++-aarch64-linux-gnu aarch64-linux-gnu-g++ g++ for aarch64"
    "qemu-user qemu-aarch64 QEMU's user mode"
    "$mingw_package"
    "${wine_packages[@]}"
    "${source_packages[@]}"
    "${graphics_source_packages[@]}"
    "dpkg-dev dpkg-shlibdeps Debian's packaging tools"
    "file file file"
    "git git Git"
)

is_present() {
    case $1 in
        /*) [[ -e $1 ]] ;;
        *.h | *.hpp)
            local prefix prefixes
            IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
            for prefix in /usr /usr/local /opt/homebrew "${prefixes[@]}"; do
                [[ -f $prefix/include/$1 ]] && return 0
            done
            return 1
            ;;
        *.so | *.so.[0-9] | *.ttf)
            # Only Debian and Ubuntu are known to keep these here. Elsewhere CMake and the program say what they lack.
            ! uses_apt || compgen -G "/usr/lib/*/$1" >/dev/null || compgen -G "/usr/lib/*/dri/$1" >/dev/null ||
                compgen -G "/usr/share/fonts/truetype/*/$1" >/dev/null
            ;;
        *) command -v "$1" >/dev/null ;;
    esac
}

uses_apt() {
    grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release
}

is_installed() {
    uses_apt && [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# The one that this system's apt uses, if it is Debian.
debian_mirror() {
    local mirror
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    echo "${mirror:-https://deb.debian.org/debian}"
}

# Everything that this prints goes to standard error, which leaves standard output to the program.
require() {
    local entry package proof what packages=() names=()
    for entry in "$@"; do
        read -r package proof what <<<"$entry"
        if ! is_present "$proof" && ! is_installed "$package"; then
            packages+=("$package")
            names+=("$what ($package on Debian)")
        fi
    done
    ((${#packages[@]} > 0)) || return 0

    if ! uses_apt || ! { ((EUID == 0)) || is_present sudo; }; then
        echo "Install these, and run this again:"
        printf '  %s\n' "${names[@]}"
        exit 2
    fi
    echo "Installing with apt: ${packages[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
} >&2

# Debian ships Dear ImGui's backends as examples, which a slim image leaves out. They are then unpacked into
# the folder `build` of the source tree that is given, where CMake looks too.
require_imgui_backends() {
    local backend=usr/share/doc/libimgui-dev/examples/backends/imgui_impl_opengl3.cpp folder=$1/build/imgui
    [[ ! -f /$backend && ! -f $folder/$backend ]] && is_installed libimgui-dev || return 0
    echo "Unpacking Dear ImGui's backends, from the package libimgui-dev into $folder"
    mkdir -p "$folder"
    (
        cd "$folder" || exit
        apt-get download -qq libimgui-dev 2>/dev/null || { as_root apt-get update -qq && apt-get download -qq libimgui-dev; }
        dpkg -x libimgui-dev_*.deb .
        rm libimgui-dev_*.deb
    )
} >&2

require_node_modules() {
    require "nodejs node Node.js 18 or later" "npm npm npm"
    [[ ! node_modules/.package-lock.json -nt package-lock.json ]] || return 0
    echo "Installing with npm, into node_modules: the playground's libraries, a browser driver, the glTF validator and linters"
    npm ci --no-audit --no-fund --loglevel=error
} >&2

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Ninja would start more compilers than there are cores.
cores() {
    getconf _NPROCESSORS_ONLN
}
