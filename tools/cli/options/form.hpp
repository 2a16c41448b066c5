// The values of -F and --form-string. No message shows one, since it may hold a secret.
#pragma once

#include <urlward/fetch.hpp>

namespace urlward::cli {

/// Reads NAME=TEXT, NAME=@FILE or NAME=<FILE, and then ";type=" and ";filename=". Throws
/// `usage_error`.
form_part parse_form_part(std::string_view argument);

/// Reads NAME=TEXT. Throws `usage_error`.
form_part parse_literal_part(std::string_view argument);

}  // namespace urlward::cli
