command_dependencies = [
  proxy_dep,
  declare_dependency(include_directories: private_headers),
  json,
  dependency('CLI11', include_type: 'system'),
]

# Only its headers are used here: files/gmime.hpp says why.
gmime = dependency('gmime-3.0', version: '>=3.2.5', include_type: 'system', required: get_option('mail'))
mime_parser = ['files/gmime.cpp', 'files/mail_text.cpp', 'files/mime.cpp']

command_code = static_library(
  'urlward-command',
  'commands/check.cpp',
  'commands/data.cpp',
  'commands/explain.cpp',
  'commands/fetch.cpp',
  'commands/host.cpp',
  'commands/lint.cpp',
  'commands/match.cpp',
  'commands/normalize.cpp',
  'commands/parse.cpp',
  'commands/proxy.cpp',
  'commands/rules.cpp',
  'commands/run.cpp',
  'commands/scan.cpp',
  'files/baseline.cpp',
  'files/diff.cpp',
  'files/editable_file.cpp',
  'files/file_scanner.cpp',
  'files/fixer.cpp',
  'files/gitignore.cpp',
  'files/glob.cpp',
  'files/mail.cpp',
  'files/skipped_files.cpp',
  'files/tracked_files.cpp',
  'files/walker.cpp',
  'input/input.cpp',
  'input/json_lines.cpp',
  'input/line_faults.cpp',
  'input/line_reader.cpp',
  'input/list_parser.cpp',
  'input/log_table.cpp',
  'input/row_parser.cpp',
  'input/table_layout.cpp',
  'input/table_reader.cpp',
  'input/upstream_list.cpp',
  'input/url_reader.cpp',
  'options/command_line.cpp',
  'options/connection.cpp',
  'options/form.cpp',
  'options/help.cpp',
  'options/proxy.cpp',
  'options/request.cpp',
  'options/settings.cpp',
  'options/static_resolver.cpp',
  'output/added_column.cpp',
  'output/annotations.cpp',
  'output/diagnostic.cpp',
  'output/excerpt.cpp',
  'output/explain_page.cpp',
  'output/finding_key.cpp',
  'output/hop_log.cpp',
  'output/json_writer.cpp',
  'output/output.cpp',
  'output/proxy_log.cpp',
  'output/records.cpp',
  'output/report.cpp',
  'output/terminal.cpp',
  'output/thread_pool.cpp',
  'process/guarded_child.cpp',
  'process/log_queue.cpp',
  'process/proxy_thread.cpp',
  'process/signals.cpp',
  gmime.found() ? mime_parser : 'files/without_gmime.cpp',
  cpp_args: inlining,
  cpp_pch: precompiled,
  link_with: fetch_offline,
  dependencies: [command_dependencies, gmime.partial_dependency(compile_args: true, includes: true)],
)

# This is for the fuzzers.
command_code_dep = declare_dependency(
  sources: files('without_libcurl.cpp'),
  link_with: command_code,
  include_directories: '.',
  dependencies: command_dependencies,
)

# transfer.hpp says why there are two.
urlward_command = executable(
  'urlward',
  'main.cpp',
  'without_libcurl.cpp',
  link_with: command_code,
  dependencies: command_dependencies,
  override_options: ['unity=off'],  # its twin takes one of its objects
  install: true,
  install_tag: 'bin',
)
if not get_option('fetch')
  subdir_done()
endif
urlward_transfer = executable(
  'urlward-transfer',
  'with_libcurl.cpp',
  objects: urlward_command.extract_objects('main.cpp'),
  link_with: command_code,
  dependencies: [urlward_fetch_embedded, command_dependencies],
  install: true,
  install_tag: 'bin',
)
