#include "lint/context.hpp"

#include <urlward/address.hpp>

#include <algorithm>

#include "idna/faults.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "idna/stable.hpp"
#include "ip/ipv4.hpp"
#include "ip/ranges.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"
#include "url/access.hpp"
#include "url/fast_path/fast_path.hpp"
#include "url/host.hpp"
#include "url/scheme_use.hpp"
#include "url/whatwg/components.hpp"

namespace urlward::lint {

using detail::access;
using whatwg::without_tabs_and_newlines;

context::context(std::string_view text, const parse_options& options, const lint_data& data,
                 form input_form)
    : text_(text), options_(options), data_(data), form_(input_form) {
  const bool ordinary = input_form == whole_url ? read_ordinary() : read_bare_host();
  if (input_form == whole_url) {
    if (!ordinary) read_general();
    find_host();
  }
  marked_name_ = domain::marked_name{domain_name()};
  const bool may_have_ace_label = (marked_name_.hyphens & marked_name_.hyphens >> 1U) != 0;
  if (may_have_ace_label && idna::has_ace_label(domain_name())) name_.emplace(domain_name());
  if (ordinary && name_) {
    kind_ = url_class::punycode;
  } else if (ordinary) {
    kind_ = text::has_any<'%', ';', '\\'>(text) ? url_class::escaped : url_class::ordinary;
  } else {
    const std::string_view host = written(url_part::host).value_or("");
    stable_host_ = host == domain_name() || (host_ && idna::is_stable_name(host));
  }
}

/// Returns whether the host would be that of an ordinary URL.
bool context::read_bare_host() {
  sources_.emplace()[url_part::host] = text::span_of(text_, text_);
  if (options_.idna == idna_profile::uts46 && !text_.empty() && text::dns_bytes.covers(text_) &&
      !ip::ends_in_number(text_)) {
    host_ = {host_kind::domain, text_};
    return true;
  }
  text::diagnostics report{text_};
  if (const auto kind = append_bare_host(remapped_host_, text_, options_, report)) {
    host_ = {*kind, remapped_host_};
  } else {
    failure_ = report.take_failure();
  }
  return false;
}

bool context::read_ordinary() {
  url_view& url = url_.emplace(access{});
  access::href(url) = text_;
  detail::layout& layout = access::layout_of(url);
  // The "/" for an empty path is not added, which saves a copy and matters to no rule.
  if (fast_path::ordinary_url<standard::whatwg>(text_, layout) == fast_path::outcome::declined) {
    url_.reset();
    return false;
  }
  return true;
}

void context::read_general() {
  scheme_ = find_scheme_use(text_, options_.base.has_value());
  if (scheme_ == scheme_use::missing_with_host) return;
  detail::layout layout;
  failure_ = whatwg::parse(text_, options_, href_, layout, {assumes_https(), &sources_.emplace()});
  if (!failure_) url_ = access::view(href_, layout);
}

void context::find_host() {
  if (!url_) {
    map_host(without_tabs_and_newlines(written(url_part::host).value_or("")));
    return;
  }
  const host_kind kind = url_->host_kind().value_or(host_kind::empty);
  if (kind == host_kind::opaque) {
    map_host(url_->host().value_or(""));
  } else if (kind != host_kind::empty) {
    host_ = {kind, url_->host().value_or("")};
  }
}

void context::map_host(std::string_view written) {
  if (written.empty()) return;
  text::diagnostics ignored{written};
  if (const auto kind = append_host(remapped_host_, written, options_, ignored)) {
    host_ = {*kind, remapped_host_};
  }
}

bool context::is_special() const {
  return !url_ || urlward::is_special(type_of(url_->scheme().value_or("")));
}

std::optional<std::uint16_t> context::port() const {
  if (!url_) return std::nullopt;
  const std::optional<std::string_view> port = url_->port();
  if (!port) return default_port(type_of(url_->scheme().value_or("")));
  text::diagnostics ignored{*port};
  return whatwg::parse_port(*port, ignored);
}

std::string_view context::written_label(std::size_t index) const {
  const std::string_view host = written(url_part::host).value_or(text_);
  // An escape may hide a dot, and a host from the base is not in the text at all.
  if (!written(url_part::host) || host.find('%') != text::npos) return host;
  const std::vector<std::string_view> labels = idna::written_labels(host);
  return index < labels.size() ? labels[index] : host;
}

std::string_view context::written_label(const domain::label& label) const {
  return written_label(static_cast<std::size_t>(&label - international_labels().data()));
}

std::string_view context::written_character(const domain::label& label, char32_t c) const {
  const std::string_view place = written_label(label);
  return text::is_ascii(place) || !written(url_part::host) ? place : idna::find_source(place, c);
}

std::string_view context::written_piece(std::string_view piece) const {
  const std::string_view name = domain_name();
  const std::string_view host = written(url_part::host).value_or(text_);
  const byte_span span = text::span_of(piece, name);
  if (text::equals_ignoring_case(host, name)) return text::slice(host, span);
  const auto label_at = [&](std::size_t at) {
    return text::span_of(
        written_label(static_cast<std::size_t>(std::ranges::count(name.substr(0, at), '.'))),
        text_);
  };
  return text::slice(text_, {label_at(span.start).start, label_at(span.end).end});
}

std::string context::decoded_host() const {
  return text::percent_decode(without_tabs_and_newlines(written(url_part::host).value_or("")));
}

std::string context::destination() const {
  return host_ ? "; the host contacted is " + text::excerpt(host_->ascii) : "";
}

std::string context::disputed_destination() const {
  if (!host_) return "";
  return text::concat(is_special() ? "; a browser's reading is " : "; one reading is ",
                      text::excerpt(host_->ascii));
}

bool context::has_public_host() const {
  if (!host_) return false;
  if (host_->kind != host_kind::domain) {
    const result<ip_address> address = parse_address(host_->ascii);
    return address && !ip::special_purpose(*address);
  }
  const std::string_view name = domain::without_root(host_->ascii);
  return !domain::is_local_name(name) && !domain::is_reserved_name(name) &&
         data_.names.suffixes().has_listed_suffix(name);
}

}  // namespace urlward::lint
