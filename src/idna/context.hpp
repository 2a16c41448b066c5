// The rules on where a character may stand in a label. ICU applies them too, but does not say
// which character breaks them.
#pragma once

#include <optional>
#include <string_view>

namespace urlward::idna {

struct misplaced {
  char32_t character;
  /// This continues a sentence that starts with the character's name.
  std::string_view reason;
};

/// RFC 5892, appendices A.1 and A.2 (CONTEXTJ).
std::optional<misplaced> check_joiners(std::u32string_view label);

/// RFC 5892, appendices A.3 to A.9 (CONTEXTO).
std::optional<misplaced> check_other_contexts(std::u32string_view label);

/// RFC 5893, section 2. It binds every label of a name that has right-to-left text anywhere.
std::optional<misplaced> check_bidi(std::u32string_view label);

}  // namespace urlward::idna
