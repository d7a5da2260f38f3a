#!/usr/bin/env bash
# Installs what is missing, builds build/bin/veld and runs it. With no arguments that is `veld run`.
# `./run.sh godot [ARGS]` builds the Godot add-on instead, and starts its demo with those arguments of Godot's.
# `./run.sh web [ARGS]` builds the playground, and serves it on localhost with those arguments of Vite's.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"

if [[ ${1:-} == web ]]; then
    cd "$root"
    # shellcheck source=scripts/web.sh
    source scripts/web.sh
    echo "Building the playground, which takes several minutes the first time." >&2
    build_playground
    exec npx vite preview bindings/js/playground "${@:2}"
fi

require "${build_packages[@]}"
require_imgui_backends "$root"
(
    cd "$root"
    if [[ ! -f build/build.ninja ]]; then
        echo "Building Veld, which takes a few minutes the first time."
        cmake --preset release --log-level=WARNING >/dev/null
    fi
    target=veld_cli
    if [[ ${1:-} == godot ]]; then
        require_godot
        target=veld_godot_addon
        grep -qx "VELD_GODOT:FILEPATH=$root/build/godot/godot" build/CMakeCache.txt ||
            cmake -B build --log-level=WARNING "-DVELD_GODOT=$root/build/godot/godot" >/dev/null
    fi
    # It shows each step, and nothing when there is none.
    cmake --build --preset release --target "$target" --parallel "$(cores)" | { grep --line-buffered -Ev '^ninja: no work|Re-checking globbed' || true; }
) >&2
if [[ ${1:-} == godot ]]; then
    install_add_on "$root/build" "$root/examples/godot"
    exec "$root/build/godot/godot" --path "$root/examples/godot" "${@:2}"
fi
exec "$root/build/bin/veld" "${@:-run}"
