// Checks a request before anything is looked up or sent. Nothing here needs libcurl.
#pragma once

#include "fetch/options.hpp"

namespace urlward::fetch {

/// Returns the name in a request's header line, in lower case.
std::string header_name(std::string_view header_line);
/// Returns the value in a valid header line.
std::string_view header_value(std::string_view header_line);

/// Returns whether a request target is a whole URL.
bool is_absolute_form(std::string_view target);

/// Refuses options that contradict each other, and what would break the framing of HTTP and so hide
/// a request from the policy.
result<void> validate(const arguments& args);

}  // namespace urlward::fetch
