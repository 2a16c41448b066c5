# meson-python names its own interpreter, which then wins over the option.
interpreter = import('python').find_installation(get_option('python'), modules: 'nanobind', pure: false)
nanobind_root = fs.parent(
  run_command(interpreter, '-m', 'nanobind', '--include_dir', check: true).stdout().strip(),
)
nanobind_headers = declare_dependency(
  # In a domain of its own, the module shares no types with other users of nanobind.
  compile_args: ['-isystem', nanobind_root / 'include', '-DNB_DOMAIN=urlward'],
  dependencies: interpreter.dependency(include_type: 'system'),
)
nanobind = declare_dependency(
  link_with: static_library(
    'nanobind',
    nanobind_root / 'src/nb_combined.cpp',
    cpp_args: ['-w', '-fno-strict-aliasing', '-isystem', nanobind_root / 'ext/robin_map/include'],
    dependencies: nanobind_headers,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  dependencies: nanobind_headers,
)
module_sources = files(
  'arrow/columns.cpp',
  'arrow/reader.cpp',
  'arrow/rows.cpp',
  'arrow/writer.cpp',
  'client.cpp',
  'convert.cpp',
  'explain.cpp',
  'lint.cpp',
  'module.cpp',
  'options.cpp',
  'policy.cpp',
  'request.cpp',
  'resolver.cpp',
  'settings.cpp',
  'url.cpp',
)

subdir('urlward')
