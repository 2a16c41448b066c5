# shellcheck shell=bash
# What the project's scripts share. Everything here writes to standard error
# and leaves standard input alone: both streams belong to the program that runs afterwards.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts that read this one
build=$root/build/release

say() { printf 'urlward: %s\n' "$*" >&2; }
die() { say "$@"; exit 2; }

# Debian 12's own libboost-dev is too old for the proxy.
boost='libboost-dev'
if grep -qs '^12' /etc/debian_version; then boost='libboost1.81-dev'; fi

# A need is KIND:NAME:DEBIAN-PACKAGE, where KIND is "command", "module" (of pkg-config) or "file".
tool_needs=(
  "command:${CXX:-c++}:g++"
  command:meson:meson
  command:ninja:ninja-build
  command:pkg-config:pkgconf
  command:python3:python3
  'module:icu-uc >= 72:libicu-dev'
  module:libidn2:libidn2-dev
  file:/usr/include/unistr.h:libunistring-dev # The static libidn2 needs this.
  module:libpsl:libpsl-dev
  command:psl-make-dafsa:psl-make-dafsa
  module:re2:libre2-dev
  module:md4c:libmd4c-dev
  module:libxcrypt:libcrypt-dev
  'module:libcurl >= 7.88:libcurl4-openssl-dev'
  module:tomlplusplus:libtomlplusplus-dev
  module:gmime-3.0:libgmime-3.0-dev
  module:CLI11:libcli11-dev
  module:nlohmann_json:nlohmann-json3-dev
  module:simdjson:libsimdjson-dev
  "file:/usr/include/boost/url.hpp:$boost" # Boost has had this header since 1.81.
)

# shellcheck disable=SC2034 # for the scripts that read this one
test_needs=(
  module:gtest:libgtest-dev
  module:liburiparser:liburiparser-dev
  command:git:git
  command:patch:patch
  command:pdftotext:poppler-utils
  command:setfacl:acl
  command:strace:strace
  command:openssl:openssl
  command:curl:curl
  command:wget:wget
  command:ip:iproute2
  command:tinyproxy:tinyproxy-bin
  command:microsocks:microsocks
  file:/usr/lib/python3/dist-packages/pyftpdlib:python3-pyftpdlib
  file:/usr/lib/python3/dist-packages/OpenSSL:python3-openssl
)
# shellcheck disable=SC2034
install_needs=(
  command:cmake:cmake
  command:mandoc:mandoc
  command:zsh:zsh
  command:fish:fish
  command:shellcheck:shellcheck
)
# shellcheck disable=SC2034
clang_needs=(
  command:clang++-19:clang-19
  command:llvm-symbolizer-19:llvm-19
  file:/usr/share/doc/libclang-rt-19-dev:libclang-rt-19-dev
)
# shellcheck disable=SC2034
fuzz_needs=(
  module:liburiparser:liburiparser-dev
)

missing_packages() {
  local need kind name package
  for need in "$@"; do
    IFS=: read -r kind name package <<<"$need"
    case $kind in
      command) command -v "${name%% *}" ;;
      module) pkg-config --exists "$name" ;;
      file) test -e "$name" ;;
    esac >/dev/null 2>&1 || printf '%s ' "$package"
  done
}

require() {
  local missing as_root=()
  read -ra missing <<<"$(missing_packages "$@")"
  ((${#missing[@]})) || return 0
  command -v apt-get >/dev/null || die "please install these (Debian's names): ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "please run as root: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing ${missing[*]}"
  quietly "${as_root[@]}" apt-get update || say "going on with the package lists at hand"
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" || die "the installation failed"
  read -ra missing <<<"$(missing_packages "$@")"
  ((${#missing[@]} == 0)) || die "still missing, or too old: ${missing[*]}"
}

# Shows a command's output only when it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$output" >&2
  return 1
}

# Two runs at once, as in a pipeline, must not build over each other.
lock_build() {
  mkdir -p "$root/build"
  exec 9>"$root/build/lock"
  if command -v flock >/dev/null; then flock 9; fi
}
unlock_build() { exec 9>&-; }

# configure FOLDER [MESON-OPTION...]
configure() {
  local folder=$1 again=()
  shift
  if [[ -f $folder/build.ninja ]]; then again=(--reconfigure); fi
  quietly meson setup "${again[@]}" "$@" "$folder" "$root" || die "meson setup failed"
}

# compile FOLDER [TARGET...]
compile() {
  local folder=$1
  shift
  [[ $(ninja -C "$folder" -n "$@" 2>&1 </dev/null) == *'no work to do'* ]] && return
  say "building in ${folder#"$root"/}"
  quietly ninja -C "$folder" "$@" || die "the build failed"
}

# python_tools FOLDER PACKAGE...
python_tools() {
  local folder=$1
  shift
  python3 -c 'import ensurepip' 2>/dev/null || require file:/usr/share/doc/python3-venv:python3-venv
  require "file:$(python3 -c 'import sysconfig; print(sysconfig.get_config_h_filename())'):python3-dev"
  [[ -x $folder/bin/pip ]] || python3 -m venv "$folder"
  # pip would take a package on PYTHONPATH for one that the environment has.
  quietly env -u PYTHONPATH "$folder/bin/pip" install "$@"
}

# python_with_urlward FOLDER PACKAGE... makes an environment under the root, with the working tree's
# package in it.
python_with_urlward() {
  require "${tool_needs[@]}"
  python_tools "$root/$1" "${@:2}" nanobind meson-python
  say "installing urlward in $1"
  PATH=$root/$1/bin:$PATH quietly pip install --no-build-isolation --no-deps --force-reinstall \
    --config-settings build-dir="$root/$1/build" "$root"
}

ada=$root/build/ada

prepare_benchmark_peers() {
  local manifest=$root/tools/benchmark/ada/Cargo.toml crate
  require "${tool_needs[@]}" command:cargo:cargo-web module:liburiparser:liburiparser-dev \
    "file:/usr/share/doc/${boost/boost/boost-url}:${boost/boost/boost-url}"
  [[ -f $ada/libada.a ]] && return
  say "building Ada with cargo"
  # NDEBUG keeps Ada's assertions out, as in its own release builds.
  CXXFLAGS=-DNDEBUG quietly cargo build --release --manifest-path "$manifest" --target-dir "$ada"
  crate=$(cargo metadata --quiet --format-version 1 --manifest-path "$manifest" |
    grep -o '[^"]*/ada-url-[0-9.]*/Cargo.toml')
  cp "$(dirname "$crate")/deps/ada.h" "$ada"/release/build/ada-url-*/out/libada.a "$ada"
}

# Builds the Python package in the release build, for an environment that has the adapters' libraries.
prepare_python_clients() {
  local module=-Dpython=$root/build/lint-tools/bin/python
  require "${tool_needs[@]}"
  python_tools "$root/build/lint-tools" nanobind==3.1.0 -r "$root/tests/clients/requirements.txt"
  grep -qs 'urlward/_core' "$build/build.ninja" || configure "$build" "$module"
  compile "$build"
}

npm_folder=$root/build/npm

# npm_install PACKAGE.JSON FOLDER installs its packages in the folder, unless they are there.
npm_install() {
  require command:node:nodejs command:npm:npm
  [[ -d $2/node_modules ]] && cmp --silent "$1" "$2/installed.json" && return
  mkdir -p "$2"
  cp "$1" "$2/package.json"
  (cd "$2" && quietly npm install --no-audit --no-fund --no-package-lock) || die "npm install failed"
  cp "$1" "$2/installed.json"
}

# assemble_node_package BUILD makes the Node package in $npm_folder, with that build's addon.
assemble_node_package() {
  rm -rf "${npm_folder:?}"/{dist,lib,licenses}
  cp -r "$root"/src/node/{lib,eslint.config.mjs,package.json,tsconfig.json} "$npm_folder"
  cp "$1/src/node/settings.ts" "$npm_folder/lib"
  quietly "$npm_folder/node_modules/.bin/tsc" --project "$npm_folder" || die "tsc failed"
  cp "$1/src/node/urlward.node" "$npm_folder/dist"
}

# Builds the Node package from the release build.
prepare_node_package() {
  require "${tool_needs[@]}"
  npm_install "$root/src/node/package.json" "$npm_folder"
  grep -qs 'urlward.node' "$build/build.ninja" || configure "$build" "-Dnode=$npm_folder/node_modules"
  compile "$build"
  assemble_node_package "$build"
}

# Installs the release build's library under build/go, and lets cgo and its programs find it there.
prepare_go_module() {
  require "${tool_needs[@]}" command:go:golang-go
  [[ -f $build/build.ninja ]] || configure "$build"
  compile "$build"
  quietly meson install -C "$build" --no-rebuild --destdir "$root/build/go" --tags devel,runtime
  PKG_CONFIG_PATH=$(dirname "$(find "$root/build/go" -name urlward.pc)")
  # Go's cache does not look at the library or its headers, but at these flags.
  CGO_CFLAGS="-O2 -DLIBRARY_SUM=$(cksum <"$PKG_CONFIG_PATH/../liburlward.a" | tr ' ' _)"
  export PKG_CONFIG_PATH CGO_CFLAGS CGO_LDFLAGS=-Wl,-rpath,$PKG_CONFIG_PATH/.. GOFLAGS=-buildvcs=false
}

# libraries_of FILE... prints the shared libraries that they load, apart from the C library's own.
libraries_of() {
  ldd "$@" | awk '$3 ~ /^\// && $1 !~ /^lib(c|m|dl|pthread|resolv|rt)\.so/ { print $3 }' | sort -u
}

# GMime is loaded at run time, so no program lists it.
gmime_libraries() {
  local gmime
  gmime=$(pkg-config --variable=libdir gmime-3.0)/libgmime-3.0.so.0
  echo "$gmime"
  libraries_of "$gmime"
}
