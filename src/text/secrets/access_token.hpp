// Access tokens, which services let stand in a URL in the place of a user name.
#pragma once

#include <optional>
#include <string_view>

namespace urlward::text {

/// If the text starts with a prefix that some service gives its tokens, and goes on like one, this
/// returns what follows the prefix.
std::optional<std::string_view> after_token_prefix(std::string_view text);

/// Whether the text is too long and too random to be a name that somebody chose.
bool is_random_token(std::string_view text);

/// Whether the user name is a secret. Outside HTTP, as in ssh, generated user names are usual.
bool is_access_token(std::string_view user, std::string_view scheme);

}  // namespace urlward::text
