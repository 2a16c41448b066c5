#include "idna/profiles.hpp"

#include "idna/deviation.hpp"
#include "idna/idna2008.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "idna/stable.hpp"
#include "idna/uts46.hpp"
#include "text/describe.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward {
namespace idna {
namespace {

using text::concat;

fault too_long(std::string_view domain, const limits& limits) {
  return {domain,
          concat("the host needs IDNA, and is longer than the limit of ",
                 std::to_string(limits.idna_host), " bytes for such hosts"),
          errc::host_too_long};
}

std::optional<fault> append_uts46(std::string& out, std::string_view domain) {
  if (append_if_stable(out, domain)) return std::nullopt;
  const std::optional<std::string> ascii = to_ascii(domain);
  if (!ascii) return explain_refusal(domain);
  out += *ascii;
  return std::nullopt;
}

std::optional<fault> append_idna2003(std::string& out, std::string_view domain) {
  for (const std::string_view label : written_labels(domain)) {
    const std::optional<std::string> prepared = nameprep(label);
    if (!prepared) return label_fault(label, "is refused by Nameprep (IDNA2003)");
    out.append(encode_label(*prepared)) += '.';
  }
  out.pop_back();
  return std::nullopt;
}

/// IDNA2008 leaves such a name as it is. It is too short for a label to be too long.
bool is_plain_ascii_name(std::string_view domain) {
  constexpr static text::byte_set signs{"-."};
  const auto are_signs = [](char one, char next) {
    return signs.contains(one) && signs.contains(next);
  };
  constexpr static text::byte_set plain = text::dns_bytes.without("_");
  return !domain.empty() && domain.size() <= longest_dns_label && plain.covers(domain) &&
         !signs.contains(domain.front()) && !signs.contains(domain.back()) &&
         std::ranges::adjacent_find(domain, are_signs) == domain.end();
}

std::optional<fault> append_converted(std::string& out, std::string_view domain,
                                      idna_profile profile, const limits& limits) {
  if (profile != idna_profile::idna2008 && text::is_ascii(domain)) {
    text::append_lower(out, domain);
    return std::nullopt;
  }
  if (domain.size() > limits.idna_host) return too_long(domain, limits);
  if (const auto invalid = text::find_invalid_utf8(domain)) {
    return fault{*invalid, "the host is not UTF-8, once its escapes are decoded"};
  }
  if (is_plain_ascii_name(domain)) {
    out += domain;
    return std::nullopt;
  }
  if (profile == idna_profile::idna2008) return append_idna2008(out, domain);
  return profile == idna_profile::idna2003 ? append_idna2003(out, domain)
                                           : append_uts46(out, domain);
}

std::optional<fault> find_forbidden(std::string_view domain, std::string_view ascii) {
  if (ascii.empty())
    return fault{domain, "the host is empty, or has only characters that are ignored"};
  const std::size_t at = forbidden_in_domain.find(ascii);
  if (at == ascii.size()) return std::nullopt;
  const auto forbidden = static_cast<char32_t>(ascii[at]);
  // Lowering ASCII moves no byte.
  const std::string_view source =
      text::is_ascii(domain) && domain.size() == ascii.size() && domain[at] == ascii[at]
          ? domain.substr(at, 1)
          : find_source(domain, forbidden);
  fault found{source, concat("a host cannot hold ", text::describe(forbidden))};
  if (!text::is_ascii(source))
    found.message += concat(", which is what ", text::describe_first(source), " maps to");
  return found;
}

/// Says why a name that `append_ascii` accepts cannot be decoded, if it cannot.
std::optional<fault> check_decodable(std::string_view domain, std::string_view ascii, bool strict,
                                     const limits& limits) {
  if (text::is_ascii(domain) && has_ace_label(ascii)) {
    if (domain.size() > limits.idna_host) return too_long(domain, limits);
    if (!to_ascii(ascii)) return explain_refusal(domain);
  }
  return strict ? find_strict_fault(domain, ascii, dns_lengths::ignored) : std::nullopt;
}

error as_error(fault found, std::string_view domain) {
  return {found.code, text::span_of(found.place, domain), std::move(found.message)};
}

}  // namespace

std::optional<fault> append_ascii(std::string& out, std::string_view domain, idna_profile profile,
                                  const limits& limits) {
  const std::size_t start = out.size();
  if (auto found = append_converted(out, domain, profile, limits)) return found;
  const std::string_view ascii = std::string_view{out}.substr(start);
  if (auto found = find_forbidden(domain, ascii)) return found;
  return profile == idna_profile::uts46_strict ? find_strict_fault(domain, ascii) : std::nullopt;
}

}  // namespace idna

result<std::string> domain_to_ascii(std::string_view name, idna_profile profile,
                                    const limits& limits) {
  std::string ascii;
  if (auto found = idna::append_ascii(ascii, name, profile, limits)) {
    return idna::as_error(std::move(*found), name);
  }
  return ascii;
}

result<std::string> domain_to_unicode(std::string_view name, idna_profile profile,
                                      const limits& limits) {
  const bool strict = profile == idna_profile::uts46_strict;
  result<std::string> ascii = domain_to_ascii(name, strict ? idna_profile::uts46 : profile, limits);
  if (!ascii) return ascii;
  if (auto found = idna::check_decodable(name, *ascii, strict, limits)) {
    return idna::as_error(std::move(*found), name);
  }
  return idna::decode_name(*ascii);
}

}  // namespace urlward
