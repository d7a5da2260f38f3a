#!/usr/bin/env bash
# The checks that are too slow for every change. Run .ci/run first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck source=scripts/cross.sh
source scripts/cross.sh

require_from_conda actionlint actionlint
actionlint
scripts/determinism.sh
scripts/wasm.sh veld_c_static
scripts/macos.sh
scripts/check-packages.sh
scripts/package.sh linux
scripts/package.sh windows
scripts/check-linux.sh
scripts/check-windows.sh
scripts/package.sh nuget
scripts/package.sh unity
scripts/check-dotnet.sh
scripts/package.sh godot
VELD_ADD_ON=$PWD/build-packages/godot/addons/veld ctest --preset develop -R '^Godot\.'
# A unity build hides a missing include.
quietly cmake --preset edit "-DVELD_GODOT=$PWD/build/godot/godot"
quietly cmake --build build-edit
scripts/sanitize.sh
scripts/limits.sh
scripts/check-firefox.sh
build/bin/veld_life --first 1001 --seeds 24
VELD_SOAK=1-3000 build/bin/veld_tests --gtest_filter='Soak.Generated*'
echo "The release checks pass."
