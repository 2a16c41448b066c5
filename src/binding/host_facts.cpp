#include "binding/host_facts.hpp"

namespace urlward::binding {

result<host_facts> describe_host(const linter_setup& with, std::string_view text) {
  const result<mapped_host> host = parse_host(text);
  if (!host) return host.error();
  const std::string ascii{host->ascii()};
  const result<std::string> unicode = domain_to_unicode(ascii);
  return host_facts{
      .kind = host->kind(),
      .ascii = ascii,
      .unicode = unicode ? *unicode : ascii,
      .display = with.checker.display(*host),
      .suffix = std::optional<std::string>{host->suffix(suffix_list::all, with.data.lists)},
      .registrable =
          std::optional<std::string>{host->registrable(suffix_list::all, with.data.lists)},
      .idna2008 = static_cast<bool>(parse_host(ascii, {.idna = idna_profile::idna2008})),
      .hsts = has_hsts(*host, with.data.lists, with.data.hsts.get()),
      .findings = with.checker.lint_host(text)};
}

}  // namespace urlward::binding
