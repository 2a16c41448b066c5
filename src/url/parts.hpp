// A URL as separate parts: the form in which one is replaced, or taken from a base.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/normalize.hpp>
#include <urlward/url.hpp>

namespace urlward {

struct url_parts {
  using part = std::optional<std::string_view>;

  part scheme{};
  part username{};
  part password{};
  part host{};
  host_kind kind = host_kind::empty;
  part port{};
  std::string_view path{};
  part query{};
  part fragment{};
};

inline constexpr std::array all_parts{url_part::scheme, url_part::username, url_part::password,
                                      url_part::host,   url_part::port,     url_part::path,
                                      url_part::query,  url_part::fragment};

url_parts parts_of(const url_view& url);

/// Writes the parts as they are, with their delimiters, in place of `out`'s text. None of them
/// lies in `out`.
detail::layout assemble(const url_parts& parts, standard which, std::string& out);

/// Assembles the parts and parses the text, with every option that a URL may have needed.
result<url> rebuild(const url_parts& parts, standard which);

/// Returns true only if `normalize` would change nothing. It does not know of every such URL.
bool is_normal_already(const url_view& target, normal_level level);

inline std::uint32_t offset(const std::string& out) {
  return static_cast<std::uint32_t>(out.size());
}

}  // namespace urlward
