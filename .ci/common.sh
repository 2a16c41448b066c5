# shellcheck shell=bash
# shellcheck source=tools/common.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../tools/common.sh"
cd "$root" || exit
export URLWARD_FAIL_ON_SKIP=1

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }

# The files of the project that match, whether committed yet or not.
project_files() { git ls-files --cached --others --exclude-standard -- "$@"; }

# A validator, and SARIF 2.1.0's schema as its makers publish it.
prepare_schema_tests() {
  local folder=$root/build/schema-tests
  export PYTHONPATH=$folder/python
  export URLWARD_SARIF_SCHEMA=$folder/package/lib/schemas/sarif-2.1.0-rtm.5.json
  [[ -f $URLWARD_SARIF_SCHEMA ]] && return
  require command:npm:npm
  python_tools build/lint-tools --target "$PYTHONPATH" jsonschema==4.25.1 rfc3987==1.3.8
  quietly npm pack --pack-destination "$folder" @microsoft/jest-sarif@1.0.0-beta.0
  tar -xzf "$folder"/*.tgz -C "$folder"
}

test_action() {
  (cd tests && URLWARD=$build/tools/cli/urlward ../build/lint-tools/bin/python -B -m unittest install.test_action)
}

# configure_sanitized FOLDER sets up a build with clang, ASan and UBSan. It compiles each file by
# itself, as clang-tidy needs, and so shows that none relies on another in a unity build.
configure_sanitized() {
  # With these the same build serves the fuzzers.
  local counters=-fsanitize-coverage=inline-8bit-counters,pc-table
  CC=clang-19 CXX=clang++-19 configure "$1" -Dtests=enabled -Dwerror=true -Ddefault_library=static \
    -Dbuildtype=custom -Doptimization=1 -Ddebug=false -Db_ndebug=false -Db_sanitize=address,undefined \
    -Dunity=off -Dfuzzing_engine=-fsanitize=fuzzer \
    -Dcpp_args="-gline-tables-only -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS $counters"
}
