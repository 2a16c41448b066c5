// Byte classes and ASCII helpers. Nothing here looks at the locale.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace urlward::text {

inline constexpr std::size_t npos = std::string_view::npos;

/// A set of bytes, best built at compile time.
class byte_set {
 public:
  constexpr byte_set() = default;
  constexpr explicit byte_set(std::string_view bytes) {
    for (const char byte : bytes) members_[static_cast<unsigned char>(byte)] = true;
  }

  static constexpr byte_set range(unsigned first, unsigned last) {
    byte_set set;
    for (unsigned byte = first; byte <= last; ++byte) set.members_[byte] = true;
    return set;
  }

  constexpr byte_set operator|(const byte_set& other) const {
    byte_set set;
    for (std::size_t i = 0; i < members_.size(); ++i) {
      set.members_[i] = members_[i] || other.members_[i];
    }
    return set;
  }
  constexpr byte_set operator~() const {
    byte_set set;
    for (std::size_t i = 0; i < members_.size(); ++i) set.members_[i] = !members_[i];
    return set;
  }
  [[nodiscard]] constexpr byte_set with(std::string_view bytes) const {
    return *this | byte_set{bytes};
  }
  [[nodiscard]] constexpr byte_set without(std::string_view bytes) const {
    return ~(~*this | byte_set{bytes});
  }

  [[nodiscard]] constexpr bool contains(char byte) const {
    return members_[static_cast<unsigned char>(byte)];
  }
  /// Returns the index of the first member at or after `from`, or the text's size.
  [[nodiscard]] constexpr std::size_t find(std::string_view text, std::size_t from = 0) const {
    while (from < text.size() && !contains(text[from])) ++from;
    return from;
  }
  /// Returns the index of the first non-member at or after `from`, or the text's size.
  [[nodiscard]] constexpr std::size_t skip(std::string_view text, std::size_t from = 0) const {
    while (from < text.size() && contains(text[from])) ++from;
    return from;
  }
  [[nodiscard]] constexpr bool any_in(std::string_view text) const {
    return find(text) < text.size();
  }
  [[nodiscard]] constexpr bool covers(std::string_view text) const {
    return skip(text) == text.size();
  }

 private:
  std::array<bool, 256> members_{};
};

inline constexpr byte_set digits = byte_set::range('0', '9');
inline constexpr byte_set hex_digits = digits.with("abcdefABCDEF");
inline constexpr byte_set lower_case = byte_set::range('a', 'z');
inline constexpr byte_set letters = lower_case | byte_set::range('A', 'Z');
inline constexpr byte_set alphanumerics = letters | digits;
/// These are the bytes that a mapped host name may have in the DNS.
inline constexpr byte_set dns_bytes = (lower_case | digits).with("-._");
/// These never need an escape (RFC 3986, section 2.3).
inline constexpr byte_set unreserved = alphanumerics.with("-._~");
inline constexpr byte_set c0_controls = byte_set::range(0, 0x1F);
inline constexpr byte_set c0_controls_and_space = c0_controls.with(" ");
inline constexpr byte_set printable_ascii = byte_set::range(' ', '~');
inline constexpr byte_set non_ascii = byte_set::range(0x80, 0xFF);

constexpr bool is_ascii(std::string_view text) {
  // The loop has no early exit, so that the compiler can vectorise it.
  unsigned char seen = 0;
  for (const char byte : text) seen |= static_cast<unsigned char>(byte);
  return seen < 0x80;
}

// These take bytes and code points alike.
constexpr bool is_digit(auto c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(auto c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(auto c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(auto c) { return is_lower(c) || is_upper(c); }
constexpr bool is_alphanumeric(auto c) { return is_letter(c) || is_digit(c); }
constexpr bool is_hex(char c) { return hex_digits.contains(c); }
constexpr bool is_space(auto c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/// The compiler folds this loop into a few comparisons, where `find` would be a call.
template <class Character>
constexpr bool is_one_of(Character c, std::type_identity_t<std::basic_string_view<Character>> set) {
  bool found = false;
  for (const Character member : set) found |= c == member;
  return found;
}

/// Returns NUL past either end of the text.
constexpr char byte_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

/// Returns the index of the first byte at or after `at` that fails the test.
template <class Test>
constexpr std::size_t skip_while(std::string_view text, std::size_t at, const Test& passes) {
  while (at < text.size() && passes(text[at])) ++at;
  return at;
}

constexpr char to_lower(char byte) {
  return is_upper(byte) ? static_cast<char>(byte | 0x20) : byte;
}

inline void append_lower(std::string& out, std::string_view text) {
  const auto start = static_cast<std::ptrdiff_t>(out.size());
  out += text;
  std::transform(out.begin() + start, out.end(), out.begin() + start, to_lower);
}

inline std::string lowered(std::string_view text) {
  std::string out;
  append_lower(out, text);
  return out;
}

/// Compares with `lower`, which is in lower case already.
constexpr bool equals_ignoring_case(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text, lower, {}, to_lower);
}

/// Whether `word`, in any case, is among `words`, which has a space before and after each.
inline bool is_listed(std::string_view word, std::string_view words) {
  for (std::size_t at = 1; !word.empty() && at + word.size() < words.size(); ++at) {
    if (words[at - 1] == ' ' && words[at + word.size()] == ' ' &&
        equals_ignoring_case(word, words.substr(at, word.size())))
      return true;
  }
  return false;
}

inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> pieces) {
  return std::ranges::any_of(pieces, [&](auto piece) { return text.find(piece) != npos; });
}

constexpr unsigned hex_value(char digit) {
  // A hexadecimal letter has bit 6 set, and its low bits count from 1 for "a".
  const auto byte = static_cast<unsigned char>(digit);
  return (byte & 0xFU) + 9 * (byte >> 6U);
}

/// Joins strings and string views.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
  std::string out((std::string_view{pieces}.size() + ...), '\0');
  char* end = out.data();
  // A literal's size is known here, so it is copied without a call.
  const auto put = [&](std::string_view piece) { end += piece.copy(end, piece.size()); };
  (put(pieces), ...);
  return out;
}

}  // namespace urlward::text
