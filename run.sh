#!/usr/bin/env bash
# Installs what is missing, builds build/bin/veld and runs it. With no arguments that is `veld run`.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

require "${build_packages[@]}"
require_imgui_backends "$root"
(
    cd "$root"
    if [[ ! -f build/build.ninja ]]; then
        echo "Building Veld, which takes a few minutes the first time."
        cmake --preset release --log-level=WARNING >/dev/null
    fi
    # It shows each step, and nothing when there is none.
    cmake --build --preset release --parallel "$(cores)" | { grep --line-buffered -Ev '^ninja: no work|Re-checking globbed' || true; }
) >&2
exec "$root/build/bin/veld" "${@:-run}"
