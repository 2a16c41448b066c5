# The one list of rules, in the order in which they run. Each is defined in rules/NAME.cpp.
rules = [
  'invalid_url',
  'missing_scheme',
  'ambiguous_host',
  'disguised_host',
  'disguised_ip',
  'deceptive_userinfo',
  'hidden_character',
  'dangerous_scheme',
  'invalid_punycode',
  'fake_delimiter',
  'lookalike_host',
  'mixed_script',
  'unusual_character',
  'unlikely_spelling',
  'idna_deviation',
  'ascii_lookalike',
  'typosquat',
  'embedded_domain',
  'brand_in_host',
  'credentials',
  'hsts_downgrade',
  'insecure_download',
  'hidden_traversal',
  'encoded_control',
  'invalid_dns_name',
  'misleading_link',
  'mistyped_link',
  'private_address',
  'not_rfc3986',
  'not_idna2008',
  'tracking_parameter',
]

rule_lines = []
foreach rule : rules
  sources += files('rules' / rule + '.cpp')
  rule_lines += 'URLWARD_RULE(@0@)'.format(rule)
endforeach
configure_file(
  input: 'rule_list.inc.in',
  output: 'rule_list.inc',
  configuration: {'RULES': ' '.join(rule_lines)},
)

sources += files(
  'context.cpp',
  'embedded.cpp',
  'explain.cpp',
  'fixes.cpp',
  'link_claims.cpp',
  'linter.cpp',
  'registry.cpp',
)
