#include "extract/link_text.hpp"

#include "extract/escapes.hpp"

namespace urlward::extraction {
namespace {

// Nobody takes a longer text for an address.
constexpr std::size_t longest = 2048;

/// The last byte of the "(target)" or "[label]" after the bracket at `close`.
std::size_t end_of_target(std::string_view text, std::size_t close) {
  const char next = byte_at(text, close + 1);
  if (next == '(') return text.find(')', close);
  return next == '[' ? text.find(']', close + 1) : close;
}

std::string without_markup(std::string_view markup) {
  std::string seen;
  for (std::size_t at = 0; at < markup.size();) {
    const std::size_t plain_end =
        skip_while(markup, at, [](char c) { return is_alphanumeric(c) || c == ' '; });
    seen += markup.substr(at, plain_end - at);
    at = plain_end;
    if (at == markup.size()) break;
    const std::string_view rest = markup.substr(at);
    const std::size_t tag_end = rest.starts_with('<') ? rest.find_first_of("<>", 1) : npos;
    if (byte_at(rest, tag_end) == '>' && !rest.starts_with("<http")) {
      const std::size_t name = rest[1] == '/' ? 2 : 1;
      if (is_listed(rest.substr(name, skip_while(rest, name, is_alphanumeric<char>) - name),
                    " br div p li td h1 h2 h3 h4 "))
        seen += ' ';
      at += tag_end + 1;
      continue;
    }
    const unit c = read_unit(rest, {.entities = true, .punctuation = true});
    if (c.value != '*' && c.value != '`') append_utf8(seen, c.value);
    at += c.size;
  }
  return seen;
}

}  // namespace

std::optional<std::string> markdown_link_text(std::string_view text, std::size_t close) {
  const std::size_t earliest = close - std::min(close, longest);
  std::string inside{text.substr(earliest, close - earliest)};
  std::size_t image_end = 0;
  int depth = 0;
  for (std::size_t at = inside.size(); at-- > 0;) {
    if (byte_at(inside, at - 1) == '\\' || !is_one_of(inside[at], "[]")) continue;
    const bool is_image = byte_at(inside, at - 1) == '!';
    if (inside[at] == ']') {
      if (depth++ == 0) image_end = end_of_target(inside, at);
    } else if (depth-- == 0) {
      return is_image ? std::nullopt
                      : std::optional{without_markup(std::string_view{inside}.substr(at + 1))};
    } else if (is_image && depth == 0) {
      // An image inside the link's text shows no text, so it is dropped.
      inside.erase(at, image_end == npos ? npos : image_end + 1 - at);
    }
  }
  return std::nullopt;
}

std::string as_label(std::string_view text) {
  std::string label = lowered(text);
  std::erase_if(label, is_space<char>);
  return label;
}

std::optional<std::string> html_link_text(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at, 2 * longest);
  std::size_t tag_end = 0;
  for (; tag_end < rest.size() && rest[tag_end] != '>'; ++tag_end) {
    if (rest[tag_end] == '<') return std::nullopt;
    if (rest[tag_end] == '=' && is_one_of(byte_at(rest, tag_end + 1), "\"'"))
      tag_end = std::min(rest.find(rest[tag_end + 1], tag_end + 2), rest.size());
  }
  for (std::size_t tag = tag_end; (tag = rest.find('<', tag + 1)) != npos;) {
    const bool closes = byte_at(rest, tag + 1) == '/' || rest.substr(tag + 1).starts_with("\\/");
    const std::size_t name =
        skip_while(rest, tag + 1, [](char c) { return c == '/' || c == '\\'; });
    if (!is_one_of(byte_at(rest, name), "aA") || is_alphanumeric(byte_at(rest, name + 1))) continue;
    if (!closes) break;
    return without_markup(rest.substr(tag_end + 1, tag - tag_end - 1));
  }
  return std::nullopt;
}

std::map<std::string, std::vector<std::string>> markdown_references(std::string_view text) {
  std::map<std::string, std::vector<std::string>> texts;
  for (std::size_t at = 0; (at = text.find("][", at)) != npos; at += 2) {
    const std::size_t end = text.find_first_of("[]", at + 2);
    if (byte_at(text, end) != ']') continue;
    if (std::optional<std::string> shown = markdown_link_text(text, at))
      texts[as_label(without_markup(text.substr(at + 2, end - at - 2)))].push_back(
          *std::move(shown));
  }
  return texts;
}

}  // namespace urlward::extraction
