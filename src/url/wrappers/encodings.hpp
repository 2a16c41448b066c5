// The ways in which a wrapper writes its target. Decoding is lenient, since a service may accept a
// link that a strict decoder would refuse.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace urlward::wrappers {

enum class encoding : std::uint8_t {
  percent,
  /// Either alphabet of RFC 4648 is read, with or without padding.
  base64,
  /// This is "a1", and then base64.
  bing,
  /// This is percent-encoding, with "-" for "%" and "_" for "/".
  proofpoint_v2,
  /// This is "__TARGET__;BYTES!", where TARGET has "*" for the bytes that BYTES holds in base64.
  proofpoint_v3,
  /// This is "s/HOST/PATH" for https, and "HOST/PATH" for http.
  amp_cache,
  /// This is the same, and percent-encoded.
  amp_viewer,
  /// This is "___TARGET___.TOKEN", perhaps after a region such as "r01/".
  check_point,
  /// This is percent-encoding of the target's domain alone. The rest stays on the service's
  /// servers.
  site,
};

/// Returns each way to read `written`. There is more than one only if the link is ambiguous.
std::vector<std::string> decode(encoding kind, std::string_view written);

}  // namespace urlward::wrappers
