#include "url/input.hpp"

#include "text/describe.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward {

error too_long(const limits& limits) {
  const auto limit = static_cast<std::uint32_t>(length_limit(limits));
  return {errc::url_too_long,
          {limit, limit + 1},
          text::concat("the URL is longer than the limit of ", std::to_string(limit), " bytes")};
}

std::optional<error> check_request(std::string_view input, standard which,
                                   const parse_options& options) {
  if (is_sound_request(input, which, options)) return std::nullopt;
  if (!options.base || input.size() > length_limit(options.limits)) return too_long(options.limits);
  if (options.base->standard() != which) {
    return error{errc::invalid_base, {}, "the base URL was parsed under the other standard"};
  }
  if (!options.base->scheme()) return error{errc::invalid_base, {}, "the base URL has no scheme"};
  return error{errc::invalid_base, {}, "the base URL is too long"};
}

bool check_utf8(std::string_view input, text::diagnostics& report) {
  const std::optional<std::string_view> invalid = text::find_invalid_utf8(input);
  if (!invalid) return true;
  // An encoded surrogate gets its own message, since strings in Python, Java and JavaScript can
  // hold one.
  const std::string_view next = input.substr(text::span_of(*invalid, input).start, 2);
  if (next >= "\xED\xA0" && next <= "\xED\xBF")
    return report.fail(errc::invalid_utf8, *invalid, "a lone surrogate is no character");
  return report.fail(errc::invalid_utf8, *invalid,
                     text::describe_first(*invalid) +
                         " is not UTF-8; is the text in Windows-1252 or another encoding? "
                         "The command takes --encoding");
}

}  // namespace urlward
