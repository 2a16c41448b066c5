#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <urlward/error.hpp>

namespace urlward::cli {

/// The markup that a URL was found in.
enum class frame : std::uint8_t { text, attribute, markdown_link };

/// A URL in a file.
struct found_url {
  /// With the file's escapes undone.
  std::string text;
  /// In the file.
  std::size_t start = 0;
  /// In `text`, in order.
  std::vector<byte_span> placeholders{};
  std::uint32_t authority_end = 0;
  /// What a reader sees in its place, if it is the target of links.
  std::vector<std::string> link_texts{};
  frame in = frame::text;
  /// It names a namespace or a document type, and nothing fetches it.
  bool is_identifier = false;
  /// Some character of it is `uncertain`.
  bool is_uncertain = false;

  struct shift {
    std::size_t in_text;
    std::size_t in_file;
  };
  /// After each escape.
  std::vector<shift> shifts{};

  /// Where a character of `text`, or its end, stands in the file.
  [[nodiscard]] std::size_t locate(std::size_t offset) const {
    const auto next = std::ranges::upper_bound(shifts, offset, {}, &shift::in_text);
    const shift last = next == shifts.begin() ? shift{0, start} : *(next - 1);
    return last.in_file + (offset - last.in_text);
  }
};

}  // namespace urlward::cli
