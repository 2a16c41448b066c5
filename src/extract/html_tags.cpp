#include "extract/html_tags.hpp"

#include <utility>

#include "extract/link_text.hpp"

namespace urlward::extraction {

/// Returns the offset of the ">", or of a "<" that shows this to be no tag.
std::size_t tag_reader::find_tag_end(std::size_t at) const {
  for (; at < text_.size() && !is_one_of(text_[at], "<>"); ++at) {
    const char quote = byte_at(text_, at + 1);
    if (text_[at] != '=' || !is_one_of(quote, "\"'")) continue;
    // In a program, a quote may end the string that holds the markup.
    const std::size_t close =
        text_.substr(0, is_page_ ? npos : at + longest_link_text).find(quote, at + 2);
    at = close == npos ? at + 1 : close;
  }
  return std::min(at, text_.size());
}

std::size_t tag_reader::find_anchor_tag(std::size_t at) const {
  for (; (at = text_.find('<', at)) != npos; ++at) {
    const std::size_t name =
        skip_while(text_, at + 1, [](char c) { return c == '/' || c == '\\'; });
    if (is_one_of(byte_at(text_, name), "aA") && !is_alphanumeric(byte_at(text_, name + 1))) break;
  }
  return at;
}

const start_tag& tag_reader::around(std::size_t value_start, std::size_t value_end) {
  const std::size_t last_start = std::exchange(value_start_, value_start);
  if (value_start >= tag_end_) return read_tag(value_start, value_end);
  const std::size_t open = text_.substr(last_start, value_start - last_start).rfind('<');
  if (open == npos) return tag_;
  // This attribute's tag lies inside a quoted value of the last tag. That one may be a decoy in
  // plain text, so this tag is read on its own.
  const std::size_t start = last_start + open;
  tag_reader nearby{text_.substr(start, value_end - start + (2 * longest_link_text)), is_page_};
  return tag_ = nearby.read_tag(value_start - start, value_end - start);
}

const start_tag& tag_reader::read_tag(std::size_t value_start, std::size_t value_end) {
  const std::string_view before = text_.substr(tag_end_, value_start - tag_end_);
  const std::string_view opening = before.substr(before.rfind('<') + 1);
  tag_ = {
      opening.substr(0, skip_while(opening, 0, [](char c) { return is_letter(c) || c == ':'; })),
      {}};
  tag_end_ = find_tag_end(value_end);
  if (byte_at(text_, tag_end_) != '>') return tag_;
  const std::string_view content = text_.substr(tag_end_ + 1);
  // An element inside a link finds the same end tag as the link did.
  const bool is_first = anchor_tag_ <= tag_end_;
  if (is_first) anchor_tag_ = find_anchor_tag(tag_end_);
  const std::size_t size = anchor_tag_ - tag_end_ - 1;
  if (anchor_tag_ != npos && is_one_of(byte_at(content, size + 1), "/\\")) {
    if (is_first || size < longest_link_text)
      tag_.link_text = without_markup(content.substr(0, size), {.joins = !is_page_});
  } else if (is_page_ && text_[tag_end_ - 1] != '/' &&
             (is_listed(tag_.name, " a ") || is_listed(tag_.name.substr(0, 2), " v: "))) {
    // This is a link without its end tag, or a button in Outlook's VML.
    const std::string_view start = content.substr(0, std::min(size, longest_link_text));
    const std::size_t end = start.find("</");
    // If a space follows and no tag is closed, this is probably prose that only mentions a tag.
    if (end != npos || !is_space(byte_at(start, 0)))
      tag_.link_text = without_markup(start.substr(0, end));
  }
  return tag_;
}

}  // namespace urlward::extraction
