#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace urlward::text {

inline constexpr char32_t replacement_character = 0xFFFD;

/// One code point, or one maximal run of bytes that fails to be one (then `value` is U+FFFD).
struct character {
  char32_t value = 0;
  std::string_view bytes;
  bool valid = true;
};

/// This is like `character`, but small enough to be returned in a register.
struct decoded {
  char32_t value = 0;
  std::uint8_t size = 0;
  bool valid = true;
};

decoded decode_non_ascii(std::string_view text);

/// For these two, `text` is not empty.
inline decoded decode_first(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  return lead < 0x80 ? decoded{lead, 1} : decode_non_ascii(text);
}
inline character first_character(std::string_view text) {
  const decoded first = decode_first(text);
  return {first.value, text.substr(0, first.size), first.valid};
}

/// A range of the characters in UTF-8 text.
class characters {
 public:
  explicit characters(std::string_view text) : rest_(text) { ++*this; }

  [[nodiscard]] characters begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t /*end*/) const { return rest_.empty(); }
  character operator*() const { return {first_.value, {rest_.data(), first_.size}, first_.valid}; }
  void operator++() {
    rest_.remove_prefix(first_.size);
    first_ = rest_.empty() ? decoded{} : decode_first(rest_);
  }

 private:
  std::string_view rest_;
  decoded first_;
};

/// Moves `at` back to the start of the character that it falls in.
std::size_t character_start(std::string_view text, std::size_t at);

std::size_t count_characters(std::string_view text);

/// Finds the first bytes that are not UTF-8.
std::optional<std::string_view> find_invalid_utf8(std::string_view text);

void append_utf8(std::string& out, char32_t code_point);
std::string to_utf8(char32_t code_point);
std::string to_utf8(std::u32string_view code_points);
std::u32string to_utf32(std::string_view text);

/// Returns `text` with U+FFFD in place of bytes that are not UTF-8.
std::string repair_utf8(std::string_view text);

}  // namespace urlward::text
