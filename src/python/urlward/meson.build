# The package is whole in the build folder too, where the tests import it.
python_path = fs.parent(meson.current_build_dir())
package_files = files(
  '__init__.py',
  '_client.py',
  '_connection.py',
  '_core.pyi',
  '_errors.py',
  '_guard.py',
  '_linter.py',
  '_match_list.py',
  '_origin_pools.py',
  '_policy.py',
  '_records.py',
  '_redirects.py',
  '_request.py',
  '_settings.py',
  '_stream.py',
  'aiohttp.py',
  'arrow.py',
  'httpx.py',
  'py.typed',
  'requests.py',
  'urllib.py',
)
interpreter.install_sources(package_files, subdir: 'urlward', install_tag: 'python-runtime')

python_package = [
  interpreter.extension_module(
    '_core',
    module_sources,
    cpp_args: version_macro,
    include_directories: private_headers,
    dependencies: [nanobind, urlward_fetch_embedded],
    # Its copy of the library must not mix with another in the same process.
    link_args: '-Wl,--exclude-libs,ALL',
    subdir: 'urlward',
    install: true,
    install_tag: 'python-runtime',
  ),
]
python_package += custom_target(
  output: '_keywords.pyi',
  command: executable(
    'python-keywords',
    meson.project_source_root() / 'tools/generate/python_keywords.cpp',
    include_directories: private_headers,
    dependencies: urlward_fetch_embedded,
  ),
  capture: true,
  install: true,
  install_dir: interpreter.get_install_dir(subdir: 'urlward'),
  install_tag: 'python-runtime',
)
foreach each : package_files
  python_package += fs.copyfile(each)
endforeach
