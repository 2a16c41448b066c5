#include <algorithm>

#include "idna/mapping.hpp"
#include "lint/rule.hpp"

namespace urlward::lint {
namespace {

/// How a valid IPv4 address differs from four decimal numbers.
std::optional<std::string_view> find_form(std::string_view address) {
  if (address.ends_with('.')) address.remove_suffix(1);
  for (const std::string_view part : text::split{address, '.'}) {
    if (part.starts_with("0x")) return "in hexadecimal";
    if (part.size() > 1 && part.front() == '0') return "with a leading 0, which makes a part octal";
  }
  const auto dots = std::ranges::count(address, '.');
  if (dots == 3) return std::nullopt;
  return dots == 0 ? "as one number" : "with fewer than four parts";
}

void check_disguised_ip(const context& url, reporter& report) {
  const std::optional<std::string_view> written = url.written(url_part::host);
  const std::optional<host_view>& host = url.host();
  if (!written || !host || host->kind != host_kind::ipv4) return;
  if (const std::optional<std::string_view> form = find_form(idna::map(url.decoded_host()))) {
    report.add(*written, text::concat("this is an IPv4 address ", *form, url.destination()));
  }
}

}  // namespace

constinit const rule disguised_ip{
    {.name = "disguised-ip",
     .severity = severity::error,
     .summary = "An IPv4 address in octal, hexadecimal, short or one-number form.",
     .explanation = "Browsers and most resolvers accept these old forms, which get past filters "
                    "that look for a dotted quad. Some clients read a leading zero as decimal, and "
                    "reach another address.",
     .bad_example = "http://0x7f.1/",
     .good_example = "http://192.0.2.7/"},
    check_disguised_ip,
    url_class::irregular,
    category::deception};

}  // namespace urlward::lint
