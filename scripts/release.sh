#!/usr/bin/env bash
# The checks that are too slow for every change. Run .ci/run first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/determinism.sh
scripts/check-packages.sh
scripts/sanitize.sh
scripts/limits.sh
VELD_SOAK=1-3000 build/bin/veld_tests --gtest_filter='Soak.Generated*'
echo "The release checks pass."
