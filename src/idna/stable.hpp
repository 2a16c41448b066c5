// The shortcut for ordinary international names: those that every profile would leave as they are
// need no ICU. It only ever accepts; whatever it declines takes the general way.
#pragma once

#include <string>
#include <string_view>

namespace urlward::idna {

/// Whether a decoded label is valid under UTS 46, as far as the table of characters can tell.
bool is_stable_label(std::u32string_view label);

/// Returns whether each label of a name as written is stable, so that it only needs encoding.
bool is_stable_name(std::string_view name);

/// Appends such a name in ASCII, and leaves `out` alone for any other text.
bool append_if_stable(std::string& out, std::string_view name);

}  // namespace urlward::idna
