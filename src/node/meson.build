modules = get_option('node')
node_api = declare_dependency(
  compile_args: [
    ['-isystem', modules / 'node-api-headers/include', '-isystem', modules / 'node-addon-api'],
    ['-DNAPI_VERSION=9', '-DNAPI_CPP_EXCEPTIONS', '-DNODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS'],
  ],
)

shared_module(
  'urlward',
  'addon.cpp',
  'convert.cpp',
  'lookup.cpp',
  'policy.cpp',
  'settings.cpp',
  'url.cpp',
  name_prefix: '',
  name_suffix: 'node',
  cpp_pch: precompiled,
  include_directories: private_headers,
  dependencies: [node_api, urlward_embedded],
  gnu_symbol_visibility: 'inlineshidden',
  # Node unloads an addon when a worker ends, but a look-up's thread may still be running its code.
  link_args: ['-Wl,--exclude-libs,ALL', '-Wl,-z,nodelete'],
)

custom_target(
  output: 'settings.ts',
  command: executable(
    'node-settings',
    meson.project_source_root() / 'tools/generate/node_settings.cpp',
    include_directories: private_headers,
    dependencies: urlward_embedded,
  ),
  capture: true,
  build_by_default: true,
)
