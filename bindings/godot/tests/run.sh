#!/usr/bin/env bash
# Runs the add-on's tests, in a copy of the demo's project in which every warning of GDScript is an error.
#   run.sh GODOT BUILD stage      makes that project under BUILD/godot, with its add-on or $VELD_ADD_ON
#   run.sh GODOT BUILD SUITE      runs SUITE.gd; `network` takes two processes, and `exported` an export
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../../..
godot=$1
work=$2/godot
project=$work/tests
export XDG_DATA_HOME=$work/home XDG_CONFIG_HOME=$work/home XDG_CACHE_HOME=$work/home

# Fails if the command does, or if the engine prints more errors and warnings than a suite says it caused.
checked() {
    local log status=0 expected found
    log=$(timeout 600 "$@" 2>&1) || status=$?
    expected=$(sed -n 's/^Errors that were expected: //p' <<<"$log")
    # Xvfb has no V-Sync.
    found=$(grep -v 'Could not set V-Sync' <<<"$log" | grep -cE '^(USER |SCRIPT |SHADER )?(ERROR|WARNING)') || true
    echo "$log"
    ((status == 0 && found == ${expected:-0}))
}

stage() {
    rm -rf "$project"
    mkdir -p "$project"/{.godot,addons,tests}
    cp -r "$root"/examples/godot/{game,scenery,valley.tscn} "$project"
    cp -r "${VELD_ADD_ON:-$work/addons/veld}" "$project/addons"
    cp -r "$here"/{*.gd,*.tscn,files} "$project/tests"
    "$1/bin/veld" bake deer --godot --out "$project/tests/files" >/dev/null
    sed 's|^run/main_scene=.*|run/main_scene="res://tests/main.tscn"|' "$root/examples/godot/project.godot" |
        cat - "$here/strict.cfg" >"$project/project.godot"
    # Without this, Godot crashes at the end of a project's first import.
    echo res://addons/veld/veld.gdextension >"$project/.godot/extension_list.cfg"
    checked "$godot" --headless --path "$project" --import | { grep -A3 -E 'ERROR|WARNING' || true; }
}

suite() {
    checked "$godot" --headless --path "$project" --fixed-fps 60 -- "$@"
}

network() {
    local port=$((20000 + $$ % 10000)) server
    checked "$godot" --headless --path "$project" --max-fps 60 -- network server "$port" &
    server=$!
    checked "$godot" --headless --path "$project" --max-fps 60 -- network client "$port"
    wait "$server"
}

exported() {
    local template=${GODOT_TEMPLATE:-$root/build-tools/godot/usr/bin/godot-template-release}
    if [[ ! -x $template ]]; then
        echo "Name a Linux release template in \$GODOT_TEMPLATE to test an export."
        exit 77
    fi
    rm -rf "$work/exported"
    mkdir "$work/exported"
    { cat "$here/export.cfg" && echo "custom_template/release=\"$template\""; } >"$project/export_presets.cfg"
    checked "$godot" --headless --path "$project" --export-release Linux "$work/exported/valley" | { grep -A3 -E 'ERROR|WARNING' || true; }
    cd "$work/exported"
    checked ./valley --headless --fixed-fps 60 -- files
    VELD_TEST=deer checked ./valley --headless --fixed-fps 60 -- demo
}

case $3 in
stage) stage "$2" ;;
network | exported) "$3" ;;
pictures) checked xvfb-run --auto-servernum "$godot" --path "$project" --audio-driver Dummy --fixed-fps 60 -- pictures ;;
*) suite "${@:3}" ;;
esac
