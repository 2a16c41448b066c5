// A URL shown to a person: escaped, with its secrets masked, and with marks under it.
#pragma once

#include <urlward/explain.hpp>

#include "output/terminal.hpp"

namespace urlward::cli {

/// Returns the one of the ordered `spans` that holds the byte `at`.
std::optional<byte_span> span_around(const std::vector<byte_span>& spans, std::size_t at);

/// A URL, and the ordered spans of it to mask.
struct masked_url {
  std::string_view text;
  std::vector<byte_span> secrets;
};

struct marked_excerpt {
  std::string text;
  std::string marks;
};

/// Shows as much around `span` as fits in `columns`, with "^~~" under the span.
marked_excerpt mark(const masked_url& url, byte_span span, std::size_t columns);

/// Shows the whole URL over as many lines as it takes, with each part's `letter_of` under it. A
/// long part loses its middle.
std::vector<marked_excerpt> mark_parts(const masked_url& url,
                                       const std::vector<written_part>& parts, std::size_t columns);

constexpr char letter_of(url_part part) {
  return std::string_view{"suwhnpqf"}[static_cast<std::size_t>(part)];
}

}  // namespace urlward::cli
