#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <urlward/export.h>
#include <urlward/idna.hpp>
#include <urlward/limits.hpp>
#include <urlward/result.hpp>
#include <urlward/url.hpp>

namespace urlward {

struct parse_options {
  /// What a relative reference is resolved against. It has a scheme, and the same standard.
  std::optional<url_view> base{};
  urlward::limits limits{};
  /// When set, the URL Standard's non-fatal validation errors are appended to it.
  std::vector<error>* validation_errors = nullptr;
  /// The URL Standard: how a domain is converted. Any but the default departs from the standard.
  idna_profile idna = idna_profile::uts46;
  /// RFC 3986: accept a relative reference without a base, and keep it relative.
  bool reference = false;
  /// RFC 3986: accept a zone identifier (RFC 6874), as in `[fe80::1%25eth0]`.
  bool zone_id = false;
};

/// Reusable scratch space for parsing without allocation. Use one for each thread.
class URLWARD_API parser {
 public:
  explicit parser(urlward::standard which = urlward::standard::whatwg) noexcept
      : standard_(which) {}

  /// The view is valid while `text` and this parser live, until the next parse. It may be that
  /// parse's input or base. Bad input is an error, never an exception.
  result<url_view> parse(std::string_view text) &;
  result<url_view> parse(std::string_view text, const parse_options& options) &;

  /// A view of a temporary string would dangle.
  template <class String>
    requires std::same_as<std::remove_const_t<String>, std::string>
  void parse(String&& text, const parse_options& options = {}) & = delete;

 private:
  friend detail::access;

  urlward::standard standard_;
  // Two, so that one can be written while the other holds the input or the base.
  std::array<std::string, 2> buffers_;
  // Room to add the missing "/" of an ordinary URL.
  std::array<char, 256> completed_{};
};

/// Parses into a URL that owns its text.
URLWARD_API result<url> parse(std::string_view text, standard which = standard::whatwg);
URLWARD_API result<url> parse(std::string_view text, standard which, const parse_options& options);

}  // namespace urlward
