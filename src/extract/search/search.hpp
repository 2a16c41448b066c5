// One pass over a region, in search of URLs. It stops at each character that may be the colon of a
// scheme, and looks around it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "domain/suffix.hpp"
#include "extract/search/boundary.hpp"
#include "url/scheme.hpp"

namespace urlward::extraction {

inline constexpr std::size_t longest_scheme = 32;

constexpr bool is_scheme_byte(auto c) { return is_alphanumeric(c) || c == '+' || c == '-'; }

struct search_options {
  /// A longer URL is cut short just past this size.
  std::size_t longest;
  domain::suffix_rules suffixes{};
  bool refang = false;
  bool bare_hosts = false;
};

struct search {
  const region& place;
  const search_options& options;
  const std::function<void(url_match&)>& take;
  /// What stands before the region is looked at, but holds no URL.
  std::string_view text = place.text_to_end();
  /// The end of the last URL.
  std::size_t done = place.start;
  /// No name that may be a homograph lies between `done` and this.
  std::size_t plain_until = 0;
  /// The region's links lead to the next URL, as in "microsoft-edge:https://example.com/".
  bool awaits_target = false;

  /// Reads the URL that starts there, and moves `done` past it. Returns nothing if there is too
  /// little for a URL, such as "https://" alone. Hosts without a scheme that stand before it are
  /// reported first.
  std::optional<url_match> read(std::size_t start, const surroundings& around);
  /// This is `read` without those hosts. It is defined in extent.cpp.
  std::optional<url_match> copy_url(std::size_t start, const surroundings& around);

  /// Hands on what was read last.
  void report(std::optional<url_match> url);

  /// Returns at most `size` bytes from before `end`.
  [[nodiscard]] std::string_view before(std::size_t end, std::size_t size) const {
    return text.substr(0, end).substr(end - std::min(end, size));
  }

  /// Returns the end of what stands before `end` on its line.
  [[nodiscard]] std::string_view line_before(std::size_t end) const {
    const std::string_view near = before(end, 200);
    return near.substr(near.rfind('\n') + 1);
  }

  template <class Test>
  [[nodiscard]] std::string_view word_before(std::size_t end, const Test& belongs,
                                             std::size_t longest = longest_scheme) const {
    std::size_t start = end;
    while (start > done && end - start < longest && belongs(text[start - 1])) --start;
    return text.substr(start, end - start);
  }
};

/// Returns what ends the field, string or bracket that starts just before the URL, or NUL.
char closer_before(const search& in, std::size_t start);

surroundings surroundings_of(const search& in, std::size_t start, std::size_t colon);

/// Reads a URL that is known by its scheme, wherever it stands (running_text.cpp). `colon` may also
/// be the start of an escape for a colon.
void read_at_colon(search& in, std::size_t colon);

/// Hands on each URL, in order, in time linear in the text.
void find_urls(const region& place, const search_options& options,
               const std::function<void(url_match&)>& take);

}  // namespace urlward::extraction
