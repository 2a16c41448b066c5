#pragma once

#include <string>
#include <string_view>

namespace urlward::cli {

template <class Test>
std::string percent_encoded(std::string_view text, const Test& needs_escape) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string out;
  for (const char byte : text) {
    const auto value = static_cast<unsigned char>(byte);
    if (needs_escape(byte)) {
      out += {'%', hex[value / 16], hex[value % 16]};
    } else {
      out += byte;
    }
  }
  return out;
}

}  // namespace urlward::cli
