#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <urlward/export.h>
#include <urlward/lists.hpp>
#include <urlward/parser.hpp>

namespace urlward {

/// Chooses how much of the Public Suffix List counts. `icann` leaves out its private section, in
/// which companies list names such as "github.io".
enum class suffix_list : std::uint8_t { all, icann };

class mapped_host;

/// Reads a bare host as the URL Standard reads that of an https URL. Pass it a URL's `host()`,
/// under any scheme or standard, to learn what would be contacted. Only `options.idna` and
/// `options.limits` are used.
URLWARD_API result<mapped_host> parse_host(std::string_view text,
                                           const parse_options& options = {});

/// Holds a host after decoding and mapping: what a client looks up or connects to, however it was
/// spelled. The views that it returns are valid until it is moved or destroyed.
class URLWARD_API mapped_host {
 public:
  /// Returns `domain`, `ipv4` or `ipv6`.
  [[nodiscard]] host_kind kind() const noexcept { return kind_; }
  /// Returns the host in ASCII, with Punycode for international labels and brackets around IPv6.
  [[nodiscard]] std::string_view ascii() const noexcept { return ascii_; }

  /// Returns the public suffix, such as "co.uk", as a piece of `ascii()` with any trailing dot. An
  /// address has none, and neither has a name with an empty label.
  [[nodiscard]] std::optional<std::string_view> suffix(suffix_list list = suffix_list::all,
                                                       const lists& data = {}) const;
  /// Returns the public suffix with the label before it, such as "example.co.uk", in the same way.
  [[nodiscard]] std::optional<std::string_view> registrable(suffix_list list = suffix_list::all,
                                                            const lists& data = {}) const;

 private:
  friend struct detail::access;
  friend result<mapped_host> parse_host(std::string_view text, const parse_options& options);

  mapped_host(host_kind kind, std::string ascii) : kind_(kind), ascii_(std::move(ascii)) {}

  host_kind kind_;
  std::string ascii_;
};

}  // namespace urlward
