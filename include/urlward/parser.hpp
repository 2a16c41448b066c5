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

/// Holds the options of one parse.
struct parse_options {
  /// A relative reference is resolved against this URL. It must have a scheme, and be of the same
  /// standard.
  std::optional<url_view> base{};
  urlward::limits limits{};
  /// If this is not null, the URL Standard's non-fatal validation errors are appended to it.
  std::vector<error>* validation_errors = nullptr;
  /// Under the URL Standard, a domain is converted by this profile. Any but the default departs
  /// from the standard.
  idna_profile idna = idna_profile::uts46;
  /// Under RFC 3986, this accepts a relative reference without a base, and keeps it relative.
  bool reference = false;
  /// Under RFC 3986, this accepts a zone identifier (RFC 6874), as in `[fe80::1%25eth0]`.
  bool zone_id = false;
};

/// Parses URLs without allocation, by reusing its buffers. Use one for each thread.
class URLWARD_API parser {
 public:
  /// Makes a parser for that standard.
  explicit parser(urlward::standard which = urlward::standard::whatwg) noexcept
      : standard_(which) {}

  /// Parses a URL. The view is valid while `text` and this parser live, until the next parse, whose
  /// input or base it may be. Bad input gives an error, never an exception.
  result<url_view> parse(std::string_view text) &;
  result<url_view> parse(std::string_view text, const parse_options& options) &;

  /// This overload is deleted, because a view of a temporary string would dangle.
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
