#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/limits.hpp>
#include <urlward/result.hpp>

namespace urlward {

enum class idna_profile : std::uint8_t {
  /// UTS 46 as browsers use it. A name that is all ASCII is only lower-cased.
  uts46,
  /// UTS 46 with its checks on hyphens, ASCII symbols and lengths.
  uts46_strict,
  /// RFC 5891 with the mapping of RFC 5895, the context rules, and the bidi rule across labels.
  /// Labels that are plain ASCII, which it does not govern, pass as they do in browsers.
  idna2008,
  /// RFC 3490, as old clients use it for look-ups. For comparison only: it is obsolete.
  idna2003,
};

/// An error's message names the label, the character and the rule. No profile lets a character
/// through that cannot stand in a URL's host, such as "/".
URLWARD_API result<std::string> domain_to_ascii(std::string_view name,
                                                idna_profile profile = idna_profile::uts46,
                                                const limits& limits = {});

/// Maps and validates as `domain_to_ascii` does, and then decodes. Bad Punycode is always an
/// error; DNS lengths and a trailing dot never are. The result may be deceptive: see
/// `linter::display`.
URLWARD_API result<std::string> domain_to_unicode(std::string_view name,
                                                  idna_profile profile = idna_profile::uts46,
                                                  const limits& limits = {});

}  // namespace urlward
