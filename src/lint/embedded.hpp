// What a URL holds that leads somewhere too: a wrapper's target, URLs in its query, and the hosts
// of a mailto: URL.
#pragma once

#include <string>
#include <vector>

#include "lint/context.hpp"

namespace urlward::lint {

struct embedded_url {
  /// Only a wrapper's target is known to be where the link leads. Anything else is judged for
  /// deception alone, and clears nothing.
  bool is_target;
  context::form form;
  std::string text;
  /// This is the piece of the outer text that it was decoded from.
  std::string_view place;
  /// Messages start with this, such as "in the stated target, ".
  std::string label;

  /// Returns the piece of the outer text for a span of `text`, as nearly as can be told.
  [[nodiscard]] std::string_view locate(byte_span span) const;
};

/// The targets come first. A URL that holds none of these costs no allocation.
std::vector<embedded_url> find_embedded_urls(const context& outer);

/// Returns the last stated target or site of a wrapper, or nothing for any other text.
std::optional<std::string> final_target(std::string_view text, const parse_options& options);

}  // namespace urlward::lint
