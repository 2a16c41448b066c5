#include "domain/homograph/unicode_name.hpp"

#include <algorithm>

#include "domain/names.hpp"
#include "idna/punycode.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {

std::string label::utf8() const { return text::to_utf8(points); }

unicode_name::unicode_name(std::string_view ascii) : ascii_(without_root(ascii)) {
  // Punycode has at least a byte for each character, so neither moves in memory.
  glyphs_.resize(ascii_.size());
  labels_.reserve(static_cast<std::size_t>(std::ranges::count(ascii_, '.')) + 1);
  points_.reserve(ascii_.size());
  for (const std::string_view piece : text::split{ascii_, '.'}) {
    const std::size_t start = points_.size();
    if (!idna::has_ace_prefix(piece) || !idna::append_decoded_label(points_, piece)) {
      points_.resize(start);
      for (const char byte : piece) points_ += static_cast<unsigned char>(byte);
    }
    const std::u32string_view points = std::u32string_view{points_}.substr(start);
    label& added = labels_.emplace_back();
    added.ascii = piece;
    added.points = points;
    std::size_t next = start;
    for (const char32_t c : points) {
      const text::character_facts& facts = text::facts_of(c);
      glyphs_[next++] = {c, &facts};
      if (c < 0x80) continue;
      added.some |= facts.traits;
      added.all &= facts.traits;
      added.international = true;
    }
    added.glyphs = std::span{glyphs_}.subspan(start, points.size());
  }
}

}  // namespace urlward::domain
