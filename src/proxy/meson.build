# Only the command links this. Of Boost it uses the headers alone.
boost = dependency('boost', version: '>=1.81', include_type: 'system', required: get_option('proxy'))
libcrypt = dependency('libxcrypt', required: boost.found())
proxy_sources = files(
  'admin.cpp',
  'admission.cpp',
  'body.cpp',
  'clients.cpp',
  'connection.cpp',
  'ending.cpp',
  'intercepted.cpp',
  'message.cpp',
  'metrics.cpp',
  'opening.cpp',
  'peer.cpp',
  'relay.cpp',
  'replies.cpp',
  'request_check.cpp',
  'screening.cpp',
  'server.cpp',
  'stand_ins.cpp',
  'tunnel.cpp',
  'upstream.cpp',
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
    link_with: fetch_offline,
    dependencies: [urlward_embedded, boost, libcrypt],
  ),
  dependencies: urlward_embedded,
)
