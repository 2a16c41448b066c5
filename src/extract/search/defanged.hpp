// Defanged URLs, such as "hxxps://example[.]com". They are recognised whether or not they are to be
// refanged, so that none is taken for a live URL with a shorter host.
#pragma once

#include <optional>
#include <string>

#include "extract/search/search.hpp"
#include "url/defang.hpp"

namespace urlward::extraction {

/// Returns where a URL starts whose scheme, or whose colon at `colon`, is defanged.
std::optional<std::size_t> find_defanged_start(const search& in, std::size_t colon);

struct defanged_opening {
  std::size_t size;
  /// This is like "https://".
  std::string refanged;
};

/// Reads a scheme with its colon and slashes, if any of them is defanged.
std::optional<defanged_opening> read_defanged_opening(std::string_view rest);

/// Reads a mark such as "[.]", if more of an authority follows it.
const defang_mark* read_mark_in_authority(std::string_view rest);

/// The marks that were met in a URL's host.
struct host_marks {
  const defang_mark* last = nullptr;
  /// This is the offset in the refanged URL where the last one stands.
  std::size_t offset = 0;
  bool any_has_space = false;

  /// Returns whether no client could follow the URL as it is written. `head` is the refanged URL up
  /// to the end of its authority.
  [[nodiscard]] bool make_inert(std::string_view head, bool is_argument) const;
};

}  // namespace urlward::extraction
