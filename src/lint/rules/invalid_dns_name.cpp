#include "domain/names.hpp"
#include "idna/faults.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

/// This quick test clears most names whose bytes are known to be good.
bool has_sound_labels(const domain::marked_name& name) {
  const std::uint64_t label_starts = name.dots << 1U | 1U;
  return (label_starts & (name.dots | name.hyphens)) == 0 && !name.text.ends_with('.');
}

void check_invalid_dns_name(const context& url, reporter& report) {
  // The fast path has already checked the bytes of an ordinary URL's host.
  const bool has_good_bytes = url.kind() < url_class::irregular;
  if ((has_good_bytes && has_sound_labels(url.marked_name())) || url.domain_name().empty()) return;
  std::string_view name = url.marked_name().text;
  // A certificate or a zone names all of a domain's subdomains in this way.
  if (url.is_bare_host() && name.starts_with("*.") && name.find('.', 2) != text::npos)
    name.remove_prefix(2);
  const auto add = [&](std::string_view piece, std::string_view what) {
    report.add(url.written_piece(piece), text::concat(what, url.destination()));
  };
  const std::size_t odd = has_good_bytes ? name.size() : text::dns_bytes.skip(name);
  // Resolvers refuse these, and a shell or curl's --resolve would give them a meaning.
  if (odd < name.size()) {
    add(name.substr(odd, 1), "no host name holds " + text::describe_first(name.substr(odd)));
  } else if (name.starts_with('-')) {
    add(name.substr(0, 1), "no host name starts with '-'");
  } else if (name.size() > idna::longest_dns_name) {
    add(name, "the name is longer than the 253 bytes that DNS allows");
  } else if (domain::has_empty_label(name)) {
    const std::size_t dots = name.find("..");
    add(dots == text::npos ? url.domain_name() : name.substr(dots, 2),
        "the name has an empty label");
  } else if (name.size() > idna::longest_dns_label) {
    for (const std::string_view label : text::split{name, '.'}) {
      if (label.size() > idna::longest_dns_label)
        add(label, "this label is longer than the 63 bytes that DNS allows");
    }
  }
}

}  // namespace

constinit const rule invalid_dns_name{
    {.name = "invalid-dns-name",
     .severity = severity::warning,
     .summary = "The host is not a name that DNS can look up.",
     .explanation = "Such a name fails in most clients, and is shortened or tidied into another "
                    "name by some. In ASCII form a name holds letters, digits, '-' and '_', has no "
                    "empty label, and does not start with '-'. A label may have 63 bytes and a "
                    "name 253. One trailing dot is fine, and so is a wildcard such as "
                    "*.example.com in 'urlward host'.",
     .bad_example = "https://a..example/",
     .good_example = "https://a.example./"},
    check_invalid_dns_name,
    url_class::ordinary,
    category::malformed};

}  // namespace urlward::lint
