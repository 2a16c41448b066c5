# Only the command links this, and it uses Boost's headers alone.
boost = dependency('boost', version: '>=1.81', include_type: 'system', required: get_option('proxy'))
proxy_sources = files(
  'body.cpp',
  'connection.cpp',
  'ending.cpp',
  'message.cpp',
  'peer.cpp',
  'relay.cpp',
  'replies.cpp',
  'request_check.cpp',
  'server.cpp',
  'tunnel.cpp',
)
proxy_dep = declare_dependency(
  link_with: static_library(
    'urlward-proxy',
    boost.found() ? proxy_sources : 'without_boost.cpp',
    cpp_args: [
      # With this, Asio reports an error only through its argument, and returns no copy to ignore.
      '-DBOOST_ASIO_NO_DEPRECATED',
      # In a unity build, g++ warns of every coroutine whose frame holds a lambda.
      cpp.get_supported_arguments('-Wno-subobject-linkage'),
    ],
    include_directories: private_headers,
    dependencies: [urlward_embedded, boost],
  ),
  dependencies: urlward_embedded,
)
