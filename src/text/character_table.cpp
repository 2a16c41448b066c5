#include "text/character_table.hpp"

namespace urlward::text {
namespace {

// This defines block_size, blocks, fact_indices, facts, script_sets, readings and reading_starts.
#include "character_table.inc"

}  // namespace

const script_set& character_facts::scripts() const { return script_sets[scripts_index]; }

std::string_view character_facts::reading(std::size_t index) const {
  const std::size_t start = reading_starts[first_reading + index];
  return {readings.data() + start, reading_starts[first_reading + index + 1] - start};
}

const character_facts& facts_of(char32_t c) {
  return facts[fact_indices[blocks[c / block_size] * block_size + c % block_size]];
}

}  // namespace urlward::text
