// How far servers go beyond the standards when they read a path.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "text/ascii.hpp"

namespace urlward {

/// A proxy, a server and an application may each decode a path once.
inline constexpr int most_decodings = 3;

/// Overlong UTF-8, full-width forms, IIS's escapes and the backslash, which some servers take for
/// a plain dot or slash.
inline constexpr auto stand_ins = std::to_array<std::pair<std::string_view, char>>({
    {"\xC0\xAE", '.'},
    {"\xE0\x80\xAE", '.'},
    {"．", '.'},
    {"%u002e", '.'},
    {"\xC0\xAF", '/'},
    {"\xE0\x80\xAF", '/'},
    {"／", '/'},
    {"%u002f", '/'},
    {"%u2215", '/'},
    {"\xC1\x9C", '/'},
    {"%u005c", '/'},
    {"%u2216", '/'},
    {"\\", '/'},
});

/// Works in place on any kind of string, so that a caller can avoid an allocation.
template <class String>
void replace_stand_ins(String& path) {
  constexpr static text::byte_set first_bytes = text::non_ascii.with("%\\");
  std::size_t size = 0;
  for (std::string_view rest = path; !rest.empty();) {
    const auto is_next = [&](const auto& each) {
      return text::equals_ignoring_case(rest.substr(0, each.first.size()), each.first);
    };
    const auto* const found = first_bytes.contains(rest.front())
                                  ? std::ranges::find_if(stand_ins, is_next)
                                  : stand_ins.end();
    path[size++] = found == stand_ins.end() ? rest.front() : found->second;
    rest.remove_prefix(found == stand_ins.end() ? 1 : found->first.size());
  }
  path.resize(size);
}

}  // namespace urlward
