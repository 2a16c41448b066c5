// The pattern for one name in a path: '*', '?', "[a-z]" and escapes, matched byte by byte as git
// does. fnmatch(3) differs on malformed brackets, reversed ranges and "[[.a.]]", and by locale.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "common.hpp"

namespace urlward::cli {

class glob {
 public:
  /// Takes the text up to the next slash outside brackets from `rest`. Returns nothing if that is
  /// malformed.
  static std::optional<glob> take(std::string_view& rest);

  [[nodiscard]] bool matches(std::string_view name) const {
    // Most names fail here, and a deep tree tries each name on many patterns.
    if (!tokens_.empty() && !name.empty() && tokens_.back() < any_run &&
        tokens_.back() != static_cast<unsigned char>(name.back()))
      return false;
    return matches_in_full(name);
  }

 private:
  /// A token below these is a literal byte.
  static constexpr char32_t any_run = 256;
  static constexpr char32_t any_byte = 257;
  static constexpr char32_t first_set = 258;

  [[nodiscard]] bool matches_in_full(std::string_view name) const;
  [[nodiscard]] bool admits(char32_t token, char byte) const;

  std::u32string tokens_;
  std::vector<std::bitset<256>> sets_;
};

}  // namespace urlward::cli
