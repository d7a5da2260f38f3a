#!/usr/bin/env bash
# Runs the report's tests in Firefox, from file:// addresses, and on more maps than `npm test` has time for.
# Build first. Any arguments go to Node's test runner.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

if [[ -z ${VELD_FIREFOX:-} ]]; then
    require "firefox-esr firefox-esr Firefox"
    VELD_FIREFOX=$(command -v firefox-esr)
fi
require_node_modules
maps=(savanna continent data/scenarios/wildlife_*.json data/scenarios/starling_hawk.json)
VELD_FIREFOX=$VELD_FIREFOX VELD_REPORT_MAPS="${maps[*]}" node --test "$@" tests/report/*.test.js
