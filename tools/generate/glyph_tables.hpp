// The tables in corpus/glyphs, each of which describes its own format.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace urlward::generate {

/// The ASCII texts that a character's glyph resembles, nearest first.
struct ascii_likeness {
  std::vector<std::string> identical;
  std::vector<std::string> similar;
};

std::map<char32_t, ascii_likeness> read_ascii_glyphs(const char* path);

/// Maps each form of an ideograph to the first of its group.
std::map<char32_t, char32_t> read_han_variants(const char* path);

/// Returns each pair as one number, with the lower code point in the upper 16 bits.
std::set<std::uint32_t> read_near_glyphs(const char* path);

}  // namespace urlward::generate
