// One pass over a text, in search of URLs. It stops at each character that may be the colon of a
// scheme or the start of a link's target, and looks around it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/suffix.hpp"
#include "extract/boundary.hpp"
#include "extract/html_tags.hpp"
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
  std::string_view text;
  const syntax& kind;
  const search_options& options;
  const std::function<void(url_match&)>& take;
  /// The end of the last URL.
  std::size_t done = 0;
  /// No name that may be a homograph lies between `done` and this.
  std::size_t plain_until = 0;
  /// These are collected when the first definition of a Markdown label is met.
  std::optional<std::map<std::string, std::vector<std::string>>> references{};
  tag_reader tags{text, kind.has_tags};
  /// Only a page's first <base> counts.
  bool has_base = false;

  /// Reads the URL that starts there, and moves `done` past it. Returns nothing if there is too
  /// little for a URL, such as "https://" alone. Hosts without a scheme that stand before it are
  /// reported first.
  std::optional<url_match> read(std::size_t start, const surroundings& around);
  /// This is `read` without those hosts. It is defined in extent.cpp.
  std::optional<url_match> copy_url(std::size_t start, const surroundings& around);

  /// Hands on what was read last.
  void report(std::optional<url_match> url) const;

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

/// Reads a URL that is known by its scheme, wherever it stands (running_text.cpp). `colon` may also
/// be the start of an escape for a colon.
void read_at_colon(search& in, std::size_t colon);

/// Hands on each URL, in order, in time linear in the text.
void find_urls(const std::string& text, const syntax& kind, const search_options& options,
               const std::function<void(url_match&)>& take);

}  // namespace urlward::extraction
