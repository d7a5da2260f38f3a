#!/usr/bin/env bash
# Installs what is missing, builds everything with warnings as errors, and runs every test.
# Any arguments go to CTest: `./test.sh -R Herd` runs only the C++ tests whose names match.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/godot.sh
source scripts/godot.sh

require "${build_packages[@]}" "${test_packages[@]}"
require_imgui_backends "$PWD"
require_godot
cmake --preset develop --log-level=WARNING >/dev/null
cmake --build --preset develop --parallel "$(cores)"

if (($# == 0)); then
    require_node_modules
    npm test --silent
fi
ctest --preset develop --parallel "$(cores)" --no-tests=error "$@"
