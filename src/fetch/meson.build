# These need no libcurl, so that a fuzzer can run them.
fetch_decisions = files('request_state.cpp', 'validation.cpp')
# The command uses these before it has handed over to the program that links libcurl.
fetch_offline = static_library(
  'urlward-fetch-offline',
  'head.cpp',
  'options.cpp',
  'proxy.cpp',
  include_directories: [public_headers, private_headers],
  gnu_symbol_visibility: 'inlineshidden',
)
if not get_option('fetch')
  subdir_done()
endif

libcurl = dependency('libcurl', version: '>=7.88', include_type: 'system')
liburlward_fetch = library(
  'urlward-fetch',
  '../c/fetch.cpp',
  'client.cpp',
  'ftp_replies.cpp',
  'ftp_transfer.cpp',
  'http_transfer.cpp',
  'pin.cpp',
  'redirect_loop.cpp',
  'session.cpp',
  'transfer.cpp',
  'upload.cpp',
  fetch_decisions,
  link_whole: fetch_offline,
  cpp_args: version_macro,
  include_directories: private_headers,
  dependencies: [urlward_dep, libcurl],
  gnu_symbol_visibility: 'inlineshidden',
  link_args: exports_only,
  link_depends: exports,
  version: meson.project_version(),
  soversion: abi_version,
  install_rpath: '$ORIGIN',  # to find liburlward under any prefix
  install: true,
)

meson.override_dependency(
  'urlward-fetch',
  declare_dependency(link_with: liburlward_fetch, dependencies: [urlward_dep, libcurl]),
)

urlward_fetch_embedded = declare_dependency(
  link_with: static_library(
    'urlward-fetch-embedded',
    objects: liburlward_fetch.extract_all_objects(recursive: false),
    link_with: fetch_offline,
  ),
  dependencies: [urlward_embedded, libcurl],
)

import('pkgconfig').generate(
  liburlward_fetch,
  description: 'Fetches a URL, and goes only where urlward has checked',
  requires: ['urlward', libcurl],
)
