FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install --yes --no-install-recommends \
    g++ meson ninja-build pkgconf psl-make-dafsa libicu-dev libidn2-dev libunistring-dev libpsl-dev \
    libre2-dev libtomlplusplus-dev libcli11-dev nlohmann-json3-dev liburiparser-dev libboost-dev \
    libgmime-3.0-dev
# In OSS-Fuzz's own tree, clone the repository here instead.
COPY . $SRC/urlward
WORKDIR $SRC/urlward
RUN ln -s $SRC/urlward/fuzz/build.sh $SRC/build.sh
