#include "padding.hpp"

#include <array>

namespace urlward::cli {
namespace {

/// Space, tab, and the no-break and ideographic spaces that pasted lists bring along.
std::size_t padding_size(std::string_view text, bool at_front) {
  constexpr auto paddings = std::to_array<std::string_view>({" ", "\t", "\u00A0", "\u3000"});
  for (const std::string_view padding : paddings) {
    if (at_front ? text.starts_with(padding) : text.ends_with(padding)) return padding.size();
  }
  return 0;
}

}  // namespace

trimmed_line trim_padding(std::string_view text) {
  std::size_t indent = 0;
  for (; padding_size(text, true) != 0; ++indent) text.remove_prefix(padding_size(text, true));
  while (const std::size_t size = padding_size(text, false)) text.remove_suffix(size);
  return {text, indent};
}

std::string_view bare_line(std::string_view line) {
  return trim_padding(line.substr(0, line.find_last_not_of('\r') + 1)).text;
}

}  // namespace urlward::cli
