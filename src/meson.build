private_headers = include_directories('.')
library_dependencies = [
  icu,
  dependency('libidn2', include_type: 'system'),
  libpsl,
  dependency('re2', include_type: 'system'),
  threads,
  dependency('dl'),
  # As headers only: distributions have no static library, and a shared one slows every start.
  dependency('tomlplusplus', include_type: 'system').partial_dependency(includes: true),
]

subdir('tables')

sources = files(
  'c/lint.cpp',
  'c/policy.cpp',
  'c/url.cpp',
  'config/config.cpp',
  'config/policy_values.cpp',
  'config/settings.cpp',
  'config/toml.cpp',
  'config/value.cpp',
  'domain/homograph/ascii_lookalike.cpp',
  'domain/homograph/brands.cpp',
  'domain/homograph/characters.cpp',
  'domain/homograph/embedding.cpp',
  'domain/homograph/lookalike.cpp',
  'domain/homograph/scripts.cpp',
  'domain/homograph/skeleton.cpp',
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
  'extract/boundary.cpp',
  'extract/code_spans.cpp',
  'extract/document.cpp',
  'extract/escapes.cpp',
  'extract/extent.cpp',
  'extract/extract.cpp',
  'extract/fix_sites.cpp',
  'extract/link_text.cpp',
  'extract/links.cpp',
  'extract/placeholder.cpp',
  'extract/running_text.cpp',
  'extract/scan_file.cpp',
  'extract/search.cpp',
  'extract/syntax.cpp',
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
  'policy/match_list.cpp',
  'policy/own_addresses.cpp',
  'policy/policy.cpp',
  'policy/policy_check.cpp',
  'policy/prefix_set.cpp',
  'policy/resolver.cpp',
  'policy/restrictions.cpp',
  'policy/safe_redirect.cpp',
  'policy/spellings.cpp',
  'policy/url_list.cpp',
  'text/character_table.cpp',
  'text/describe.cpp',
  'text/diagnostics.cpp',
  'text/error.cpp',
  'text/icu.cpp',
  'text/lines.cpp',
  'text/password.cpp',
  'text/percent.cpp',
  'text/regex.cpp',
  'text/unicode.cpp',
  'text/utf8.cpp',
  'url/defang.cpp',
  'url/edit.cpp',
  'url/fast_path/avx2.cpp',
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
  'version.cpp',
)
subdir('lint')

version_macro = '-DURLWARD_VERSION="@0@"'.format(meson.project_version())
# The number in the soname. It changes only if programs that were linked before would break.
abi_version = '0'
exports = meson.current_source_dir() / 'exports.map'
exports_only = cpp.get_supported_link_arguments('-Wl,--version-script=' + exports)
liburlward = library(
  'urlward',
  sources,
  generated,
  cpp_args: version_macro,
  cpp_pch: precompiled,
  include_directories: [public_headers, tables],
  dependencies: library_dependencies,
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
    objects: liburlward.extract_all_objects(recursive: false),
  ),
  include_directories: public_headers,
  dependencies: library_dependencies,
)

import('pkgconfig').generate(
  liburlward,
  description: 'Says where a URL really goes, before anything fetches it',
  libraries_private: ['-lstdc++', '-lm'],  # a C compiler would not add them
)

subdir('fetch')
