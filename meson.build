project(
  'urlward',
  'cpp',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'cpp_std=c++20',
    'buildtype=release',
    'b_ndebug=if-release',
    'b_pie=true',
    'default_library=both',
    'warning_level=3',
    # Many files to one compiler run take less than half the time.
    'unity=on',
    'unity_size=32',
    'pkgconfig.relocatable=true',
  ],
)

cpp = meson.get_compiler('cpp')
add_project_arguments(
  cpp.get_supported_arguments('-Wconversion', '-Wsign-conversion', '-Wshadow', '-Wold-style-cast'),
  language: 'cpp',
)

if cpp.get_id() == 'gcc' and cpp.version().version_compare('<13')
  # False alarms on std::string's operator+: https://gcc.gnu.org/PR105329
  # With a precompiled header or more inlining, they come under the other names.
  add_project_arguments(
    '-Wno-restrict',
    '-Wno-stringop-overflow',
    '-Wno-stringop-overread',
    '-Wno-array-bounds',
    language: 'cpp',
  )
endif

# g++ would clear small structs with "rep stos", whose start costs as much as parsing a URL.
if cpp.get_id() == 'gcc'
  add_project_arguments(cpp.get_supported_arguments('-mstringop-strategy=libcall'), language: 'cpp')
endif

# Distributions and sanitizers choose these for themselves, in builds of other types.
if get_option('buildtype') == 'release'
  add_project_arguments(
    cpp.get_supported_arguments(
      '-fstack-protector-strong',
      '-fstack-clash-protection',
      '-fcf-protection=full',
      '-mbranch-protection=standard',
    ),
    '-U_FORTIFY_SOURCE',
    '-D_FORTIFY_SOURCE=2',
    language: 'cpp',
  )
  add_project_link_arguments(
    cpp.get_supported_link_arguments('-Wl,-z,relro', '-Wl,-z,now', '-Wl,-z,noexecstack'),
    language: 'cpp',
  )
endif

fs = import('fs')
python = find_program('python3')
icu = dependency('icu-uc', version: '>=72', include_type: 'system')
icu_spoof = dependency('icu-i18n', include_type: 'system')  # for building and testing only
libpsl = dependency('libpsl', include_type: 'system')
if get_option('prefer_static')
  # Debian's libpsl.pc does not name what the static library needs.
  libpsl = [libpsl, dependency('libidn2'), cpp.find_library('unistring', required: false)]
endif
threads = dependency('threads')
public_headers = include_directories('include')
precompiled = meson.current_source_dir() / 'tools/pch/standard.hpp'
if cpp.get_id() == 'clang'
  add_project_arguments('-fpch-instantiate-templates', language: 'cpp')
endif

install_subdir('include/urlward', install_dir: get_option('includedir'))
subdir('src')
subdir('packaging')

if get_option('python') != ''
  assert(get_option('fetch'), 'the Python module needs -Dfetch=true')
  subdir('src/python')
endif

if get_option('node') != ''
  subdir('src/node')
endif

tests = get_option('tests').disable_auto_if(meson.is_subproject())
tests = tests.require(get_option('fetch'), error_message: 'the tests need -Dfetch=true')
if get_option('tool') or tests.allowed()
  json = dependency(
    'nlohmann_json',
    include_type: 'system',
    required: get_option('tool') or tests.enabled(),
  )
endif
if get_option('tool')
  subdir('src/proxy')
  subdir('tools/cli')
  subdir('packaging/help')
endif
if tests.allowed()
  subdir('tests')
endif
if get_option('fuzzing_engine') != '' or (tests.enabled() and get_option('tool'))
  subdir('fuzz')
endif
if get_option('ada') != ''
  subdir('tools/benchmark')
endif
