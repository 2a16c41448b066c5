#include "glyph_tables.hpp"

#include <algorithm>

#include "source_file.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward::generate {
namespace {

std::vector<std::string> words_of(std::string_view field) {
  std::vector<std::string> words;
  for (const std::string_view word : text::split{field, ' '}) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

}  // namespace

std::map<char32_t, ascii_likeness> read_ascii_glyphs(const char* path) {
  std::map<char32_t, ascii_likeness> table;
  for (const std::string& line : read_entries(path)) {
    std::string_view point = line;
    std::string_view identical = text::cut_after(point, ';').value_or("");
    const std::string_view similar = text::cut_after(identical, ';').value_or("");
    table[static_cast<char32_t>(std::stoul(std::string{point}, nullptr, 16))] = {
        words_of(identical), words_of(similar)};
  }
  return table;
}

std::map<char32_t, char32_t> read_han_variants(const char* path) {
  std::map<char32_t, char32_t> table;
  for (const std::string& line : read_entries(path)) {
    const std::u32string forms = text::to_utf32(line);
    for (const char32_t form : forms) table[form] = forms.front();
  }
  return table;
}

std::set<std::uint32_t> read_near_glyphs(const char* path) {
  std::set<std::uint32_t> pairs;
  for (const std::string& line : read_entries(path)) {
    const std::u32string letters = text::to_utf32(line);
    for (const char32_t near : letters.substr(2)) {
      const auto [low, high] = std::minmax(letters.front(), near);
      if (high > 0xFFFF) throw std::range_error{"a near glyph needs more than 16 bits: " + line};
      pairs.insert(low << 16U | high);
    }
  }
  return pairs;
}

}  // namespace urlward::generate
