// The tokenizer of the HTML Standard, section 13.2.5. It reads each byte once, and copies none.
#pragma once

#include <vector>

#include "text/ascii.hpp"

namespace urlward::extraction {

struct html_attribute {
  std::string_view name;
  /// This has no quotes, and its character references are not decoded.
  std::string_view value;
};

struct html_token {
  enum class kind : std::uint8_t { text, cdata, start_tag, end_tag, comment, doctype };

  kind type = kind::text;
  /// A CDATA section's range is that of its content.
  std::size_t start = 0;
  std::size_t end = 0;
  /// This is in lower case.
  std::string name;
  bool closes_itself = false;
  std::vector<html_attribute> attributes;

  /// Of two with one name, the first counts. Returns null if there is none.
  [[nodiscard]] const html_attribute* find(std::string_view lower) const;
};

class html_tokenizer {
 public:
  html_tokenizer(std::string_view text, std::size_t start) : text_(text), at_(start) {}

  /// Returns false at the end. Only in XML, SVG and MathML are there CDATA sections.
  bool next(html_token& token, bool allows_cdata);

  /// Call this after the start tag of an element such as <script>, whose content is no markup.
  /// Returns the end of that content.
  std::size_t skip_raw_text(std::string_view name);

 private:
  [[nodiscard]] bool has_name_at(std::size_t at, std::string_view name) const;
  std::size_t read_tag(html_token& token, std::size_t at) const;
  [[nodiscard]] std::size_t end_of_comment(std::size_t at) const;
  [[nodiscard]] std::size_t past(std::string_view closer, std::size_t at) const;

  std::string_view text_;
  std::size_t at_;
};

}  // namespace urlward::extraction
