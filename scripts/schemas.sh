#!/usr/bin/env bash
# Writes the schemas and the reference page again. Build first. The argument is the program, if it is not build/bin/veld.
set -euo pipefail
veld=$(realpath "${1:-$(dirname "${BASH_SOURCE[0]}")/../build/bin/veld}")
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# A file is replaced only once the program has succeeded.
write() {
    local text
    text=$("$veld" schema "$1")
    printf '%s\n' "$text" >"$2"
}

write map data/schema/map.schema.json
write species data/schema/species.schema.json
write rig_map data/schema/rig_map.schema.json
write reference docs/reference/files.md
