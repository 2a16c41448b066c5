#include "rewrite/key_set.hpp"

#include <cstring>
#include <utility>

namespace urlward::detail {

bool key_set::insert(std::string_view key, std::uint64_t code) {
  shard& part = shards_[code % shards_.size()];
  if (4 * part.used >= 3 * part.slots.size()) part.grow();
  std::size_t at = part.first_slot(code);
  for (; part.slots[at] != 0; at = (at + 1) & (part.slots.size() - 1)) {
    if ((part.slots[at] ^ code) >> place_bits == 0 && key_in(part.slots[at]) == key) return false;
  }
  part.slots[at] = code >> place_bits << place_bits | store(key);
  ++part.used;
  return true;
}

void key_set::shard::grow() {
  const std::size_t size = std::max<std::size_t>(8, 2 * slots.size());
  for (const std::uint64_t each : std::exchange(slots, std::vector<std::uint64_t>(size))) {
    if (each == 0) continue;
    std::size_t at = first_slot(each);
    while (slots[at] != 0) at = (at + 1) & (size - 1);
    slots[at] = each;
  }
}

/// The place is never 0, which marks a free slot.
std::uint64_t key_set::store(std::string_view key) {
  constexpr std::size_t block_size = std::size_t{1} << offset_bits;
  const auto size = static_cast<std::uint32_t>(key.size());
  if (blocks_.empty() || blocks_.back().size() + sizeof size + key.size() >= block_size)
    blocks_.emplace_back().reserve(std::max(block_size, sizeof size + key.size()));
  std::string& block = blocks_.back();
  const std::uint64_t place = blocks_.size() << offset_bits | block.size();
  block.append(reinterpret_cast<const char*>(&size), sizeof size) += key;
  return place;
}

std::string_view key_set::key_in(std::uint64_t slot) const {
  const std::uint64_t place = slot % (std::uint64_t{1} << place_bits);
  const char* const start =
      &blocks_[(place >> offset_bits) - 1][place % (std::uint64_t{1} << offset_bits)];
  std::uint32_t size = 0;
  std::memcpy(&size, start, sizeof size);
  return {start + sizeof size, size};
}

}  // namespace urlward::detail
