#pragma once

#include <optional>
#include <string_view>

#include <urlward/export.h>
#include <urlward/result.hpp>
#include <urlward/url.hpp>

// Edits under either standard. Each leaves every other byte alone, and encodes its value so that
// it cannot spill into another part. One that cannot be made is an `edit_refused` error. Names in a
// query are compared decoded, as `parse_query` gives them.

namespace urlward {

/// Replaces one part, or removes it if `value` is empty. A path, query or fragment is written as
/// given, so its escapes and its own "/", "&" and "=" are kept. A user name or a password is
/// literal text.
URLWARD_API result<url> set_part(const url_view& target, url_part part, std::string_view value);

/// Adds one path segment of literal text, in which even "/" is encoded.
URLWARD_API result<url> append_path(const url_view& target, std::string_view segment);

/// Adds a pair to the query. The name and the value are literal text, and without a value there is
/// no "=".
URLWARD_API result<url> append_query(const url_view& target, std::string_view name,
                                     std::optional<std::string_view> value);

/// Replaces the first pair of that name and drops the others. If there is none, it appends one.
URLWARD_API result<url> set_query(const url_view& target, std::string_view name,
                                  std::optional<std::string_view> value);

/// Drops the pairs whose name matches, and with the last one the "?". In `glob`, "*" is any text,
/// "?" is any byte, and a backslash makes the next character literal.
[[nodiscard]] URLWARD_API url drop_query(const url_view& target, std::string_view glob);

/// Drops the parameters on the built-in tracking list, such as "utm_source". Those that name a
/// mail's recipient stay if the page seems to need them, as one for unsubscribing does.
[[nodiscard]] URLWARD_API url strip_tracking(const url_view& target);

/// Sorts the pairs by name. Pairs of one name keep their order.
[[nodiscard]] URLWARD_API url sort_query(const url_view& target);

/// Returns whether the query seems to hold a signature, which any change to it may break.
[[nodiscard]] URLWARD_API bool looks_signed(const url_view& target);

}  // namespace urlward
