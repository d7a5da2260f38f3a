#!/usr/bin/env bash
# Checks the format of all the code and lints it. Run ./test.sh first, which installs the libraries.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh
# shellcheck source=scripts/godot.sh
source scripts/godot.sh

require_linters
files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

echo "clang-format"
files '*.c' '*.cpp' '*.h' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
echo "ShellCheck"
files '*.sh' .ci/run | xargs -0 shellcheck --external-sources
echo "ESLint and TypeScript"
npm run --silent lint
echo "clang-tidy"
# Most of its time goes on parsing headers, so it takes each folder of source as one unit.
require_godot
cmake --preset lint --log-level=WARNING >/dev/null
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build-lint/compile_commands.json | grep -v /generated/ | sort -u |
    xargs -d '\n' -n 1 -P "$(cores)" \
        "$clang_tidy" -p build-lint --config-file=.clang-tidy --quiet --extra-arg=-fno-caret-diagnostics
echo "The code is clean."
