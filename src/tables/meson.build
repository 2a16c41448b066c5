# Data in the form in which the library reads it, so that nothing is parsed at start-up. The
# generators in C++ run on the target, so a cross build needs an exe_wrapper.
generators = meson.project_source_root() / 'tools/generate'
lists = meson.project_source_root() / 'corpus/lists'
glyphs = meson.project_source_root() / 'corpus/glyphs'
spelling = meson.project_source_root() / 'corpus/spelling'
tables = include_directories('.')
generator_headers = [public_headers, private_headers, tables]
# They take longer to compile than to run.
generator_options = ['optimization=1']

preloads = custom_target(
  input: [generators / 'preload_list.py', lists / 'transport_security_state_static.json.xz'],
  output: 'hsts-preload.txt',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

named_lists = [
  ['hsts-preload', preloads],
  ['public-suffixes', files(lists / 'public_suffix_list.dat')],
  ['popular-domains', files(lists / 'popular-domains.txt')],
  ['link-wrappers', files(lists / 'link-wrappers.ini')],
]
generated = []
foreach list : [
  'uri-schemes',
  'tracking-parameters',
  'content-delivery',
  'hosting-services',
  'build-hosts',
  'xml-namespaces',
]
  named_lists += [list, files(lists / list + '.txt')]
  generated += custom_target(
    input: [generators / 'word_list.py', lists / list + '.txt'],
    output: list.underscorify() + '.inc',
    command: [python, '@INPUT@', '@OUTPUT@'],
  )
endforeach
generated += custom_target(
  input: [generators / 'list_notes.py', lists / '../README.md'],
  output: 'list_notes.inc',
  command: [python, '@INPUT@', named_lists, '@OUTPUT@'],
)

generated += custom_target(
  input: generators / 'html_entities.py',
  output: 'html_entities.inc',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

generated += custom_target(
  input: [generators / 'link_wrappers.py', lists / 'link-wrappers.ini'],
  output: 'link_wrappers.inc',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

generated += custom_target(
  input: [
    generators / 'letter_models.py',
    spelling / 'languages.ini',
    spelling / 'words.ini',
    spelling / 'letters.txt.xz',
  ],
  output: 'letter_models.inc',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

suffix_automaton = custom_target(
  input: lists / 'public_suffix_list.dat',
  output: 'public_suffixes.dafsa',
  command: [
    find_program('psl-make-dafsa'),
    '--output-format=binary',
    '--encoding=ascii',
    '@INPUT@',
    '@OUTPUT@',
  ],
)
public_suffixes = custom_target(
  input: [generators / 'embed.py', suffix_automaton],
  output: 'public_suffixes.inc',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

generator_support = static_library(
  'generator-support',
  '../idna/deviation.cpp',
  '../idna/mapping.cpp',
  '../idna/punycode.cpp',
  '../text/describe.cpp',
  '../text/icu.cpp',
  '../text/percent.cpp',
  '../text/secrets/access_token.cpp',
  '../text/secrets/password.cpp',
  '../text/secrets/secrets.cpp',
  '../text/secrets/webhooks.cpp',
  '../text/unicode.cpp',
  '../text/utf8.cpp',
  include_directories: generator_headers,
  dependencies: icu,
  override_options: generator_options,
)

character_table = custom_target(
  input: [glyphs / 'ascii-glyphs.txt', glyphs / 'han-variants.txt', glyphs / 'near-glyphs.txt'],
  output: 'character_table.inc',
  command: [
    executable(
      'character-table',
      generators / 'character_table.cpp',
      generators / 'confusables.cpp',
      generators / 'glyph_tables.cpp',
      link_with: generator_support,
      include_directories: generator_headers,
      dependencies: [icu, icu_spoof],
      override_options: generator_options,
    ),
    '@INPUT@',
    '@OUTPUT@',
  ],
)

built_in_lists = custom_target(
  input: [
    lists / 'popular-domains.txt',
    preloads,
    lists / 'public_suffix_list.dat',
    lists / 'build-hosts.txt',
  ],
  output: 'built_in_lists.cpp',
  command: [
    executable(
      'name-table',
      generators / 'name_table.cpp',
      '../domain/homograph/skeleton.cpp',
      '../domain/name_index.cpp',
      '../domain/suffix.cpp',
      '../domain/homograph/twin_filter.cpp',
      '../domain/homograph/unicode_name.cpp',
      '../text/character_table.cpp',
      character_table,
      public_suffixes,
      link_with: generator_support,
      include_directories: generator_headers,
      dependencies: [icu, libpsl],
      override_options: generator_options,
    ),
    '@INPUT@',
    '@OUTPUT@',
  ],
)

generated += [public_suffixes, character_table]
