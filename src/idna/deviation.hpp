// Where clients that predate UTS 46, or do without it, reach another name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace urlward::idna {

enum class method : std::uint8_t {
  /// Nameprep (RFC 3491), as in Python's standard library and in Java.
  idna2003,
  /// Lower-casing and then IDNA2008, as in urllib3.
  lower_casing,
  /// Encoding without composing characters first, as in Perl's URI.
  no_normalisation,
};

struct deviation {
  idna::method method;
  std::size_t label_index = 0;
  /// The label as that method maps it, before Punycode.
  std::string label;
};

/// IDNA2003's mapping, or nothing when it refuses the label. As for a look-up, characters that came
/// after Unicode 3.2 pass unchanged.
std::optional<std::string> nameprep(std::string_view label);

/// Finds at most one deviation for each label of a name as written. UTS 46 must accept the name.
std::vector<deviation> find_deviations(std::string_view name);

}  // namespace urlward::idna
