#!/usr/bin/env bash
# Uses dist/veld-linux.tar.gz in Debian 13, as a user who is not root: the command line in a bare root, and the
# renderer and the studio in one that also has an OpenGL driver. Run `scripts/package.sh linux` first.
# It needs root or sudo. The roots are kept in build-tools/, and screenshots are left in build-packages/linux-check/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/desktop.sh
source scripts/desktop.sh

archive=$PWD/dist/veld-linux.tar.gz
bare=$PWD/build-tools/debian-13-bare
desktop=$PWD/build-tools/debian-13-opengl
home="/home/Zoë 张"
user=$(id -u):$(id -g)
((EUID != 0)) || user=1000:1000

make_roots() {
    [[ ! -f $desktop/ready ]] || return 0
    require "debootstrap /usr/sbin/debootstrap debootstrap" \
        "debian-archive-keyring /usr/share/keyrings/debian-archive-keyring.gpg Debian's keys"
    echo "Installing Debian 13 into $bare, and with Mesa into $desktop: about 0.7 GB."
    as_root rm -rf --one-file-system "$bare" "$desktop"
    mkdir -p build-tools
    quietly as_root /usr/sbin/debootstrap --variant=minbase trixie "$bare" "$(debian_mirror)"
    as_root cp -a "$bare" "$desktop"
    quietly as_root chroot "$desktop" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends libgl1 libegl1 libgl1-mesa-dri
    as_root touch "$desktop/ready"
}

# Unpacks the archive into a new home in this root, and goes to a folder for work beside it.
move_into() {
    root=$1
    as_root rm -rf "$root$home"
    as_root mkdir -p "$root$home"/{veld,cartes}
    as_root tar -xf "$archive" -C "$root$home/veld" --strip-components=1
    as_root chown -R "$user" "$root$home"
    cd "$root$home/cartes"
}

# X is reached by its abstract socket, so nothing has to be mounted.
veld() {
    as_root chroot --userspec="$user" "$root" env -i -C "$home/cartes" "HOME=$home" LANG=C.UTF-8 ${DISPLAY:+"DISPLAY=$DISPLAY"} \
        "$home/veld/bin/veld" "$@"
}

begin_results linux-check
[[ -f $archive ]] || { echo "Run scripts/package.sh linux first." >&2 && exit 2; }
# The studio ends with its screen.
trap '[[ -z $screen ]] || kill "$screen"' EXIT
make_roots

move_into "$bare"
expect "the bare root has no X11 and no OpenGL" test -z "$(find "$bare/usr/lib" -name 'libX11*' -o -name 'lib*GL*.so*')"
expect "the archive has its licences" has_licences "$root$home/veld"
check_commands
expect "the renderer asks for a driver" refuses "cannot start OpenGL 3.3" shot valley --at 0
expect "the studio asks for a display" refuses "there is no display" studio

move_into "$desktop"
check_renderer
start_screen
write_empty_map pré.json
chown "$user" pré.json
start_editor pré.json pré.json veld studio
edit_and_save pré.json
press ctrl+shift+s
answer_dialog save-as copy
await "Save As writes a copy" has_pasture copy.json 90 65
quit_studio
expect "the saved map has sheep" has_sheep pré.json
expect "the recent files are in the user's own folder" grep -rq pré.json "$root$home/.local/share/veld"
echo "The Linux archive works."
