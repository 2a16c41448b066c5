// From a name to its ASCII form, under any profile.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/idna.hpp>

#include "idna/faults.hpp"
#include "text/ascii.hpp"

namespace urlward::idna {

// https://url.spec.whatwg.org/#forbidden-host-code-point
inline constexpr text::byte_set forbidden_in_host{std::string_view{"\0\t\n\r #/:<>?@[\\]^|", 17}};
inline constexpr text::byte_set forbidden_in_domain =
    (forbidden_in_host | text::c0_controls).with("%\x7F");

/// Appends the ASCII form, which is never empty and holds no forbidden character. On failure it
/// returns the fault, and `out` may hold a part of the name.
std::optional<fault> append_ascii(std::string& out, std::string_view domain, idna_profile profile,
                                  const limits& limits);

}  // namespace urlward::idna
