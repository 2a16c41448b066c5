name: Packages
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        python: ['3.10', '3.11', '3.12', '3.13', '3.14']
    container:
      # The packages need at least the C library of the system on which they are made.
      image: python:${{ matrix.python }}-bookworm
      # The test on a bare system mounts /proc.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: tools/package dist
      - name: Check that the tag names the version
        run: test -f "dist/urlward-${GITHUB_REF_NAME#v}-linux-$(uname -m).tar.xz"
      - name: Use the packages on a bare Debian 12, whose Python is 3.11
        if: matrix.python == '3.11'
        run: tests/install/packages dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.python }}
          path: dist/*.whl
      - if: matrix.python == '3.11'
        uses: actions/upload-artifact@v4
        with:
          name: archive
          path: |
            dist/*.tar.xz
            dist/*.tgz
