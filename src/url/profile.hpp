// The grammar of spec/portable-url.md: the spelling of scheme and authority that real parsers
// read alike. What the URL Standard refuses anyway, such as a port past 65535, is not checked
// again.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace urlward::profile {

enum class fault : std::uint8_t {
  scheme,
  slashes,
  backslash,
  several_at_signs,
  userinfo_character,
  host_character,
  ipv4_form,
  empty_port,
};

/// The first place where a URL leaves the profile.
struct departure {
  profile::fault fault;
  std::string_view place;
};

/// These check a URL that the URL Standard accepts. `text` runs from the named part to the URL's
/// end.
std::optional<departure> check_from_scheme(std::string_view text);
std::optional<departure> check_from_slashes(std::string_view text);
std::optional<departure> check_from_authority(std::string_view text);

}  // namespace urlward::profile
