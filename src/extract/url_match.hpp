#pragma once

#include <urlward/lint.hpp>

#include "extract/syntax.hpp"
#include "lint/occurrence.hpp"

namespace urlward::extraction {

/// The markup that a URL was found in.
enum class frame : std::uint8_t { text, attribute, markdown_link };

/// Which findings a match must have, or else it is dropped as no URL at all.
enum class evidence : std::uint8_t {
  none,
  /// It may be a template, or the start of a defanged URL. But that must not hide a deceptive host.
  finding,
  /// A placeholder stands for its scheme, so nobody can say that it is malformed.
  deception,
  /// It may be any word with a dot in it.
  homograph,
  /// Its scheme is broken, and all other findings would follow from that.
  slip,
};

/// A URL with its place in a file.
struct url_match : lint::occurrence {
  /// The offset of its first byte in the file.
  std::size_t start = 0;
  frame in = frame::text;
  /// Some character of it is `uncertain`.
  bool is_uncertain = false;
  /// It starts with its host.
  bool is_bare = false;
  bool is_refanged = false;
  evidence needs = evidence::none;

  /// The offsets after an escape, whose size differs between the URL and the file.
  struct shift {
    std::size_t in_text;
    std::size_t in_file;
  };
  std::vector<shift> shifts{};

  [[nodiscard]] bool admits(const finding& found) const {
    if (needs == evidence::slip) return found.rule == "mistyped-link";
    return needs != evidence::deception || !found.rule.starts_with("invalid-");
  }

  [[nodiscard]] bool is_reported(const std::vector<finding>& findings) const {
    if (needs != evidence::homograph) return needs == evidence::none || !findings.empty();
    return std::ranges::count(findings, "lookalike-host", &finding::rule) != 0;
  }

  /// Turns an offset in `text` into one in the file.
  [[nodiscard]] std::size_t locate(std::size_t offset) const {
    const auto next = std::ranges::upper_bound(shifts, offset, {}, &shift::in_text);
    const shift last = next == shifts.begin() ? shift{0, start} : *(next - 1);
    return last.in_file + (offset - last.in_text);
  }
  [[nodiscard]] std::size_t end() const { return locate(text.size()); }
};

}  // namespace urlward::extraction
