// What the command and the bindings ask of a linter, beyond its public API.
#pragma once

#include <urlward/lint.hpp>

namespace urlward::detail {

/// The facts that `urlward host` prints.
struct host_facts {
  mapped_host host;
  std::string unicode;
  std::string display;
  std::optional<std::string> suffix;
  std::optional<std::string> registrable;
  std::optional<std::string> imitates;
  bool idna2008;
  bool hsts;
};

/// Maps the host of a URL under any scheme or standard. Returns nothing if it is no name or
/// address.
inline std::optional<mapped_host> map_host(std::optional<std::string_view> host,
                                           const limits& bounds) {
  if (!host) return std::nullopt;
  result<mapped_host> mapped = parse_host(*host, {.limits = bounds});
  return mapped ? std::optional{*std::move(mapped)} : std::nullopt;
}

/// Describes the host by the linter's lists, HSTS store and protected names.
host_facts describe_host(const linter& checker, const mapped_host& host,
                         suffix_list list = suffix_list::all);

/// Returns the URL Standard's validation errors, each with its code as the rule. A fatal one comes
/// last, and has the severity `error`.
std::vector<finding> validate(std::string_view text, std::optional<url_view> base);

/// Makes the `invalid-url` finding for input that could not be given to the linter at all.
finding unreadable_url(const linter& checker, byte_span span, std::string message);

/// Whether the linter runs the rule, which may be one of the user's.
bool runs_rule(const linter& checker, std::string_view rule);

/// Fixes the URL until nothing is left to fix, and returns the number of fixes.
std::uint64_t fix_url(const linter& checker, std::string& url, bool unsafe_too);

}  // namespace urlward::detail
