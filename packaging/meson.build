cmake_folder = get_option('libdir') / 'cmake/urlward'
to_prefix = []
foreach step : cmake_folder.split('/')
  to_prefix += '..'
endforeach
# An absolute folder cannot move with the prefix.
prefix = fs.is_absolute(cmake_folder) ? get_option('prefix') : '${CMAKE_CURRENT_LIST_DIR}' / '/'.join(to_prefix)

configure_file(
  input: 'urlwardConfig.cmake.in',
  output: '@BASENAME@',
  configuration: {
    'INCLUDES': prefix / get_option('includedir'),
    'IS_STATIC': get_option('default_library') == 'static' ? 'TRUE' : 'FALSE',
    'ABI_VERSION': abi_version,
  },
  format: 'cmake@',
  install_dir: cmake_folder,
  install_tag: 'devel',
)
configure_file(
  input: 'urlwardConfigVersion.cmake.in',
  output: '@BASENAME@',
  configuration: {'VERSION': meson.project_version()},
  format: 'cmake@',
  install_dir: cmake_folder,
  install_tag: 'devel',
)
