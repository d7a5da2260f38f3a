# shellcheck shell=bash
# What check-linux.sh and check-windows.sh share: a screen, and a user's steps with the command line and the studio.
# Each defines `veld`, which runs the packaged command in the working folder. Source it from the root of the checkout.
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

require "xvfb Xvfb Xvfb" "xdotool xdotool xdotool" "imagemagick import ImageMagick"
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
screen='' studio='' window=''

# Makes `results` a new folder, for the logs and the screenshots.
begin_results() {
    results=$PWD/build-packages/$1
    rm -rf "$results"
    mkdir -p "$results"
}

fail() {
    echo "Failed: $1" >&2
    [[ -z $screen ]] || import -window root "$results/failure.png"
    tail -n 20 "$results"/*.log >&2 || true
    exit 1
}

# expect WHAT COMMAND...
expect() {
    "${@:2}" >"$results/command.log" 2>&1 || fail "$1"
    echo "ok: $1"
}

# The same, for what takes time. The limit is only there to end a run that has gone wrong.
await() {
    local limit=$((SECONDS + 120))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < limit)) || fail "$1"
        if [[ -n $studio && $2 != ended ]] && ended 2>/dev/null; then fail "$1: the studio has ended"; fi
        sleep 0.3
    done
    echo "ok: $1"
}

# refuses WORDS ARGUMENTS...: whether the command ends as it does for bad input, and says those words.
refuses() {
    local output status=0
    output=$(veld "${@:2}" 2>&1) || status=$?
    echo "$output"
    [[ $status == 2 && $output == *"$1"* ]]
}

# Whether it has more green than blue, by thousandths. A blank picture has none, and panels alone have about 10.
shows_grass() {
    (($(identify -format '%[fx:round(1000 * (mean.g - mean.b))]' "$1") > 40))
}

has_sheep() {
    veld run "$1" --seconds 2 --trace 30 --no-report --out sortie && grep -q ',sheep,' sortie/trace.csv
}

# has_licences FOLDER NAME...: those that are named, and one for all that both packages build in.
has_licences() {
    local name
    for name in "${library_sources[@]}" fmt cli11 sdl epoxy giflib imgui open-sans open-sans-apache-2.0 "${@:2}"; do
        [[ -s $1/share/doc/veld/licenses/$name.txt ]] || { echo "There is none for $name." && return 1; }
    done
}

check_commands() {
    expect "a built-in map runs" veld run valley --seconds 5 --out résultat
    expect "and has a report" test -s résultat/report.html
    printf 'v 0 0 0\nv 0 0 40\nv 40 0 40\nv 40 0 0\nf 1 2 3 4\n' >地面.obj
    echo '{"navmesh": {"file": "地面.obj"}, "animals": [{"species": "sheep", "x": 20, "z": 20, "count": 4}]}' >navmesh.json
    expect "sheep live on a navmesh" has_sheep navmesh.json
    expect "a glTF model is baked" veld bake sheep --out modèles
    expect "and read back" veld rig modèles/sheep.glb --out espèces
}

check_renderer() {
    expect "the renderer draws" veld shot valley --at 1 --size 480x270 --quality low --out vallée.png
    cp vallée.png "$results/shot.png"
    expect "the valley" shows_grass "$results/shot.png"
    expect "it draws a loop" veld shot valley --at 0 --seconds 0.3 --size 160x90 --quality low --out vallée.gif
    expect "of several frames" test "$(identify vallée.gif | wc -l)" -gt 1
}

start_screen() {
    Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$results/display" >"$results/screen.log" 2>&1 &
    screen=$!
    await "the screen is up" test -s "$results/display"
    DISPLAY=:$(<"$results/display")
    export DISPLAY
}

screenshot() {
    import -window root "$results/$1.png"
}

window_shows_grass() {
    screenshot "$1" && shows_grass "$results/$1.png"
}

# Sets `window` to the one with this title.
find_window() {
    local id
    for id in $(xdotool search --onlyvisible --name Veld); do
        [[ $(xdotool getwindowname "$id") == "$1" ]] && window=$id && return
    done
    return 1
}

titled() { find_window "$1 - Veld studio"; }
ended() { ! kill -0 "$studio"; }

# start_studio TITLE COMMAND...
start_studio() {
    "${@:2}" >"$results/studio.log" 2>&1 &
    studio=$!
    await "the studio opens $1" titled "$1"
    xdotool windowfocus --sync "$window"
    await "and draws it" window_shows_grass "opened $1"
}

# A mode or a dialog shows nothing outside the window when it is ready, and software draws few frames a second.
press() {
    xdotool key "$@"
    sleep 3
}

# In metres.
map_width=120 map_depth=90

write_empty_map() {
    echo "{\"size\": [$map_width, $map_depth], \"wildlife\": {\"seed\": 7}}" >"$1"
}

# start_editor TITLE MAP COMMAND...: opens an empty map from above. A short run first says where its corners are
# drawn, since a program that is started by a double click has nowhere to print.
start_editor() {
    local options=("$2" --mode edit --camera top --paused)
    expect "the studio says where it draws the map" veld studio "${options[@]}" --verbose --frames 5
    read -r _ _ _ _ _ _ left top right bottom < <(grep '^view ' "$results/command.log" | tr -d '\r' | tail -n 1)
    start_studio "$1" "${@:3}" "${options[@]}"
}

# has_pasture FILE X Z: whether a range lies within 2 m of there.
has_pasture() {
    grep -o '"x": [0-9.]*, "z": [0-9.]*' "$1" |
        awk -F '[:,]' -v x="$2" -v z="$3" '($2 - x)^2 + ($4 - z)^2 < 4 { found = 1 } END { exit !found }'
}

# place_and_save FILE X Z
place_and_save() {
    local name=${1##*/}
    xdotool mousemove --window "$window" $((left + (right - left) * $2 / map_width)) $((top + (bottom - top) * $3 / map_depth)) \
        key p click 1
    await "a click places a pasture" titled "$name (unsaved)"
    xdotool key ctrl+s
    await "Ctrl+S saves" titled "$name"
    expect "the file has it at $2, $3" has_pasture "$@"
}

# Edits the map that `start_editor` opened, which is this file.
edit_and_save() {
    place_and_save "$1" 30 25
    place_and_save "$1" 90 65
    expect "and still has the first" has_pasture "$1" 30 25
    screenshot edited
}

# answer_dialog SCREENSHOT TEXT: types over the name in the file dialog that is open.
answer_dialog() {
    press ctrl+a
    xdotool type --delay 100 "$2"
    sleep 2
    screenshot "$1"
    xdotool key Return
}

quit_studio() {
    xdotool key ctrl+q
    await "Ctrl+Q quits" ended
    expect "with no error" wait "$studio"
    studio=''
}
