#include "extract/readers/html_tokenizer.hpp"

namespace urlward::extraction {
namespace {

using namespace text;

constexpr byte_set html_spaces{" \t\n\f\r"};
constexpr byte_set tag_name_ends = html_spaces.with("/>");

}  // namespace

const html_attribute* html_token::find(std::string_view lower) const {
  const auto found = std::ranges::find_if(
      attributes, [&](const auto& each) { return equals_ignoring_case(each.name, lower); });
  return found == attributes.end() ? nullptr : &*found;
}

std::size_t html_tokenizer::past(std::string_view closer, std::size_t at) const {
  const std::size_t found = text_.find(closer, at);
  return found == npos ? text_.size() : found + closer.size();
}

bool html_tokenizer::has_name_at(std::size_t at, std::string_view name) const {
  return tag_name_ends.contains(byte_at(text_, at + name.size())) &&
         equals_ignoring_case(text_.substr(at, name.size()), name);
}

/// `at` is past the "<!--". The opening hyphens may serve as the closing ones, as in "<!-->".
std::size_t html_tokenizer::end_of_comment(std::size_t at) const {
  for (std::size_t close = at; (close = text_.find('>', close)) != npos; ++close) {
    if (text_.substr(0, close).ends_with("--") || text_.substr(at, close - at).ends_with("--!"))
      return close + 1;
  }
  return text_.size();
}

/// `at` is the start of the name. Returns the tag's end, or `npos` if the text ends first.
std::size_t html_tokenizer::read_tag(html_token& token, std::size_t at) const {
  constexpr static byte_set name_ends = tag_name_ends.with("=");
  constexpr static byte_set value_ends = html_spaces.with(">");
  constexpr static byte_set gaps = html_spaces.with("/");
  std::size_t end = tag_name_ends.find(text_, at);
  append_lower(token.name, text_.substr(at, end - at));
  while ((at = gaps.skip(text_, end)) < text_.size() && text_[at] != '>') {
    end = name_ends.find(text_, at + 1);
    token.attributes.push_back({text_.substr(at, end - at), text_.substr(end, 0)});
    at = html_spaces.skip(text_, end);
    if (byte_at(text_, at) != '=') continue;
    at = html_spaces.skip(text_, at + 1);
    const std::size_t quotes = is_one_of(byte_at(text_, at), "\"'") ? 1 : 0;
    end = quotes != 0 ? text_.find(text_[at], at + 1) : value_ends.find(text_, at);
    if (end == npos) return npos;
    token.attributes.back().value = text_.substr(at + quotes, end - at - quotes);
    end += quotes;
  }
  token.closes_itself = at > end && text_[at - 1] == '/';
  return at < text_.size() ? at + 1 : npos;
}

bool html_tokenizer::next(html_token& token, bool allows_cdata) {
  using enum html_token::kind;
  if (at_ >= text_.size()) return false;
  token.start = at_;
  token.name.clear();
  token.closes_itself = false;
  token.attributes.clear();
  const std::string_view rest = text_.substr(at_);
  const std::size_t slash = byte_at(rest, 1) == '/' ? 1 : 0;
  if (rest.front() != '<' || !(is_letter(byte_at(rest, 1)) || is_one_of(byte_at(rest, 1), "/!?"))) {
    token.type = html_token::kind::text;
    at_ = std::min(text_.find('<', at_ + 1), text_.size());
  } else if (is_letter(byte_at(rest, 1 + slash))) {
    // A tag that is never closed shows nothing, like a comment.
    const std::size_t end = read_tag(token, at_ + 1 + slash);
    token.type = slash != 0 ? end_tag : start_tag;
    if (end == npos) token.type = comment;
    at_ = std::min(end, text_.size());
  } else if (allows_cdata && rest.starts_with("<![CDATA[")) {
    token.type = cdata;
    token.start += 9;
    token.end = std::min(text_.find("]]>", token.start), text_.size());
    at_ = token.end + 3;
    return true;
  } else {
    token.type = equals_ignoring_case(rest.substr(0, 9), "<!doctype") ? doctype : comment;
    at_ = rest.starts_with("<!--") ? end_of_comment(at_ + 4) : past(">", at_);
  }
  token.end = at_;
  return true;
}

// In a script, "<!--<script>" makes the next end tag a part of the content, unless "-->" comes
// first.
std::size_t html_tokenizer::skip_raw_text(std::string_view name) {
  constexpr static byte_set angles{"<>"};
  int escapes = 0;
  const auto find_next = [&] {
    return std::min(escapes == 0 ? text_.find('<', at_) : angles.find(text_, at_), text_.size());
  };
  for (; (at_ = find_next()) < text_.size(); ++at_) {
    if (text_[at_] == '>') {
      if (text_.substr(0, at_).ends_with("--")) escapes = 0;
    } else if (byte_at(text_, at_ + 1) == '/' && has_name_at(at_ + 2, name)) {
      if (escapes < 2 && name != "plaintext") break;
      escapes /= 2;
    } else if (name == "script" && (escapes == 0 ? text_.substr(at_).starts_with("<!--")
                                                 : has_name_at(at_ + 1, name))) {
      escapes = escapes == 0 ? 1 : 2;
    }
  }
  return at_;
}

}  // namespace urlward::extraction
