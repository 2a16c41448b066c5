#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/limits.hpp>
#include <urlward/result.hpp>

namespace urlward {

/// Chooses the rules by which an international name is mapped and checked.
enum class idna_profile : std::uint8_t {
  /// This is UTS 46 as browsers use it. A name that is all ASCII is only lower-cased.
  uts46,
  /// This is UTS 46 with its checks on hyphens, ASCII symbols and lengths.
  uts46_strict,
  /// This is RFC 5891 with the mapping of RFC 5895, the context rules, and the bidi rule across
  /// labels. It does not govern plain ASCII labels, which pass as they do in browsers.
  idna2008,
  /// This is RFC 3490, as old clients use it for look-ups. It is obsolete, and serves only for
  /// comparison.
  idna2003,
};

/// Converts a name to its ASCII form. An error's message names the label, the character and the
/// rule. No profile lets a character through that cannot stand in a URL's host, such as "/".
URLWARD_API result<std::string> domain_to_ascii(std::string_view name,
                                                idna_profile profile = idna_profile::uts46,
                                                const limits& limits = {});

/// Maps and validates a name as `domain_to_ascii` does, and then decodes it. Bad Punycode is always
/// an error, while DNS lengths and a trailing dot never are. The result may be a homograph, so show
/// `linter::display` to people instead.
URLWARD_API result<std::string> domain_to_unicode(std::string_view name,
                                                  idna_profile profile = idna_profile::uts46,
                                                  const limits& limits = {});

}  // namespace urlward
