# With an engine these are fuzzers. Without one, each replays its seeds as a test.
engine = get_option('fuzzing_engine').split()
uriparser = dependency('liburiparser', include_type: 'system', static: false)
fuzz_dependencies = [
  # Unlike a RUNPATH, an RPATH serves GMime's own dependencies too.
  declare_dependency(link_args: '-Wl,--disable-new-dtags,-rpath,$ORIGIN/lib'),
  urlward_embedded,
  declare_dependency(include_directories: [private_headers, include_directories('.')]),
]
fuzz_options = engine == [] ? ['optimization=1'] : []
fuzz_support = static_library(
  'fuzz-support',
  engine == [] ? ['support.cpp', 'replay.cpp'] : 'support.cpp',
  dependencies: fuzz_dependencies,
  override_options: fuzz_options,
)
seeds = custom_target(
  input: 'unpack_seeds.py',
  output: 'seeds',
  command: [python, '@INPUT@', '@OUTPUT@'],
  depfile: 'seeds.d',
  build_by_default: true,
)

fuzz_targets = {
  'address': [],
  'c_api': [],
  'commands': command_code_dep,
  'edit': [],
  'form': command_code_dep,
  'ftp': declare_dependency(sources: files('../src/fetch/ftp_replies.cpp')),
  'hsts': [],
  'idna': [],
  'lint': [],
  'lists': [],
  'normalize': [],
  'redirect': declare_dependency(sources: fetch_decisions, link_with: fetch_offline),
  'rfc3986': uriparser,
  'scan': [],
  'unwrap': [],
  'whatwg': [],
}
foreach reader : [
  'asciidoc',
  'code',
  'html',
  'json',
  'latex',
  'markdown',
  'quoted_links',
  'restructured_text',
  'rtf',
  'table',
  'yaml',
]
  fuzz_targets += {reader: []}
endforeach
if gmime.found()
  fuzz_targets += {'mail': []}
endif
if boost.found()
  fuzz_targets += {'dns': proxy_dep, 'opening': proxy_dep, 'proxy': proxy_dep}
endif

foreach name, needs : fuzz_targets
  fuzzer = executable(
    'fuzz-' + name,
    'targets' / name + '.cpp',
    link_whole: fuzz_support,
    link_args: engine,
    dependencies: [fuzz_dependencies, needs],
    override_options: fuzz_options,
  )
  if engine == []
    test(name + ' seeds', fuzzer, args: seeds.full_path() / name, depends: seeds, timeout: 300)
  endif
endforeach
