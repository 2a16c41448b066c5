// What manuals and templates write in the place of a password or a token.
#pragma once

#include <string_view>

namespace urlward::extraction {

/// Whether the text only says what is to be written there, as "YOUR_API_KEY" and "dbpass" do.
bool describes_itself(std::string_view written);

/// Whether it does that, or is a mask such as "xxxx", or the name of a variable.
bool is_placeholder_secret(std::string_view written);

}  // namespace urlward::extraction
