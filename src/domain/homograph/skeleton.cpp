#include "domain/homograph/skeleton.hpp"

#include <algorithm>
#include <array>

#include "idna/punycode.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {
namespace {

constexpr std::size_t most_skeletons = 32;

// These pairs are spelled as skeletons, so "n" and "rn" stand for "n" and "m". Each works both
// ways.
constexpr auto near_glyphs = std::to_array<std::array<std::string_view, 2>>({
    {"c", "e"},
    {"b", "d"},
    {"g", "q"},
    {"n", "r"},
    {"u", "v"},
    {"3", "8"},
    {"6", "9"},
    {"5", "s"},
    {"n", "rn"},
    {"nn", "rn"},
    {"b", "lb"},
    {"h", "lh"},
    {"k", "lk"},
    {"k", "lc"},
    {"d", "cl"},
    {"d", "dl"},
});

void swap_near_glyph(std::string_view skeleton, std::string_view from, std::string_view to,
                     const std::function<void(std::string_view)>& visit) {
  std::size_t at = skeleton.find(from);
  if (at == text::npos) return;
  std::string swapped;
  std::string everywhere;
  std::size_t copied = 0;
  std::size_t places = 0;
  for (; at != text::npos; at = skeleton.find(from, copied), ++places) {
    const std::string_view after = skeleton.substr(at + from.size());
    visit(swapped.assign(skeleton, 0, at).append(to).append(after));
    if (after.starts_with(from)) visit(swapped.replace(at + to.size(), from.size(), to));
    everywhere.append(skeleton, copied, at - copied).append(to);
    copied = at + from.size();
  }
  if (places > 1) visit(everywhere.append(skeleton, copied));
}

}  // namespace

void append_skeleton(std::string& out, std::string_view ascii) {
  for (const char c : ascii) {
    switch (c) {
      case 'i':
      case '1': out += 'l'; break;
      case '0': out += 'o'; break;
      case 'm': out += "rn"; break;
      case 'w': out += "vv"; break;
      default: out += c;
    }
  }
}

void append_skeleton(std::string& out, const label& name) {
  for (const glyph& each : name.glyphs) {
    if (each.is(text::looks_ascii)) {
      append_skeleton(out, each.facts->reading());
    } else {
      text::append_utf8(out, each.facts->prototype != 0 ? each.facts->prototype : each.value);
    }
  }
}

std::vector<std::string> all_skeletons(const label& name) {
  std::vector<std::string> skeletons(1);
  for (const glyph& each : name.glyphs) {
    const std::size_t before = skeletons.size();
    for (std::size_t n = 1;
         n < each.facts->reading_count && skeletons.size() + before <= most_skeletons; ++n) {
      for (std::size_t i = 0; i < before; ++i)
        append_skeleton(skeletons.emplace_back(skeletons[i]), each.facts->reading(n));
    }
    for (std::size_t i = 0; i < before; ++i) append_skeleton(skeletons[i], each.facts->reading());
  }
  return skeletons;
}

std::string plain_spelling(std::string_view ascii_label) {
  if (!idna::has_ace_prefix(ascii_label)) return std::string{ascii_label};
  const unicode_name name{ascii_label};
  std::string plain;
  for (const glyph& each : name.labels().front().glyphs) {
    plain +=
        each.is(text::looks_ascii) ? std::string{each.facts->reading()} : text::to_utf8(each.value);
  }
  return plain;
}

void for_each_near_glyph_swap(std::string_view skeleton,
                              const std::function<void(std::string_view)>& visit) {
  const text::byte_set present{skeleton};
  for (const auto& [one, other] : near_glyphs) {
    if (present.covers(one)) swap_near_glyph(skeleton, one, other, visit);
    if (present.covers(other)) swap_near_glyph(skeleton, other, one, visit);
  }
}

}  // namespace urlward::domain
