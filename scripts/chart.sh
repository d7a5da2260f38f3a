#!/usr/bin/env bash
# Draws the chart of docs/internals/performance.md: build/bin/veld_bench | scripts/chart.sh >docs/images/speed.svg
set -euo pipefail

awk '
function row(name, label, target,    field, i) {
    if (index($1, name) != 1) return
    for (i = 2; i <= NF; i++) {
        split($i, field, "=")
        if (field[1] == "times_faster") bar(label, field[2], target)
    }
}
function bar(label, times, target,    y) {
    y = 52 + 32 * rows++
    printf "<text x=\"150\" y=\"%d\" text-anchor=\"end\">%s</text>\n", y + 15, label
    printf "<rect x=\"160\" y=\"%d\" width=\"%.0f\" height=\"20\" fill=\"%s\"/>\n", y, 18 * times, target ? "#4f8a4b" : "#8a8a8a"
    if (target) printf "<rect x=\"%d\" y=\"%d\" width=\"2\" height=\"28\" fill=\"#222\"/>\n", 159 + 18 * target, y - 4
    printf "<text x=\"%.0f\" y=\"%d\">%.1f</text>\n", 168 + 18 * (times > target ? times : target), y + 15, times
}
BEGIN {
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 680 224\" font-family=\"sans-serif\" font-size=\"14\">"
    print "<rect width=\"680\" height=\"224\" fill=\"#fff\"/>"
    print "<text x=\"16\" y=\"28\" font-weight=\"bold\">Times faster than DetourCrowd, for each of 10,000. Marks are the targets.</text>"
    bar("DetourCrowd", 1, 0)
}
{
    row("beside_detour/pasture", "Pasture", 15)
    row("beside_detour/rocks", "Rocks and people", 10)
    row("beside_detour/stampede", "Stampede", 8)
    row("starlings_beside_detour", "Starlings", 8)
}
END {
    print "</svg>"
    if (rows == 5) exit
    print "Expected the output of veld_bench, with its four scenes beside DetourCrowd." >"/dev/stderr"
    exit 1
}'
