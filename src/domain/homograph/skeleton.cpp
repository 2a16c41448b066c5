#include "domain/homograph/skeleton.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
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

void swap_near_glyph(std::string_view skeleton, std::uint32_t checksum, std::string_view from,
                     std::string_view to, const skeleton_visitor& visitor) {
  const std::uint32_t change = checksum_of(to) - checksum_of(from);
  std::uint32_t places = 0;
  for (std::size_t at = skeleton.find(from); at != text::npos;
       at = skeleton.find(from, at + from.size())) {
    ++places;
    const std::string_view before = skeleton.substr(0, at);
    const std::string_view after = skeleton.substr(at + from.size());
    if (visitor.may_match(checksum + change)) visitor.visit(text::concat(before, to, after));
    if (after.starts_with(from) && visitor.may_match(checksum + (2 * change)))
      visitor.visit(text::concat(before, to, to, after.substr(from.size())));
  }
  if (places < 2 || !visitor.may_match(checksum + (places * change))) return;
  std::string everywhere{skeleton};
  for (std::size_t at = everywhere.find(from); at != text::npos;
       at = everywhere.find(from, at + to.size()))
    everywhere.replace(at, from.size(), to);
  visitor.visit(everywhere);
}

struct other_reading : assumed_reading {
  /// It adds this to the label's checksum.
  std::uint32_t change = 0;
};

std::vector<other_reading> unlikely_readings(const label& name, char32_t except, std::size_t most) {
  std::vector<other_reading> found;
  for (const glyph& each : name.glyphs) {
    if (found.size() >= most) break;
    if (each.value == except || each.facts->reading_count < 2 ||
        name.points.find(each.value) != static_cast<std::size_t>(&each - name.glyphs.data()))
      continue;
    found.reserve(32);
    const auto times = static_cast<std::uint32_t>(std::ranges::count(name.points, each.value));
    const std::uint32_t likeliest = checksum_of(each.facts->reading());
    for (std::size_t n = 1; n < each.facts->reading_count; ++n) {
      const std::string_view text = each.facts->reading(n);
      found.push_back({{each.value, text}, times * (checksum_of(text) - likeliest)});
    }
  }
  return found;
}

/// Collects a skeleton in pieces, since appending each byte to a string would take most of the
/// time.
class skeleton_writer {
 public:
  explicit skeleton_writer(std::string& out) : out_(out) {}

  void add(char byte) {
    if (size_ + 2 > bytes_.size()) flush();
    const std::array<char, 2> both = prototypes[static_cast<unsigned char>(byte)];
    std::memcpy(&bytes_[size_], both.data(), both.size());
    size_ += both[1] == 0 ? 1U : 2U;
  }
  void add(std::string_view text) {
    for (const char byte : text) add(byte);
  }
  void add(const glyph& character) {
    if (character.is(text::has_prototype)) {
      add(character.facts->prototype());
    } else if (character.is_ascii()) {
      add(static_cast<char>(character.value));
    } else {
      flush();
      text::append_utf8(out_, character.value);
    }
  }
  void flush() {
    if (size_ != 0) out_.append(bytes_.data(), std::exchange(size_, 0));
  }

 private:
  static constexpr auto prototypes = [] {
    std::array<std::array<char, 2>, 256> all{};
    for (std::size_t byte = 0; byte < all.size(); ++byte) {
      all[byte][0] = static_cast<char>(byte);
      std::ranges::copy(ascii_prototype(all[byte][0]), all[byte].begin());
    }
    return all;
  }();

  std::string& out_;
  std::array<char, 128> bytes_;
  std::size_t size_ = 0;
};

void append_all(std::string& out, const auto& pieces) {
  skeleton_writer writer{out};
  for (const auto& each : pieces) writer.add(each);
  writer.flush();
}

}  // namespace

void append_skeleton(std::string& out, std::string_view ascii) { append_all(out, ascii); }
void append_skeleton(std::string& out, const glyph& character) {
  append_all(out, std::span{&character, 1});
}
void append_skeleton(std::string& out, const label& name) { append_all(out, name.glyphs); }

std::uint32_t checksum_of(const label& name, assumed_reading fixed) {
  std::uint32_t sum = 0;
  for (const glyph& each : name.glyphs)
    sum += checksum_of(each.value == fixed.character ? fixed.text : each.facts->reading());
  return sum;
}

void for_each_ascii_skeleton(const label& name, std::size_t most, assumed_reading fixed,
                             const skeleton_visitor& visitor) {
  const std::uint32_t likeliest = checksum_of(name, fixed);
  const auto spell = [&](const std::array<assumed_reading, 3>& assumed) {
    std::string skeleton;
    skeleton_writer writer{skeleton};
    for (const glyph& each : name.glyphs) {
      const auto* const found = std::ranges::find(assumed, each.value, &assumed_reading::character);
      writer.add(found != assumed.end() ? found->text : each.facts->reading());
    }
    writer.flush();
    return skeleton;
  };
  const auto read_with = [&](const other_reading& first, const other_reading& second) {
    if (visitor.may_match(likeliest + first.change + second.change))
      visitor.visit(spell({fixed, first, second}));
    return --most != 0;
  };
  if (!read_with({}, {})) return;
  const std::vector<other_reading> others = unlikely_readings(name, fixed.character, most);
  for (const other_reading& each : others) {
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

void for_each_near_glyph_swap(std::string_view skeleton, const skeleton_visitor& visitor) {
  const text::byte_set present{skeleton};
  const std::uint32_t checksum = checksum_of(skeleton);
  for (const auto& [one, other] : near_glyphs) {
    if (present.covers(one)) swap_near_glyph(skeleton, checksum, one, other, visitor);
    if (present.covers(other)) swap_near_glyph(skeleton, checksum, other, one, visitor);
  }
}

}  // namespace urlward::domain
