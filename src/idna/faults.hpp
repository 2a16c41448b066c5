// Why a name fails UTS 46: the label, the character and the rule.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/error.hpp>

#include "idna/context.hpp"

namespace urlward::idna {

struct fault {
  /// A piece of the name as written.
  std::string_view place;
  std::string message;
  errc code = errc::domain_to_ascii;
};

inline constexpr std::size_t longest_dns_label = 63;
inline constexpr std::size_t longest_dns_name = 253;

/// `reason` follows the label, or the character, in a sentence.
fault label_fault(std::string_view label, std::string_view reason);
fault character_fault(std::string_view label, const misplaced& what);

/// When lengths are ignored, a trailing dot is allowed too.
enum class dns_lengths : std::uint8_t { checked, ignored };

/// Says why `to_ascii` refuses a name.
fault explain_refusal(std::string_view domain);

/// Finds what only the strict form of UTS 46 refuses in a name that browsers read as `ascii`:
/// hyphens, ASCII symbols, lengths, and bad Punycode in a name that is all ASCII.
std::optional<fault> find_strict_fault(std::string_view domain, std::string_view ascii,
                                       dns_lengths lengths = dns_lengths::checked);

/// Returns the first character of `domain` whose mapping holds `mapped`, or else all of `domain`.
std::string_view find_source(std::string_view domain, char32_t mapped);

}  // namespace urlward::idna
