#!/usr/bin/env bash
# Builds the fuzzers as OSS-Fuzz wants them. It obeys $CC, $CXX, $CXXFLAGS, $LIB_FUZZING_ENGINE and
# $OUT, and works in $WORK.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
work=${WORK:-$root/build/fuzz/work}/urlward/build

# The system's static ICU and RE2 were built against GNU's C++ library.
export CXXFLAGS=${CXXFLAGS//-stdlib=libc++/}
[[ -f $work/build.ninja ]] ||
  meson setup "$work" "$root" --buildtype=plain --prefer-static --default-library=static \
    -Db_lundef=false -Db_ndebug=false -Dtests=disabled -Dfetch=false \
    -Dfuzzing_engine="${LIB_FUZZING_ENGINE:?}" -Dcpp_link_args="$CXXFLAGS -static-libstdc++"
ninja -C "$work"

# The reference for one target has no static library, so it travels beside the fuzzers.
install -D -t "${OUT:?}/lib" "$(pkg-config --variable=libdir liburiparser)/liburiparser.so.1"
# So does GMime, which is loaded at run time, with what it needs beyond the C library.
gmime=$(pkg-config --variable=libdir gmime-3.0)/libgmime-3.0.so.0
ldd "$gmime" | awk '$3 ~ /^\// && $1 !~ /^lib[cm]\.so/ { print $3 }' | xargs install -t "$OUT/lib" "$gmime"

for source in "$root"/fuzz/targets/*.cpp; do
  name=$(basename "$source" .cpp)
  install "$work/fuzz/fuzz-$name" "$OUT/$name"
  case $name in
    commands | mail | proxy | scan) cp "$root/fuzz/text.dict" "$OUT/$name.dict" ;;
    *) cp "$root/fuzz/url.dict" "$OUT/$name.dict" ;;
  esac
  python3 -m zipfile --create "$OUT/${name}_seed_corpus.zip" "$work/fuzz/seeds/$name"/*
done
