#!/usr/bin/env bash
# Uses dist/veld-windows.zip under Wine, as a new user whose name is not ASCII: the command line, the renderer, and
# the studio by a double click. Run `scripts/package.sh windows` first.
# Screenshots are left in build-packages/windows-check/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/desktop.sh
source scripts/desktop.sh

require "${build_packages[@]}" "${wine_packages[@]}" \
    "fonts-droid-fallback DroidSansFallbackFull.ttf a font for Chinese"
archive=$PWD/dist/veld-windows.zip
[[ -f $archive ]] || { echo "Run scripts/package.sh windows first." >&2 && exit 2; }
begin_results windows-check

# Wine names the user after USER, and links these folders to those in HOME.
work=$(mktemp -d)
mkdir "$work"/{Desktop,Documents,Downloads}
unset XDG_CONFIG_HOME
export USER="Zoë 张" HOME=$work WINEPREFIX=$work/wine
profile=$WINEPREFIX/drive_c/users/$USER
package="$profile/Downloads/Veld (1)"
launcher="C:\\users\\$USER\\Downloads\\Veld (1)\\Veld Studio.exe"
trap 'wineserver --kill || true; wineserver --wait; [[ -z $screen ]] || kill "$screen"; rm -rf "$work"' EXIT

veld() {
    wine "$package/bin/veld.exe" "$@"
}

# As Explorer starts a program: in its own folder, with no console to inherit. A dropped file is an argument.
double_click() {
    wine start /wait /d "${launcher%\\*}" "$launcher" "$@"
}

has_windows() {
    [[ $(xdotool search --onlyvisible --name . | wc -l) == "$1" ]]
}

# error_box SCREENSHOT WORDS ARGUMENTS...: Wine's trace has the words that are shown.
error_box() {
    WINEDEBUG=-all,trace+msgbox double_click "${@:3}" >"$results/studio.log" 2>&1 &
    studio=$!
    await "an error is shown in a box" find_window "Veld Studio"
    await "which says \"$2\"" grep -qF "$2" "$results/studio.log"
    xdotool windowfocus --sync "$window"
    sleep 1
    screenshot "$1"
    xdotool key Return
    await "and Enter closes it" ended
    studio=''
}

start_screen
expect "Wine makes a user" wine wineboot --init
# It stands in for Microsoft YaHei, which Windows has and Wine has not.
cp /usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf "$WINEPREFIX/drive_c/windows/Fonts/msyh.ttc"
mkdir -p "$work/stick/地图"
ln -s "$work/stick" "$WINEPREFIX/dosdevices/e:"
(cd "$profile/Downloads" && cmake -E tar xf "$archive" && mv veld-* "$package")
expect "the zip has its licences" has_licences "$package" mingw-w64

cd "$profile/Desktop"
check_commands
check_renderer

echo "A double click"
start_studio "Alder Valley" double_click
expect "there is no console window" has_windows 1
press F4
press ctrl+s
answer_dialog save-as mine
await "Save starts in Documents" titled mine.json
expect "and the file is there" test -s "$profile/Documents/mine.json"
write_empty_map "$work/stick/field.json"
press ctrl+o
answer_dialog open '"E:\field.json"'
await "a path that is copied from Explorer opens, on another drive" titled field.json
quit_studio
await "no window is left" has_windows 0

echo "A file that is dropped on the program"
write_empty_map "$work/stick/地图/pré 草.json"
start_editor "pré 草.json" 'E:\地图\pré 草.json' double_click
edit_and_save "$work/stick/地图/pré 草.json"
press ctrl+o
screenshot browser
press Escape
quit_studio
expect "the saved map has sheep" has_sheep 'E:\地图\pré 草.json'
expect "the recent files are in AppData" grep -rqF "E:/地图/pré 草.json" "$profile/AppData/Roaming/veld"

echo "A map that is broken"
echo '{"size": ' >"$work/stick/cassé.json"
error_box broken-map ".json:" 'E:\cassé.json'

echo "No OpenGL"
__GLX_VENDOR_LIBRARY_NAME=mesa MESA_GL_VERSION_OVERRIDE=2.1 error_box no-opengl "cannot start OpenGL 3.3"

echo "The program alone, as when it is started from inside the zip"
rm -r "${package:?}/bin"
error_box not-extracted "Extract the whole zip"
echo "The Windows zip works."
