gtest = dependency('gtest', include_type: 'system', required: tests)
if not gtest.found() or not json.found()
  subdir_done()
endif

add_languages('c', native: false)
source_root = meson.project_source_root()
address_sanitizer = get_option('b_sanitize').contains('address')

test_arguments = [
  '-Wno-missing-field-initializers',  # the C API's options are meant to be left out
  '-DURLWARD_CORPUS="@0@"'.format(source_root / 'corpus'),
  '-DURLWARD_SUITES="@0@"'.format(source_root / get_option('suites')),
]
if address_sanitizer
  test_arguments += '-DURLWARD_ADDRESS_SANITIZER'
endif
# Tests take longer to compile than to run.
test_options = ['optimization=1']
test_dependencies = [
  urlward_embedded,
  gtest,
  icu_spoof,
  json,
  declare_dependency(
    compile_args: test_arguments,
    include_directories: [private_headers, include_directories('.')],
  ),
]

support = static_library(
  'test-support',
  'support/data.cpp',
  'support/generator.cpp',
  'support/main.cpp',
  dependencies: test_dependencies,
  override_options: test_options,
)

unit_tests = executable(
  'unit-tests',
  'c/api_test.cpp',
  'c/policy_test.cpp',
  'config/config_test.cpp',
  'domain/rates_test.cpp',
  'domain/scripts_test.cpp',
  'domain/suffix_test.cpp',
  'extract/extract_test.cpp',
  'fetch/ftp_replies_test.cpp',
  'idna/profiles_test.cpp',
  'idna/uts46_test.cpp',
  'io/io_test.cpp',
  'ip/ip_test.cpp',
  'lint/linter_test.cpp',
  'policy/lists_test.cpp',
  'policy/outgoing_test.cpp',
  'policy/policy_test.cpp',
  'policy/settings_test.cpp',
  'rewrite/normalizer_test.cpp',
  'text/text_test.cpp',
  'url/edit_test.cpp',
  'url/fast_path_test.cpp',
  'url/normalize_test.cpp',
  'url/parser_test.cpp',
  'url/rfc3986_test.cpp',
  'url/url_test.cpp',
  'url/validation_errors_test.cpp',
  'url/wpt_test.cpp',
  custom_target(
    input: ['docs/extract_examples.py', source_root / 'docs/library.md', source_root / 'README.md'],
    output: 'manual_test.cpp',
    command: [python, '@INPUT@', '@OUTPUT@'],
  ),
  cpp_pch: precompiled,
  link_with: support,
  dependencies: [urlward_fetch_embedded, test_dependencies],
  override_options: test_options,
)
foreach name, filter : {
  'library': '-Suite.*:Corpus.*',
  'outside suites': 'Suite.*',
  'outside corpora': 'Corpus.*',
}
  test(name, unit_tests, args: '--gtest_filter=' + filter, protocol: 'gtest', timeout: 900)
endforeach

# Apart, so that ThreadSanitizer needs to build no more than these.
test(
  'sharing',
  executable(
    'sharing-test',
    'policy/sharing_test.cpp',
    'domain/hsts_test.cpp',
    link_with: support,
    dependencies: test_dependencies,
    override_options: test_options,
  ),
  protocol: 'gtest',
  timeout: 300,
)

# Sanitizers bring their own allocator, and copy every view on purpose.
if get_option('b_sanitize') == 'none'
  test(
    'allocation',
    executable(
      'allocation-test',
      'url/allocation_test.cpp',
      link_with: support,
      dependencies: test_dependencies,
      override_options: test_options,
    ),
    protocol: 'gtest',
  )
endif

if not get_option('tool')
  subdir_done()
endif

helpers = {
  'URLWARD': urlward_command,
  # It is loaded into curl and the proxies too, which have no sanitizer.
  'URLWARD_FAKE_RESOLVER': shared_module(
    'fake-resolver',
    'fetch/fake_resolver.cpp',
    dependencies: dependency('dl'),
    cpp_args: ['-fno-sanitize=all'] + cpp.get_supported_arguments(
      '-fno-sanitize-coverage=inline-8bit-counters,pc-table',
    ),
    link_args: '-fno-sanitize=all',
  ),
}
foreach name, source : {
  'c-client': 'fetch/c_client.cpp',
  'c-example': '../docs/examples/project/fetch.c',
  'many-requests': 'fetch/many_requests.cpp',
  'process-state': 'fetch/process_state.cpp',
  'own-handle': '../docs/examples/own_handle.cpp',
  'c-own-handle': '../docs/examples/own_handle.c',
  'page-start': '../docs/examples/page_start.cpp',
}
  program = executable(
    name,
    source,
    cpp_args: test_arguments,
    dependencies: urlward_fetch_embedded,
    link_language: 'cpp',
  )
  helpers += {'URLWARD_' + name.underscorify().to_upper(): program}
endforeach

helper_paths = {}
helper_targets = [urlward_transfer]
foreach variable, helper : helpers
  helper_paths += {variable: helper.full_path()}
  helper_targets += helper
endforeach

folders = {'fetch': python, 'cli': python, 'docs': python, 'spec': python}
if boost.found()
  folders += {'proxy': python}
endif
environment = environment(helper_paths)
if get_option('python') != ''
  folders += {'python': interpreter}
  helper_targets += python_package
  environment.prepend('PYTHONPATH', python_path)
endif

foreach folder, program : folders
  test(
    folder,
    program,
    args: ['-B', '-m', 'unittest', 'discover', '--start-directory', folder, '--top-level-directory', '.'],
    env: environment,
    workdir: meson.current_source_dir(),
    depends: helper_targets,
    timeout: 900,
  )
endforeach
