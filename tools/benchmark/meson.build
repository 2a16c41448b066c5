ada = declare_dependency(
  dependencies: cpp.find_library('ada', dirs: get_option('ada'), static: true),
  compile_args: ['-isystem', get_option('ada'), '-DADA_INCLUDE_URL_PATTERN=0'],
)

executable(
  'urlward-bench',
  'contenders.cpp',
  'main.cpp',
  include_directories: private_headers,
  dependencies: [
    urlward_embedded,
    json,
    ada,
    cpp.find_library('boost_url'),
    dependency('liburiparser'),
    dependency('libcurl'),
  ],
  build_by_default: false,
)

executable(
  'urlward-allocations',
  'allocations.cpp',
  dependencies: [urlward_embedded, json],
  build_by_default: false,
)

executable('urlward-policy-bench', 'policy.cpp', dependencies: urlward_embedded, build_by_default: false)
