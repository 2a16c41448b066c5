# shellcheck shell=bash
# A minimal Debian 12 in a folder, to show that a program needs nothing of the build machine.
# shellcheck source=tools/common.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../tools/common.sh"
((EUID == 0)) || die "this needs root, for debootstrap and chroot"

# bare_system FOLDER [PACKAGE] makes a fresh one there.
bare_system() {
  local original=$root/build/bare-systems/${2:-base}
  if [[ ! -d $original ]]; then
    require command:debootstrap:debootstrap
    rm -rf "$original.part"
    quietly debootstrap --variant=minbase ${2:+"--include=$2"} bookworm "$original.part"
    rm -rf "$original".part/var/cache/apt/archives/*.deb
    mv "$original.part" "$original"
  fi
  rm -rf "$1"
  mkdir -p "$(dirname "$1")"
  cp -a "$original" "$1"
}

# inside FOLDER COMMAND... runs it there, with /proc, an empty environment and no network.
inside() {
  unshare --net --pid --fork --root "$1" --mount-proc env -i PATH=/usr/bin "${@:2}"
}
