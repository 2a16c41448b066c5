// Recognises the links of the services in corpus/lists/link-wrappers.ini.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <urlward/url.hpp>

namespace urlward::wrappers {

/// URLs are followed into one another to this depth.
inline constexpr std::size_t deepest = 8;
inline constexpr const char* too_deep = "URLs are nested in one another more than 8 deep";

/// Messages on a target start with this.
inline constexpr const char* in_target = "in the stated target, ";
inline constexpr const char* in_site = "in the stated site, ";

struct stated_target {
  std::string_view service;
  /// This is a URL with a scheme, in UTF-8. It need not be valid.
  std::string text;
  /// This is the piece of the wrapper's href that it was decoded from.
  std::string_view place;
  /// The wrapper states only the target's domain, so `text` can be judged but not followed.
  bool is_site_only = false;
};

/// This quick test is true for every service's host, and for few others.
bool may_be_wrapper(std::string_view host);

/// Returns the different targets that a URL, parsed under the URL Standard, states. An honest
/// wrapper has one, and any other URL none.
std::vector<stated_target> stated_targets(const url_view& link);

/// Returns decoded bytes as text that the parser accepts: if they are not UTF-8, they are escaped.
std::string as_url_text(std::string bytes);

}  // namespace urlward::wrappers
