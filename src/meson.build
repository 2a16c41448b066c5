private_headers = include_directories('.')
md4c = dependency('md4c', include_type: 'system', static: false)
# As headers only: distributions have no static library, and a shared one slows every start.
toml = dependency('tomlplusplus', include_type: 'system').partial_dependency(includes: true)
library_dependencies = [
  icu,
  dependency('libidn2', include_type: 'system'),
  libpsl,
  dependency('re2', include_type: 'system'),
  md4c,
  threads,
  dependency('dl'),
  toml,
]

# Only its headers are used: extract/readers/mail/gmime.hpp says why.
gmime = dependency('gmime-3.0', version: '>=3.2.5', include_type: 'system', required: get_option('mail'))

subdir('tables')

sources = files(
  'c/explain.cpp',
  'c/lint.cpp',
  'c/normalizer.cpp',
  'c/policy.cpp',
  'c/url.cpp',
  'config/clients.cpp',
  'config/config.cpp',
  'config/policy_values.cpp',
  'config/settings.cpp',
  'config/toml.cpp',
  'config/value.cpp',
  'domain/homograph/ascii_lookalike.cpp',
  'domain/homograph/brands.cpp',
  'domain/homograph/characters.cpp',
  'domain/homograph/embedding.cpp',
  'domain/homograph/letter_model.cpp',
  'domain/homograph/lookalike.cpp',
  'domain/homograph/scripts.cpp',
  'domain/homograph/skeleton.cpp',
  'domain/homograph/spelling.cpp',
  'domain/homograph/typos.cpp',
  'domain/homograph/twin_filter.cpp',
  'domain/homograph/unicode_name.cpp',
  'domain/host.cpp',
  'domain/host_set.cpp',
  'domain/hsts/file.cpp',
  'domain/hsts/header.cpp',
  'domain/hsts/hsts.cpp',
  'domain/hsts/store.cpp',
  'domain/lists.cpp',
  'domain/name_index.cpp',
  'domain/suffix.cpp',
  'idna/context.cpp',
  'idna/deviation.cpp',
  'idna/faults.cpp',
  'idna/idna2008.cpp',
  'idna/mapping.cpp',
  'idna/profiles.cpp',
  'idna/punycode.cpp',
  'idna/stable.cpp',
  'idna/uts46.cpp',
  'io/atomic_file.cpp',
  'io/attributes.cpp',
  'io/descriptor.cpp',
  'io/encoding.cpp',
  'io/stored_file.cpp',
  'io/text_stream.cpp',
  'ip/address.cpp',
  'ip/ipv4.cpp',
  'ip/ipv6.cpp',
  'ip/network_set.cpp',
  'ip/ranges.cpp',
  'policy/addresses.cpp',
  'policy/compiled_policy.cpp',
  'policy/host_pattern.cpp',
  'policy/lists/adblock.cpp',
  'policy/lists/allowed_prefixes.cpp',
  'policy/lists/denied_prefixes.cpp',
  'policy/lists/dns_lists.cpp',
  'policy/lists/list_builder.cpp',
  'policy/lists/list_file.cpp',
  'policy/lists/url_list.cpp',
  'policy/lists/url_prefix.cpp',
  'policy/lookup.cpp',
  'policy/match_list.cpp',
  'policy/outgoing.cpp',
  'policy/outline.cpp',
  'policy/own_addresses.cpp',
  'policy/policy.cpp',
  'policy/policy_check.cpp',
  'policy/restrictions.cpp',
  'policy/safe_redirect.cpp',
  'policy/spellings.cpp',
  'policy/stated_targets.cpp',
  'rewrite/key_set.cpp',
  'rewrite/lookup_keys.cpp',
  'rewrite/normalizer.cpp',
  'rewrite/page_keys.cpp',
  'rewrite/reading.cpp',
  'rewrite/rewriter.cpp',
  'rewrite/safe_browsing.cpp',
  'rewrite/surt.cpp',
  'rewrite/url_template.cpp',
  'text/base64.cpp',
  'text/cells.cpp',
  'text/character_table.cpp',
  'text/describe.cpp',
  'text/diagnostics.cpp',
  'text/error.cpp',
  'text/icu.cpp',
  'text/lines.cpp',
  'text/option.cpp',
  'text/percent.cpp',
  'text/regex.cpp',
  'text/secrets/access_token.cpp',
  'text/secrets/password.cpp',
  'text/secrets/secrets.cpp',
  'text/secrets/webhooks.cpp',
  'text/unicode.cpp',
  'text/utf8.cpp',
  'url/defang.cpp',
  'url/draft.cpp',
  'url/edit.cpp',
  'url/fast_path/avx2.cpp',
  'url/fast_path/avx512.cpp',
  'url/fast_path/neon.cpp',
  'url/fast_path/portable.cpp',
  'url/fast_path/ssse3.cpp',
  'url/host.cpp',
  'url/input.cpp',
  'url/normalize.cpp',
  'url/pairs.cpp',
  'url/parser.cpp',
  'url/parts.cpp',
  'url/profile.cpp',
  'url/query.cpp',
  'url/rfc3986/parse.cpp',
  'url/rfc3986/resolve.cpp',
  'url/scheme_use.cpp',
  'url/tidy.cpp',
  'url/url.cpp',
  'url/whatwg/components.cpp',
  'url/whatwg/parse.cpp',
  'url/whatwg/path.cpp',
  'url/whatwg/setters.cpp',
  'url/wrappers/encodings.cpp',
  'url/wrappers/services.cpp',
  'url/wrappers/unwrap.cpp',
  'version.cpp',
)
subdir('lint')

document_sources = files(
  'c/extract.cpp',
  'extract/document.cpp',
  'extract/downloads.cpp',
  'extract/escapes.cpp',
  'extract/extract.cpp',
  'extract/file_kind.cpp',
  'extract/filter.cpp',
  'extract/fixes.cpp',
  'extract/paths.cpp',
  'extract/positions.cpp',
  'extract/readers/asciidoc.cpp',
  'extract/readers/code.cpp',
  'extract/readers/html.cpp',
  'extract/readers/html_attributes.cpp',
  'extract/readers/html_elements.cpp',
  'extract/readers/html_tokenizer.cpp',
  'extract/readers/json.cpp',
  'extract/readers/latex.cpp',
  'extract/readers/link_text.cpp',
  'extract/readers/mail/mail.cpp',
  'extract/readers/mail/mail_text.cpp',
  'extract/readers/markdown.cpp',
  'extract/readers/page.cpp',
  'extract/readers/quoted_links.cpp',
  'extract/readers/restructured_text.cpp',
  'extract/readers/rtf.cpp',
  'extract/readers/table.cpp',
  'extract/readers/yaml.cpp',
  'extract/regions.cpp',
  'extract/sample_secrets.cpp',
  'extract/scan_file.cpp',
  'extract/search/bare_hosts.cpp',
  'extract/search/boundary.cpp',
  'extract/search/characters.cpp',
  'extract/search/defanged.cpp',
  'extract/search/extent.cpp',
  'extract/search/mistyped.cpp',
  'extract/search/placed_hosts.cpp',
  'extract/search/placeholder.cpp',
  'extract/search/running_text.cpp',
  'extract/search/search.cpp',
  'extract/search/url_match.cpp',
  'extract/suppressions.cpp',
  'extract/url_use.cpp',
)

# A target of its own keeps GMime, which is not linked, out of the pkg-config file.
mime_sources = gmime.found() ? ['gmime.cpp', 'mime.cpp'] : ['without_gmime.cpp']
mime_files = []
foreach name : mime_sources
  mime_files += files('extract/readers/mail' / name)
endforeach
mime_parser = static_library(
  'mime-parser',
  mime_files,
  include_directories: public_headers,
  dependencies: [icu, gmime.partial_dependency(compile_args: true, includes: true)],
  gnu_symbol_visibility: 'inlineshidden',
)

version_macro = '-DURLWARD_VERSION="@0@"'.format(meson.project_version())
# The number in the soname. It changes only if programs that were linked before would break.
abi_version = '1'
exports = meson.current_source_dir() / 'exports.map'
exports_only = cpp.get_supported_link_arguments('-Wl,--version-script=' + exports)
# g++ limits inlining in a large file, which in a unity build would cost a fifth of the speed.
inlining = cpp.get_id() == 'gcc' ? ['--param=inline-unit-growth=150'] : []

# In objects of their own, the readers of documents stay out of a static program that needs none.
document_readers = static_library(
  'document-readers',
  document_sources,
  generated,
  cpp_args: inlining,
  cpp_pch: precompiled,
  include_directories: [public_headers, tables],
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'inlineshidden',
)

liburlward = library(
  'urlward',
  sources,
  generated,
  built_in_lists,
  cpp_args: [version_macro, inlining],
  cpp_pch: precompiled,
  include_directories: [public_headers, tables],
  dependencies: library_dependencies,
  objects: [
    mime_parser.extract_all_objects(recursive: false),
    document_readers.extract_all_objects(recursive: false),
  ],
  gnu_symbol_visibility: 'inlineshidden',
  link_args: exports_only,
  link_depends: exports,
  version: meson.project_version(),
  soversion: abi_version,
  install: true,
)

urlward_dep = declare_dependency(link_with: liburlward, include_directories: public_headers)
meson.override_dependency('urlward', urlward_dep)

# The command, the tests and the benchmark hold the library's code themselves: the command then
# starts sooner and runs from any prefix, and tests can reach what the shared library hides.
urlward_embedded = declare_dependency(
  link_with: static_library(
    'urlward-embedded',
    objects: liburlward.extract_all_objects(recursive: true),
  ),
  include_directories: public_headers,
  dependencies: library_dependencies,
)

# Debian has no static md4c, and a linker fails on a library that it cannot find, needed or not.
has_static_md4c = cpp.find_library('md4c', static: true, required: false).found()
import('pkgconfig').generate(
  name: 'urlward',
  description: 'Says where a URL really goes, before anything fetches it',
  libraries: ['-L${libdir}', '-lurlward'],
  # libidn2 follows libpsl, which needs it but on Debian does not say so.
  requires_private: ['icu-uc >= 72', 'libpsl', 'libidn2', 're2'] + (has_static_md4c ? ['md4c'] : []),
  libraries_private: ['-lstdc++', '-lm', '-pthread'],  # a C compiler would not add them
)

subdir('fetch')
