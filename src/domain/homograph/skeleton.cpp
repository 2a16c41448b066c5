#include "domain/homograph/skeleton.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "idna/punycode.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {
namespace {

// These pairs are spelled as skeletons, so "rn" stands for "m" and "cl" for "d". Each works both
// ways.
constexpr auto near_glyphs = std::to_array<std::array<std::string_view, 2>>({
    {"c", "e"},
    {"b", "cl"},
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
    {"cl", "cll"},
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

std::vector<assumed_reading> unlikely_readings(const label& name, char32_t except) {
  std::vector<assumed_reading> found;
  for (const glyph& each : name.glyphs) {
    if (each.value == except ||
        std::ranges::count(found, each.value, &assumed_reading::character) != 0)
      continue;
    for (std::size_t n = 1; n < each.facts->reading_count; ++n)
      found.push_back({each.value, each.facts->reading(n)});
  }
  return found;
}

}  // namespace

void append_skeleton(std::string& out, std::string_view ascii) {
  for (const char c : ascii) {
    if (const std::string_view prototype = ascii_prototype(c); prototype.empty()) {
      out += c;
    } else {
      out += prototype;
    }
  }
}

void append_skeleton(std::string& out, const glyph& character) {
  append_skeleton(out, character.is(text::has_prototype) ? character.facts->prototype()
                                                         : text::to_utf8(character.value));
}

void append_skeleton(std::string& out, const label& name) {
  for (const glyph& each : name.glyphs) append_skeleton(out, each);
}

void for_each_ascii_skeleton(const label& name, std::size_t most, assumed_reading fixed,
                             const std::function<void(std::string_view)>& visit) {
  std::string skeleton;
  const auto read_with = [&](const assumed_reading& first, const assumed_reading& second) {
    skeleton.clear();
    const std::array assumed{fixed, first, second};
    for (const glyph& each : name.glyphs) {
      const auto* const found = std::ranges::find(assumed, each.value, &assumed_reading::character);
      append_skeleton(skeleton, found != assumed.end() ? found->text : each.facts->reading());
    }
    visit(skeleton);
    return --most != 0;
  };
  if (!read_with({}, {})) return;
  const std::vector<assumed_reading> others = unlikely_readings(name, fixed.character);
  for (const assumed_reading& each : others) {
    if (!read_with(each, {})) return;
  }
  for (auto first = others.begin(); first != others.end(); ++first) {
    for (auto second = first + 1; second != others.end(); ++second) {
      if (first->character != second->character && !read_with(*first, *second)) return;
    }
  }
}

std::u32string plain_spelling(std::string_view ascii_label) {
  if (!idna::has_ace_prefix(ascii_label)) return {ascii_label.begin(), ascii_label.end()};
  const unicode_name name{ascii_label};
  std::u32string plain;
  for (const glyph& each : name.labels().front().glyphs) {
    const std::u32string prototype = text::to_utf32(each.facts->prototype());
    if (each.is(text::has_prototype) && (prototype.size() <= 1 || each.is(text::latin))) {
      plain += prototype;
    } else {
      plain += each.value;
    }
  }
  return plain;
}

std::size_t count_letters(std::u32string_view spelling) {
  const auto ideographs = std::ranges::count_if(
      spelling, [](char32_t c) { return text::facts_of(c).is(text::ideograph); });
  return spelling.size() + static_cast<std::size_t>(ideographs);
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
