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
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        echo "Installing with npm, into node_modules: the report's browser driver, the glTF validator and linters" >&2
        npm ci --no-audit --no-fund --loglevel=error
    fi
    npm test --silent
fi
ctest --preset develop --parallel "$(cores)" --no-tests=error "$@"
