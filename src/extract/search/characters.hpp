// What characters mean for where a host in running text ends.
#pragma once

#include <cstdint>

namespace urlward::extraction {

/// What a character is to a host.
enum class role : std::uint8_t {
  part,
  /// It encloses words, as " ) and > do.
  bracket,
  /// It separates clauses, as , ; and ！ do.
  separator,
  /// It may be punctuation or a part of the URL, as & ! – \ and ™ may.
  ambiguous,
  /// It is a full stop such as 。, which a client maps to a dot.
  other_dot,
};

role role_of(char32_t c);

bool is_any_letter(char32_t c);

/// Returns whether the character's script goes on after a URL without a space.
bool is_unspaced(char32_t c);

}  // namespace urlward::extraction
