#!/usr/bin/env bash
# Fuzzes the readers under AddressSanitizer and UBSan: scripts/fuzz.sh [SECONDS] [TARGET...]
# Each target runs for SECONDS (600), and goes on from the corpus that earlier runs left in build-fuzz/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

seconds=600
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$1
    shift
fi
known=(map importer species save csv obj rig_map)
(($# > 0)) || set -- "${known[@]}"
for target in "$@"; do
    if [[ " ${known[*]} " != *" $target "* ]]; then
        echo "usage: scripts/fuzz.sh [SECONDS] [TARGET...], where a target is one of: ${known[*]}" >&2
        exit 2
    fi
done

require "${build_packages[@]}" "${fuzz_packages[@]}"
cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build build-fuzz --target veld_fuzz --parallel "$(cores)" -- --quiet

fuzz() {
    local folder=build-fuzz/$1 status=0 TIMEFORMAT='%0U %0S' user system
    mkdir -p "$folder"/{corpus,findings}
    {
        time VELD_FUZZ_TARGET=$1 VELD_FUZZ_SEEDS=$folder/corpus UBSAN_OPTIONS=print_stacktrace=1 \
            ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=32 \
            build-fuzz/bin/veld_fuzz "$folder/corpus" -max_total_time="$seconds" -max_len=65536 -timeout=120 \
            -malloc_limit_mb=256 -entropic_scale_per_exec_time=1 -print_funcs=0 -print_final_stats=1 \
            -artifact_prefix="$folder/findings/" >"$folder/log" 2>&1 || status=$?
    } 2>"$folder/time"
    read -r user system <"$folder/time"
    printf '%-9s %8s executions, %6s edges, %4s s of CPU\n' "$1" \
        "$(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log")" \
        "$(grep -ao ' cov: [0-9]*' "$folder/log" | tail -n 1 | tr -dc 0-9)" $((user + system))
    ((status == 0)) && return
    echo "$1 found a fault: see $folder/log. VELD_FUZZ_TARGET=$1 build-fuzz/bin/veld_fuzz FILE runs one file again."
    return 1
}
export -f fuzz
export seconds
# shellcheck disable=SC2016
printf '%s\n' "$@" | xargs -n 1 -P "$(cores)" bash -c 'fuzz "$1"' fuzz
echo "Fuzzing found nothing."
