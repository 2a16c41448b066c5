// A URL shown to a person: escaped, with its password masked, and with marks under it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/explain.hpp>

namespace urlward::cli {

/// The one of the ordered `spans` that holds the byte `at`.
std::optional<byte_span> span_around(const std::vector<byte_span>& spans, std::size_t at);

/// One piece of `url`, or all of it.
std::string masked(std::string_view url, std::string_view piece);
inline std::string masked(std::string_view url) { return masked(url, url); }

/// At most `size` bytes. Cutting first would leave a password without the "@" that shows it.
std::string masked_start(std::string_view url, std::size_t size);

struct marked_excerpt {
  std::string text;
  std::string marks;
};

/// As much around `span` as fits in `columns`, with "^~~" under the span.
marked_excerpt mark(std::string_view url, byte_span span, std::size_t columns);

/// The whole URL over as many lines as it takes, with each part's `letter_of` under it. A long part
/// loses its middle.
std::vector<marked_excerpt> mark_parts(std::string_view url, const std::vector<written_part>& parts,
                                       std::size_t columns);

constexpr char letter_of(url_part part) {
  return std::string_view{"suwhnpqf"}[static_cast<std::size_t>(part)];
}

}  // namespace urlward::cli
