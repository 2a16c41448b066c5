FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY . $SRC/urlward
RUN $SRC/urlward/fuzz/install-dependencies
WORKDIR $SRC/urlward
COPY fuzz/build.sh $SRC/
