// What the HTML Standard says of each element.
#pragma once

#include <cstdint>
#include <string_view>

namespace urlward::extraction {

inline constexpr std::size_t most_element_kinds = 128;

struct element_facts {
  /// This is below `most_element_kinds`, and 0 for an element that is not known.
  std::uint8_t number = 0;
  /// It starts a new line or box.
  bool is_block = false;
  bool is_void = false;
  bool has_raw_text = false;
  bool is_never_shown = false;
  bool is_in_table = false;
  /// Its end tag counts even inside a block.
  bool is_formatting = false;
  /// It only changes how a text looks, and so ends no URL.
  bool is_style = false;
  /// It holds a block of code, a sample of code in a sentence, or SVG or MathML.
  bool is_code = false;
  bool is_sample = false;
  bool is_foreign = false;
};

/// `name` is in lower case. Of XML's elements, only those that hold code are known.
element_facts facts_of_element(std::string_view name, bool is_xml = false);

}  // namespace urlward::extraction
