#pragma once

#include <cstdint>

namespace urlward::lint {

/// A slip in the markup around a URL, which keeps it from being the link that was meant.
enum class markup_slip : std::uint8_t {
  none,
  space_before_target,
  space_in_target,
  wrapped_target
};

/// What a file shows of a URL's use.
struct usage {
  /// It is the target of a link, and starts with a host.
  bool is_bare_target = false;
  /// What it leads to is run or installed, and it names no scheme or one without TLS.
  bool loads_code = false;
  markup_slip slip = markup_slip::none;
};

}  // namespace urlward::lint
