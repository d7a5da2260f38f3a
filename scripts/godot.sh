# shellcheck shell=bash
# Finds a Godot 4 or sets one up. Source it after scripts/packages.sh, and call it from the root of the checkout.

godot_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/build-tools/godot

is_godot_4() {
    [[ $("$1" --headless --version 2>/dev/null | tail -n 1) =~ ^4\.([5-9]|[1-9][0-9]) ]]
}

# Unpacks Debian unstable's Godot, its export templates and all that they load. The system is left as it is.
unpack_godot() {
    local apt_root=$godot_root/apt package
    rm -rf "$godot_root"
    mkdir -p "$apt_root"/{lists/partial,archives/partial,parts}
    touch "$apt_root/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) sid main" \
        >"$apt_root/parts/sid.list"
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt_root/parts"
        -o "Dir::State::Lists=$apt_root/lists" -o "Dir::State::Status=$apt_root/status" -o "Dir::Cache=$apt_root"
        -o Dir::Etc::PreferencesParts=/dev/null -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --yes --no-install-recommends godot godot-template-release libgl1-mesa-dri \
        libglx-mesa0 libgl1 libegl1 libxcursor1 libxi6 libxinerama1 libxrandr2 libxkbcommon0 libfontconfig1 >/dev/null
    for package in "$apt_root"/archives/*.deb; do dpkg -x "$package" "$godot_root"; done
    rm -rf "$apt_root"
}

# Makes a program load the libraries that were unpacked with it. It can then start itself, as the editor's Play does.
tie_to_unpacked_libraries() {
    local program=$1 libraries library
    libraries=$(dirname "$godot_root"/usr/lib/*/libc.so.6)
    patchelf --set-interpreter "$(echo "$libraries"/ld-linux*.so.?)" "$program"
    patchelf --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$program"
    # These two have search paths of their own, which would lead to the system's libraries.
    for library in "$libraries"/libLLVM.so.* "$libraries"/libpulse.so.?; do
        [[ ! -e $library ]] || patchelf --remove-rpath "$(readlink -f "$library")"
    done
}

set_up_godot() {
    if ! uses_apt; then
        echo "Install Godot 4.5 or later, put it on the path or name it in \$GODOT, and run this again."
        exit 2
    fi
    require "patchelf patchelf PatchELF" "debian-archive-keyring /usr/share/keyrings/debian-archive-keyring.gpg Debian's keys"
    echo "No Godot 4 is on the path or in \$GODOT. Unpacking Debian's into $godot_root: about 0.6 GB."
    unpack_godot
    tie_to_unpacked_libraries "$godot_root/usr/bin/godot-template-release"
    tie_to_unpacked_libraries "$godot_root/usr/bin/godot"
    touch "$godot_root/ready"
} >&2

# Leaves build/godot/godot, which starts it.
require_godot() {
    local program="" name
    if [[ -n ${GODOT:-} ]]; then
        is_godot_4 "$GODOT" || { echo "\$GODOT: expected Godot 4.5 or later, but found $GODOT" >&2 && exit 2; }
        program=$(realpath "$(command -v "$GODOT")")
        [[ $program != "$PWD/build/godot/godot" ]] || return 0
    fi
    for name in godot4 godot; do
        [[ -z $program && $(command -v "$name") != "$PWD/build/godot/godot" ]] || continue
        if is_godot_4 "$name"; then program=$(command -v "$name"); fi
    done
    if [[ -z $program ]]; then
        [[ -f $godot_root/ready ]] || set_up_godot
        program=$godot_root/usr/bin/godot
    fi
    mkdir -p build/godot
    # shellcheck disable=SC2016
    printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$program" >build/godot/godot
    chmod +x build/godot/godot
}

# Copies a build's add-on into a project, and has Godot import that if anything is new.
install_add_on() {
    local build=$1 project=$2
    local stamp=$project/.godot/veld-imported log=$build/godot/import.log
    if [[ -f $stamp && -d $project/addons/veld && -z $(find "$build/godot/addons/veld" "$project" -name .godot -prune -o -newer "$stamp" -print -quit) ]]; then
        return
    fi
    rm -rf "$project/addons/veld"
    mkdir -p "$project"/{.godot,addons}
    cp -R "$build/godot/addons/veld" "$project/addons"
    # Without this, Godot crashes at the end of a project's first import.
    echo res://addons/veld/veld.gdextension >"$project/.godot/extension_list.cfg"
    "$build/godot/godot" --headless --path "$project" --import >"$log" 2>&1 || { cat "$log" >&2 && return 1; }
    touch "$stamp"
}
