project('example', 'c', 'cpp', default_options: ['c_std=c99', 'cpp_std=c++20'])

# The installed one, or else the one in subprojects/.
urlward = dependency('urlward', allow_fallback: true, default_options: ['tool=false'])
executable('lint-cpp', 'lint.cpp', dependencies: urlward)
executable('lint-c', 'lint.c', dependencies: urlward)

urlward_fetch = dependency('urlward-fetch', required: false)
if urlward_fetch.found()
  executable('fetch', 'fetch.c', dependencies: urlward_fetch)
endif
