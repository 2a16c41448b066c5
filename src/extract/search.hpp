// One pass over a text, in search of URLs. It stops at each character that may be the colon of a
// scheme or the start of a link's target, and looks around it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "extract/boundary.hpp"
#include "url/scheme.hpp"

namespace urlward::extraction {

inline constexpr std::size_t longest_scheme = 32;

constexpr bool is_scheme_byte(auto c) { return is_alphanumeric(c) || c == '+' || c == '-'; }

struct search {
  std::string_view text;
  syntax kind;
  std::size_t longest;
  /// The end of the last URL.
  std::size_t done = 0;
  /// These are collected when the first definition of a Markdown label is met.
  std::optional<std::map<std::string, std::vector<std::string>>> references{};

  /// Reads the URL that starts there, and moves `done` past it. Returns nothing if there is too
  /// little for a URL, such as "https://" alone. It is defined in extent.cpp.
  std::optional<url_match> read(std::size_t start, const surroundings& around);

  /// Returns at most `size` bytes from before `end`.
  [[nodiscard]] std::string_view before(std::size_t end, std::size_t size) const {
    return text.substr(0, end).substr(end - std::min(end, size));
  }

  template <class Test>
  [[nodiscard]] std::string_view word_before(std::size_t end, const Test& belongs) const {
    std::size_t start = end;
    while (start > done && end - start < longest_scheme && belongs(text[start - 1])) --start;
    return text.substr(start, end - start);
  }
};

/// Reads a URL that is known by its scheme, wherever it stands (running_text.cpp). `colon` may also
/// be the start of an escape for a colon.
std::optional<url_match> url_at_colon(search& in, std::size_t colon);

/// These read a URL that markup shows to be a link's target, whatever its scheme (links.cpp).
/// `close` is the "]" of "[text](target)" or "[label]: target".
std::optional<url_match> url_in_attribute(search& in, std::size_t equals);
std::optional<url_match> url_in_markdown(search& in, std::size_t close);

/// Hands on each URL, in order, in time linear in the text. One that is longer than `longest` is
/// cut short just past that.
void find_urls(const std::string& text, syntax kind, std::size_t longest,
               const std::function<void(url_match&)>& take);

}  // namespace urlward::extraction
