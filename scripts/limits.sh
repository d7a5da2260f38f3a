#!/usr/bin/env bash
# Measures the command line on inputs of a usual size and of ten times it, and on inputs just past each limit.
# Build first. scripts/limits.sh [growth | refusals] [PATTERN] measures some of them.
# shellcheck disable=SC2317  # The inputs are called by name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

require "time /usr/bin/time GNU time"
veld=$(realpath "${VELD:-build/bin/veld}")
part=${1:-all}
pattern=${2:-.}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Prints an awk expression for i from 0 to COUNT - 1. Its x and z lie on a square of `side` metres, evenly.
repeat() {
    awk -v count="$1" -v side="${side:-1}" "BEGIN { across = int(sqrt(count - 1)) + 1; gap = side / across
        for (i = 0; i < count; i++) { x = (i % across + 0.5) * gap; z = (int(i / across) + 0.5) * gap; printf $2 } }"
}
# A map with this many square metres for each of COUNT things, and the text from standard input.
spread() {
    side=$(awk "BEGIN { print int(sqrt($1 * $2)) + 20 }")
    printf '{"size": [%d, %d], %s' "$side" "$side" "$3"
    repeat "$1" "$4"
    echo "$5}"
} >map.json
bytes() {
    head -c "$1" /dev/zero | tr '\0' "$2"
}

# Each of these writes an input of a size, which is map.json unless it sets `command`.
padding() { { echo '{"size": [50, 50], "animals": []'; bytes "$1" '\n'; echo '}'; } >map.json; }
values() { spread "$1" 0 '"animals": [], "notes": [' '"0,"' ']'; }
nesting() { spread "$1" 0 '"notes": ' '"["' ''; }
unknown_keys() { spread "$1" 0 '"animals": [],' '"\"key%d\": 0,", i' ''; }
cells() { echo "{\"size\": [$(awk "BEGIN { s = int(sqrt($1)); print s \", \" s }")]}" >map.json; }
cells_a_side() { echo "{\"size\": [$(($1 / 2 + 1)), 9], \"cell\": 0.5}" >map.json; }
trees() { spread "$1" 100 '"features": [' '"{\"kind\": \"tree\", \"circle\": [%f, %f, 1]},", x, z' ']'; }
ponds() { spread "$1" 400 '"features": [' '"{\"kind\": \"water\", \"circle\": [%f, %f, 3]},", x, z' ']'; }
corners() { spread "$1" 0 '"features": [{"kind": "forest", "polygon": [' '"[%f, %f],", 10 + 9 * cos(6.28 * i / count), 10 + 9 * sin(6.28 * i / count)' ']}]'; }
groups() { spread "$1" 400 '"animals": [' '"{\"species\": \"sheep\", \"x\": %f, \"z\": %f, \"count\": 5},", x, z' ']'; }
animals() { spread $((($1 + 999) / 1000)) 40000 '"animals": [' '"{\"species\": \"sheep\", \"x\": %f, \"z\": %f, \"count\": 1000, \"radius\": 80},", x, z' ']'; }
critters() { spread "$1" 100 '"animals": [], "critters": [' '"{\"species\": \"dragonfly\", \"x\": %f, \"z\": %f},", x, z' ']'; }
actors() { spread "$1" 400 '"actors": [' '"{\"x\": %f, \"z\": %f},", x, z' ']'; }
pets() {
    spread "$1" 400 '"animals": [' '"{\"species\": \"sheep\", \"x\": %f, \"z\": %f, \"owner\": \"a%d\"},", x, z, i' '], "actors": ['
    { sed '$ s/}$//' map.json; repeat "$1" '"{\"name\": \"a%d\", \"x\": %f, \"z\": %f},", i, x, z'; echo ']}'; } >both.json
    mv both.json map.json
}
chasers() {
    pets "$1"
    sed -i 's/"name"/"chase": "sheep", "name"/g' map.json
}
steps() { spread "$1" 0 '"animals": [], "features": [{"kind": "gate", "name": "g", "circle": [5, 5, 1]}], "script": [' '"{\"at\": %d, \"gate\": {\"name\": \"g\", \"open\": true}},", i' ']'; }
species() { spread "$1" 0 '"animals": [], "species": {' '"\"s%d\": {\"extends\": \"wolf\"},", i' '}'; }
ancestry() { spread "$1" 0 '"animals": [], "species": {' '"\"s%d\": {\"extends\": \"%s\"},", i, i ? "s" (i - 1) : "wolf"' '}'; }
brain_rows() { spread "$1" 0 '"animals": [], "species": {"s": {"brain": [' '"{\"do\": \"wander\"},"' ']}}'; }
inherited_bytes() { spread 999 0 "\"species\": {\"a\": {\"description\": \"$(bytes $(($1 / 1000)) a)\"}," '"\"s%d\": {\"extends\": \"a\"},", i' '}'; }
imported() {
    side=$(awk "BEGIN { print int(sqrt($1 * 2500)) }")
    { printf '{"grid": {"width": %d, "height": %d}, "terrain": [' "$side" "$side"; repeat "$1" '"{\"type\": \"%s\", \"x\": %f, \"z\": %f},", i % 2 ? "hill" : "mountain", x, z'; echo ']}'; } >map.json
}
samples() {
    local across
    across=$(awk "BEGIN { print int(sqrt($1)) }")
    bytes $((2 * across * across)) a >land.r16
    echo '{"size": [200, 200], "heightmap": {"file": "land.r16", "high": 9}}' >map.json
}
pixels() {
    # Only a header, of 8194 x 8194.
    printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x02\0\0\x20\x02\x08\0\0\0\0' >land.png
    echo '{"size": [200, 200], "heightmap": {"file": "land.png", "high": 9}}' >map.json
}
navmesh() { echo '{"navmesh": {"file": "level.obj", "cell": 0.5}}' >map.json; }
quads() {
    side=$(awk "BEGIN { print int(sqrt($1)) * 2 }")
    repeat "$1" '"v %f 0 %f\nv %f 0 %f\nv %f 0 %f\nv %f 0 %f\nf -4 -3 -2 -1\n", x, z, x, z + gap, x + gap, z + gap, x + gap, z' >level.obj
    navmesh
}
vertices() { repeat "$1" '"v %f 0 %f\n", x, z' >level.obj && navmesh; }
triangles() { { printf 'v 0 0 0\nv 0 0 9\nv 9 0 0\n'; repeat "$1" '"f 1/1/1 2/2/2 3/3/3\n"'; } >level.obj && navmesh; }
csv_rows() {
    { echo x,z,temperature,rainfall; repeat "$1" '"%d,%d,%d,%d\n", i % across, i / across, i % 30, i % 900'; } >climate.csv
    command=(biota climate.csv)
}
csv_columns() { { echo x,z,temperature,rainfall; bytes "$1" ,; } >climate.csv && command=(biota climate.csv); }
csv_bytes() { truncate -s "$1" climate.csv && command=(biota climate.csv); }
saved_animals() {
    animals "$1"
    "$veld" run map.json --seconds 0 --no-report --save game.veld >/dev/null
    command+=(--load game.veld)
}
save_bytes() { cells 400 && truncate -s "$1" game.veld && command+=(--load game.veld); }

# Sets status, seconds (of CPU, the least of RUNS) and megabytes.
measure() {
    local run user system kilobytes TIMEFORMAT='%3U %3S'
    rm -rf ./*
    command=(run map.json --seconds 1 --no-report)
    "$1" "$2"
    seconds=1000
    for ((run = 0; run < $3; run++)); do
        status=0
        { time /usr/bin/time -qo memory -f %M "$veld" "${command[@]}" >/dev/null 2>errors || status=$?; } 2>cpu
        read -r user system <cpu
        seconds=$(awk "BEGIN { s = $user + $system; print s < $seconds ? s : $seconds }")
    done
    read -r kilobytes <memory
    megabytes=$((kilobytes / 1000))
}

failed=0
verdict() {
    awk "BEGIN { exit !($1) }" && echo && return
    echo "  FAILED $(head -c 200 errors)"
    failed=1
}

# Ten times the input may take up to this many times the CPU or the memory: caches and sorting take some.
most_growth=15
growth() {
    [[ $part != refusals && $1 =~ $pattern ]] || return 0
    measure "$1" "$2" 2
    local usual=$seconds room=$megabytes
    measure "$1" $((10 * $2)) 2
    awk "BEGIN { printf \"%-16s %9d  %6.3f s %4d MB   x10: %4.1f times the CPU, %4.1f times the memory\", \"$1\", $2, $usual, $room, $seconds / $usual, $megabytes / $room }"
    verdict "$status == 0 && $seconds <= $most_growth * $usual && $megabytes <= $most_growth * $room"
}
refusal() {
    [[ $part != growth && $1 =~ $pattern ]] || return 0
    measure "$1" "$2" 1
    printf '%-16s %10d  refused in %5.3f s and %3d MB' "$1" "$2" "$seconds" "$megabytes"
    grep -qE "$3" errors || status=0
    verdict "$status == 2 && $seconds < 1 && $megabytes < 256"
}

growth padding 1000000
growth values 300000
growth unknown_keys 10000
growth cells 50000
growth trees 5000
growth ponds 1000
growth corners 1000
growth groups 2000
growth animals 10000
growth saved_animals 10000
growth critters 2000
growth actors 1000
growth pets 1000
growth chasers 1000
growth steps 10000
growth species 100
growth imported 200
growth samples 1050000
growth quads 2500
growth csv_rows 20000

refusal padding $((64 << 20)) '64 MiB'
refusal values 4000000 '4000000 values'
refusal nesting 1000000 '64 levels'
refusal cells_a_side 262145 'cell: expected'
refusal trees 100001 'at most 100000'
refusal corners 10001 'at most 10000'
refusal groups 100001 'at most 100000'
refusal animals 4000001 '4000000 animals'
refusal critters 100001 'at most 100000'
refusal actors 10001 'at most 10000'
refusal steps 100001 'at most 100000'
refusal species 1025 '1024 species'
refusal ancestry 33 '32 species'
refusal brain_rows 65 '64 rows'
refusal inherited_bytes $((9 << 20)) '8 MiB'
refusal imported 2001 'at most 2000'
refusal samples $((8194 * 8194)) '8193 x 8193'
refusal pixels $((8194 * 8194)) '8193 x 8193'
refusal vertices 2000001 '2000000 vertices'
refusal triangles 2000001 '2000000 triangles'
refusal csv_rows 5000000 '5000000 lines'
refusal csv_columns 16384 '16384 columns'
refusal csv_bytes $(((100 << 20) + 1)) '100 MiB'
refusal save_bytes $(((2 << 30) + 1)) '2048 MiB'
exit "$failed"
