// A name as a person would see it: decoded once, with the facts on each character at hand.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/character_table.hpp"

namespace urlward::domain {

struct glyph {
  char32_t value;
  const text::character_facts* facts;

  [[nodiscard]] bool is(unsigned traits) const { return facts->is(traits); }
  [[nodiscard]] bool is_ascii() const { return value < 0x80; }
};

struct label {
  std::string_view ascii;
  /// These are the decoded characters of a Punycode label, and otherwise those of `ascii`.
  std::span<const glyph> glyphs;
  std::u32string_view points;
  /// `some` is the union of the traits of the glyphs outside ASCII, and `all` their intersection.
  unsigned some = 0;
  unsigned all = ~0U;
  bool international = false;

  [[nodiscard]] std::string utf8() const;
};

class unicode_name {
 public:
  /// `ascii` must outlive this object. A trailing dot is left out.
  explicit unicode_name(std::string_view ascii);

  // The labels point into the glyphs.
  unicode_name(const unicode_name&) = delete;
  unicode_name& operator=(const unicode_name&) = delete;
  ~unicode_name() = default;

  [[nodiscard]] std::span<const label> labels() const { return labels_; }

  /// Returns the ASCII name from one of its labels to its end.
  [[nodiscard]] std::string_view from(const label& first) const {
    return ascii_.substr(static_cast<std::size_t>(first.ascii.data() - ascii_.data()));
  }

 private:
  std::string_view ascii_;
  std::u32string points_;
  std::vector<glyph> glyphs_;
  std::vector<label> labels_;
};

}  // namespace urlward::domain
