#pragma once

#include <urlward/lint.hpp>

#include "extract/file_kind.hpp"

namespace urlward::extraction {

/// Which findings a match must have, or else it is dropped as no URL at all.
enum class evidence : std::uint8_t {
  none,
  /// It may be a template, a name or the start of a defanged URL. But that must not hide a
  /// deceptive host.
  finding,
  /// A placeholder stands for its scheme, so nobody can say that it is malformed.
  deception,
  /// It may be any word with a dot in it.
  homograph,
  /// Its scheme is broken, and all other findings would follow from that.
  slip,
  /// It has an application's scheme, and matters only if its link's text names a site.
  claim,
};

/// A URL with its place in a region.
struct url_match {
  const region* place = nullptr;
  /// The URL, with the file's escapes undone.
  std::string text;
  /// The offset of its first byte in the region's passage.
  std::size_t start = 0;
  std::uint32_t authority_end = 0;
  /// The parts of `text` that a template leaves open, such as "${HOST}", in order.
  std::vector<byte_span> placeholders{};
  /// The region's links lead to it.
  bool is_target = false;
  /// Some character of it is `uncertain`.
  bool is_uncertain = false;
  /// It starts with its host.
  bool is_bare = false;
  bool is_refanged = false;
  /// It has no scheme, and is given to a program that then takes it for http.
  bool implies_http = false;
  evidence needs = evidence::none;

  /// The offsets after an escape, whose size differs between the URL and the passage.
  struct shift {
    std::size_t in_text;
    std::size_t in_passage;
  };
  std::vector<shift> shifts{};

  /// Turns a span of `text` into one of the file.
  [[nodiscard]] byte_span locate(byte_span span) const;
  [[nodiscard]] byte_span span() const {
    return locate({0, static_cast<std::uint32_t>(text.size())});
  }

  /// Returns the text from the scheme to the end of the authority.
  [[nodiscard]] std::string_view head() const { return {text.data(), authority_end}; }
  [[nodiscard]] std::string_view scheme() const {
    return head().substr(0, head().find_first_of(":/\\"));
  }
  [[nodiscard]] std::string_view authority() const { return head().substr(head().rfind('/') + 1); }

  /// Whether its host or its port has a placeholder.
  [[nodiscard]] bool is_template() const {
    return !placeholders.empty() && placeholders.front().start < authority_end;
  }
  [[nodiscard]] bool overlaps_placeholder(byte_span span) const;

  /// Returns the text with something harmless of the same size in each placeholder, so that the
  /// rest can still be judged.
  [[nodiscard]] std::string with_placeholders_filled() const;
};

}  // namespace urlward::extraction
