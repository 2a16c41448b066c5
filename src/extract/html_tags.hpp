// The start tag around an attribute, and the text of its element.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace urlward::extraction {

struct start_tag {
  std::string_view name;
  /// This is set if the element is a link.
  std::optional<std::string> link_text;
};

/// A tag and its content may be of any length, or an attacker would pad them. So this remembers how
/// far it has looked, and all calls together take time linear in the text.
class tag_reader {
 public:
  /// Only in a page is a link that is never closed still a link.
  tag_reader(std::string_view text, bool is_page) : text_(text), is_page_(is_page) {}

  /// Takes the start and the end of an attribute's value. Call it for attributes in order.
  const start_tag& around(std::size_t value_start, std::size_t value_end);

 private:
  const start_tag& read_tag(std::size_t value_start, std::size_t value_end);
  [[nodiscard]] std::size_t find_tag_end(std::size_t at) const;
  [[nodiscard]] std::size_t find_anchor_tag(std::size_t at) const;

  std::string_view text_;
  bool is_page_;
  start_tag tag_;
  std::size_t value_start_ = 0;
  std::size_t tag_end_ = 0;
  /// This is the offset of the first "<a" or "</a" after that.
  std::size_t anchor_tag_ = 0;
};

}  // namespace urlward::extraction
