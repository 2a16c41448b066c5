# shellcheck shell=bash
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=tools/common.sh
source "$here/../../tools/common.sh"
example=$root/docs/examples/project
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# lints PROGRAM...: each passes a good URL, and reports a bad one.
lints() {
  local program
  for program in "$@"; do
    "$program" https://example.com/
    diff <("$program" 'https://ｃurl.se/' || echo "status $?") - <<<$'disguised-host\nstatus 1'
  done
}

# The scheme is refused before anything is looked up.
refuses() { [[ $("$1" ftp://a.test/ 127.0.0.1 1 2>&1) == 'the scheme ftp is not allowed' ]]; }

# with_meson PROJECT [OPTION...] and with_cmake PREFIX build the example in $stage/built.
with_meson() {
  rm -rf "$stage/built"
  quietly meson setup --buildtype=plain "${@:2}" "$stage/built" "$1"
  quietly ninja -C "$stage/built"
  lints "$stage"/built/lint-{c,cpp}
}
with_cmake() {
  rm -rf "$stage/built"
  quietly cmake -S "$example" -B "$stage/built" -G Ninja -DCMAKE_PREFIX_PATH="$1"
  quietly ninja -C "$stage/built"
  lints "$stage"/built/lint-{c,cpp}
}

# Uses a default installation in every way, as outside programs would.
use_prefix() {
  local prefix=$1 folder flags
  folder=$(dirname "$(find "$prefix" -name urlward.pc)")
  local -x PKG_CONFIG_PATH=$folder
  local strict=(-std=c99 -pedantic -Wall -Wextra -Werror "-Wl,-rpath,$folder/..")

  read -ra flags < <(pkg-config --cflags --libs urlward)
  cc "${strict[@]}" "$example/lint.c" -o "$stage/shared" "${flags[@]}"
  read -ra flags < <(pkg-config --static --cflags --libs urlward)
  quietly cc -static "$example/lint.c" -o "$stage/static" "${flags[@]}"
  # A program that reads documents needs md4c too.
  read -ra flags < <(pkg-config --static --cflags --libs urlward md4c | sed 's/-lurlward/-l:liburlward.a/')
  cc "${strict[@]}" -Wl,--undefined=urlward_scan "$example/lint.c" -o "$stage/scans" "${flags[@]}"
  lints "$stage/shared" "$stage/static" "$stage/scans"
  read -ra flags < <(pkg-config --cflags --libs urlward-fetch)
  cc "${strict[@]}" "$example/fetch.c" -o "$stage/fetch" "${flags[@]}"
  refuses "$stage/fetch"

  with_meson "$example" --wrap-mode=nofallback
  refuses "$stage/built/fetch"
  with_cmake "$prefix"
  refuses "$stage/built/fetch"

  "$prefix/bin/urlward" lint https://example.com/
  "$prefix/bin/urlward" fetch --help >/dev/null
  quietly python3 -B "$here/help_files.py" "$prefix"
}
