// Tests on ASCII, for bytes and code points alike.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace urlward::cli {

inline constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_digit(auto c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(auto c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(auto c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(auto c) { return is_lower(c) || is_upper(c); }
constexpr bool is_alphanumeric(auto c) { return is_letter(c) || is_digit(c); }
constexpr bool is_hex(auto c) {
  return is_digit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}
constexpr bool is_space(auto c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// A search would be a call, where this folds into a few comparisons.
template <class Character>
constexpr bool is_one_of(Character c, std::type_identity_t<std::basic_string_view<Character>> set) {
  bool found = false;
  for (const Character member : set) found |= c == member;
  return found;
}

/// NUL past either end.
constexpr char byte_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

/// The index of the first byte from `at` on that fails the test.
template <class Test>
constexpr std::size_t skip_while(std::string_view text, std::size_t at, const Test& passes) {
  while (at < text.size() && passes(text[at])) ++at;
  return at;
}

constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

inline std::string lowered(std::string_view text) {
  std::string out{text};
  for (char& c : out) c = to_lower(c);
  return out;
}

/// `words` has a space before and after each.
inline bool is_listed(std::string_view word, std::string_view words) {
  for (std::size_t at = 1; !word.empty() && at + word.size() < words.size(); ++at) {
    if (words[at - 1] == ' ' && words[at + word.size()] == ' ' &&
        std::ranges::equal(word, words.substr(at, word.size()), {}, to_lower))
      return true;
  }
  return false;
}

inline bool holds_any(std::string_view text, std::initializer_list<std::string_view> pieces) {
  return std::ranges::any_of(pieces,
                             [&](std::string_view piece) { return text.find(piece) != nowhere; });
}

/// Browsers read the host of these, however they are spelled.
inline bool is_web_scheme(std::string_view scheme) {
  return is_listed(scheme, " https http ws wss ftp ");
}

}  // namespace urlward::cli
