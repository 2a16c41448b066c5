#include "policy/lists/dns_lists.hpp"

#include "domain/names.hpp"
#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward {
namespace {

using domain::scope;
using text::is_listed;
using text::npos;

constexpr line_fault no_domain = "it names no domain";

/// Returns the network of an owner such as "24.0.2.0.192" or "48.zz.db8.2001", as text.
std::string rpz_network(std::string_view reversed) {
  const std::string_view length = domain::first_label(reversed);
  reversed = domain::parent_of(reversed);
  const bool is_ipv4 = std::ranges::count(reversed, '.') == 3 && reversed.find('z') == npos;
  std::string address;
  for (const std::string_view label : text::split{reversed, '.'}) {
    const bool is_joined = address.empty() || address.starts_with("::") || label == "zz";
    if (!is_joined) address.insert(0, is_ipv4 ? "." : ":");
    address.insert(0, label == "zz" ? "::" : label);
  }
  return text::concat(address, "/", length);
}

/// Takes the type of a record, after its optional time to live and class.
std::string_view take_record_type(std::string_view& rest) {
  std::string_view word = take_word(rest);
  for (int i = 0; i < 2 && (text::is_digit(text::byte_at(word, 0)) || is_listed(word, " in ")); ++i)
    word = take_word(rest);
  return word;
}

}  // namespace

std::optional<line_fault> add_dnsmasq_line(list_section& to, std::string_view word) {
  const std::size_t start = word.find("=/");
  const std::string_view option = word.substr(0, start);
  if (start == npos || !is_listed(option, " address local server ")) return std::nullopt;
  const std::string_view names = word.substr(start + 2);
  const std::size_t end = names.rfind('/');
  const std::string_view target = end == npos ? "" : names.substr(end + 1);
  // With a server after them, the names are resolved as usual.
  const bool is_passed = option != "address" && !target.empty();
  if (is_passed && target != "#") return "it names a server to ask, and so blocks nothing";
  line_fault outcome;
  for (const std::string_view name : text::split{names.substr(0, end), '/'}) {
    domain::scoped_name entry = split_pattern(name);
    if (entry.scope == scope::name) entry.scope = scope::both;
    if (!(is_passed ? to.pass_name(entry) : to.add_name(entry))) outcome = no_domain;
  }
  return outcome;
}

std::optional<line_fault> add_unbound_line(list_section& to, std::string_view first,
                                           std::string_view rest) {
  if (first == "server:" && (rest.empty() || rest.starts_with('#'))) return line_fault{};
  if (!first.starts_with("local-zone:") && !first.starts_with("local-data:")) return std::nullopt;
  constexpr static text::byte_set quotes{"\"'"};
  const std::string_view joined = first.substr(first.find(':') + 1);
  const std::string_view name = text::trim(joined.empty() ? take_word(rest) : joined, quotes);
  if (first.starts_with("local-data:"))
    return to.add_name({name, scope::name}) ? line_fault{} : no_domain;
  const std::string_view type = text::trim(take_word(rest), quotes);
  if (is_listed(type, " transparent typetransparent always_transparent inform nodefault noview "))
    return to.pass_name({name, scope::both}) ? line_fault{} : no_domain;
  if (!is_listed(type,
                 " static deny refuse redirect inform_deny inform_redirect always_deny "
                 "always_nodata always_null always_nxdomain always_refuse "))
    return "it is not known whether this type of zone blocks its names";
  return to.add_name({name, scope::both}) ? line_fault{} : no_domain;
}

std::string rpz_reader::whole_name(std::string_view owner) const {
  if (owner == "@") return origin_;
  if (owner.ends_with('.') || origin_.empty()) return text::lowered(domain::without_root(owner));
  return text::concat(text::lowered(owner), ".", origin_);
}

std::optional<line_fault> rpz_reader::add_line(list_section& to, std::string_view line) {
  std::string_view rest = text::trim(line.substr(0, line.find(';')), text::blanks);
  const bool closes = rest.find(')') != npos;
  if (soa_lines_left_ > 0) {
    soa_lines_left_ = closes ? 0 : soa_lines_left_ - 1;
    return line_fault{};
  }
  if (!text::blanks.any_in(rest)) return std::nullopt;
  constexpr std::string_view types = " cname a aaaa soa ns txt ";
  std::string_view without_owner = rest;
  const std::string_view owner = take_word(rest);
  if (is_listed(owner, " $ttl $origin ")) {
    if (is_listed(owner, " $origin ")) origin_ = whole_name(take_word(rest));
    if (zone_.empty()) zone_ = origin_;
    return line_fault{};
  }
  const std::string_view type = take_record_type(rest);
  if (!is_listed(type, types) || rest.empty()) {
    // Such a record belongs to the owner above it, which is listed already.
    const bool is_record = has_records_ && is_listed(take_record_type(without_owner), types) &&
                           !text::blanks.any_in(without_owner);
    return is_record ? std::optional{line_fault{}} : std::nullopt;
  }
  has_records_ = true;
  if (is_listed(type, " soa ")) {
    zone_ = whole_name(owner);
    // Its seven fields and the closing parenthesis may each have a line.
    if (rest.find('(') != npos && !closes) soa_lines_left_ = 8;
  }
  if (is_listed(type, " soa ns txt ") || whole_name(owner) == zone_) return line_fault{};
  // Without this, a sentence such as "Not a list" would be an address record.
  if (!is_listed(type, " cname ") && !parse_address(rest)) return std::nullopt;
  return add_record(to, owner, rest);
}

line_fault rpz_reader::add_record(list_section& to, std::string_view owner,
                                  std::string_view target) const {
  const std::string whole = whole_name(owner);
  std::string_view name = whole;
  if (!zone_.empty() && domain::is_within(name, zone_)) name.remove_suffix(zone_.size() + 1);
  const std::string_view trigger = domain::last_labels(name, 1);
  const bool is_passed = is_listed(target, " rpz-passthru. rpz-tcp-only. ");
  if (trigger == "rpz-ip" && !is_passed) {
    return to.add_network(rpz_network(name.substr(0, name.rfind('.'))))
               ? line_fault{}
               : "it names no valid network";
  }
  if (trigger.starts_with("rpz-")) return "this kind of RPZ rule cannot be applied to a URL";
  const domain::scoped_name entry = split_pattern(name);
  const bool is_taken = is_passed ? to.pass_name(entry) : to.add_name(entry);
  return is_taken ? line_fault{} : no_domain;
}

}  // namespace urlward
