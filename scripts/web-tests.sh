#!/usr/bin/env bash
# Builds the npm package and the playground, and tests them under Node and in Chromium. Run ./test.sh first, for the
# command line that they are compared with. Any arguments go to Node's test runner.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/package.sh npm
npx vite build bindings/js/playground --logLevel error
node --test "$@" bindings/js/tests/*.test.js
