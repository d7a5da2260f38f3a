#!/usr/bin/env bash
# Edits a map in the real window, as a designer would, and then runs what was saved. Usage: in_window.sh VELD
# Each step waits for what it should lead to, which shows in the window's title or in the recovery file.
set -euo pipefail
veld=$(realpath "$1")
for tool in Xvfb xdotool; do
    command -v "$tool" >/dev/null || { echo "Skipped: $tool is not installed." && exit 77; }
done

folder=$(mktemp -d)
cd "$folder"
screen='' studio=''
trap 'kill -KILL $studio 2>/dev/null || true; kill $screen; wait 2>/dev/null; rm -rf "$folder"' EXIT

fail() {
    echo "Failed: $1" >&2
    tail -n 20 ./*.log field.json data/veld/*.recovery >&2 || true
    exit 1
}

# await WHAT COMMAND...: the limit is only there to end a run that has gone wrong.
await() {
    local limit=$((SECONDS + 90))
    until "${@:2}" 2>/dev/null; do
        ((SECONDS < limit)) || fail "$1"
        if [[ -n $studio && ${*: -1} != ended ]] && ended 2>/dev/null; then fail "$1: the studio has ended"; fi
        sleep 0.05
    done
    echo "ok: $1"
}

titled() { [[ $(xdotool getwindowname "$window") == "$1 - Veld studio" ]]; }
ended() { ! kill -0 "$studio"; }
# A question may take a frame to appear, and Enter does nothing until it has.
agree_until() { "$@" || { xdotool key Return && sleep 0.2 && false; }; }

# has_pasture X Z FILE: whether a range lies within 2 m of there.
has_pasture() {
    grep -ho '"x": [0-9.]*, "z": [0-9.]*' "${@:3}" |
        awk -F '[:,]' -v x="$1" -v z="$2" '($2 - x)^2 + ($4 - z)^2 < 4 { found = 1 } END { exit !found }'
}
unsaved_pasture() { has_pasture "$1" "$2" data/veld/*.recovery; }

start_studio() {
    : >studio.log
    "$veld" studio field.json --size 1024x600 --mode edit --camera top --paused --verbose >studio.log 2>&1 &
    studio=$!
    await "the studio shows the map" grep -q '^view .* map ' studio.log
    read -r _ _ _ _ _ _ left top right bottom < <(grep '^view ' studio.log | tail -n 1)
    window=$(xdotool search --name 'Veld studio$')
    xdotool windowfocus --sync "$window"
}

# point_at X Z, in metres.
point_at() {
    xdotool mousemove --window "$window" $((left + (right - left) * $1 / 120)) $((top + (bottom - top) * $2 / 90))
}

Xvfb -displayfd 3 -screen 0 1024x600x24 -nolisten tcp 3>display >screen.log 2>&1 &
screen=$!
await "the screen is up" test -s display
DISPLAY=:$(<display)
export DISPLAY XDG_DATA_HOME=$folder/data SDL_VIDEODRIVER=x11

cat >field.json <<'MAP'
{
    "size": [1.2e2, 90.0], // Not to be spelled anew.
    "wildlife": {"seed": 7}
}
MAP
cp field.json original.txt
start_studio
await "the map is open" titled field.json

point_at 30 25
xdotool key p click 1
await "a pasture is placed" unsaved_pasture 30 25

xdotool mousedown 1
point_at 60 45
point_at 90 65
xdotool mouseup 1
await "it is dragged" unsaved_pasture 90 65

xdotool key ctrl+z
await "one undo takes the whole drag back" unsaved_pasture 30 25
xdotool key ctrl+z
await "another leaves nothing to save" titled field.json
xdotool key ctrl+y
await "redo places it again" unsaved_pasture 30 25
xdotool key ctrl+y
await "and drags it again" unsaved_pasture 90 65
cmp -s field.json original.txt || fail "nothing is written before Save"

xdotool key ctrl+s
await "it is saved" has_pasture 90 65 field.json
await "and the title says so" titled field.json
cmp -s <(head -n 2 field.json) <(head -n 2 original.txt) || fail "the rest of the file keeps its bytes"

# The pasture's radius is 8 m, and a herd spreads about its home.
"$veld" run field.json --seconds 2 --trace 30 --no-report --out out >run.log 2>&1 || fail "the saved map runs"
awk -F , '$3 == "sheep" { ++sheep; far += ($5 - 90)^2 + ($7 - 65)^2 > 16^2 } END { exit !(sheep > 0 && far == 0) }' \
    out/trace.csv || fail "all its sheep are at the pasture"
echo "ok: all its sheep are at the pasture"

point_at 20 70
xdotool key p click 1
await "a second pasture is placed" unsaved_pasture 20 70
kill -KILL "$studio"
wait "$studio" 2>/dev/null || true
start_studio
await "after a crash it is offered, and recovered" agree_until titled "field.json (unsaved)"

xdotool key ctrl+q
await "quitting asks, and saves" agree_until ended
wait "$studio" || fail "the studio ends well"
{ has_pasture 20 70 field.json && has_pasture 90 65 field.json; } || fail "both pastures are saved"
if compgen -G 'data/veld/*.recovery' >/dev/null; then fail "no recovery file is left"; fi
