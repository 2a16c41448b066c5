#include "text/character_table.hpp"

#include <algorithm>

namespace urlward::text {
namespace {

// This defines block_size, blocks, fact_indices, facts, script_sets, readings, reading_starts,
// prototypes and near_glyphs.
#include "character_table.inc"

}  // namespace

const script_set& character_facts::scripts() const { return script_sets[scripts_index]; }

std::string_view character_facts::reading(std::size_t index) const {
  const std::size_t start = reading_starts[first_reading + index];
  return {readings.data() + start, reading_starts[first_reading + index + 1] - start};
}

std::string_view character_facts::prototype() const {
  return {prototypes.data() + prototype_start, prototype_size};
}

bool are_near_glyphs(char32_t one, char32_t other) {
  const auto [low, high] = std::minmax(one, other);
  return high <= 0xFFFF && std::ranges::binary_search(near_glyphs, low << 16U | high);
}

const character_facts& facts_of(char32_t c) {
  return facts[fact_indices[blocks[c / block_size] * block_size + c % block_size]];
}

}  // namespace urlward::text
