// The keys that were seen so far, exactly. Each takes its own bytes, and at most 26 more.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace urlward::detail {

class key_set {
 public:
  /// Any thread may work this out beforehand.
  static std::uint64_t hash(std::string_view key) { return std::hash<std::string_view>{}(key); }

  /// Returns false if the key was there already.
  bool insert(std::string_view key, std::uint64_t code);
  bool insert(std::string_view key) { return insert(key, hash(key)); }

  /// Starts to load what a later `insert` will need.
  void prefetch(std::uint64_t code) const {
    const shard& part = shards_[code % shards_.size()];
    if (!part.slots.empty()) __builtin_prefetch(&part.slots[part.first_slot(code)]);
  }

 private:
  /// A slot has the top bits of a key's hash, and the key's place in `blocks_`.
  static constexpr unsigned place_bits = 40;
  static constexpr unsigned offset_bits = 20;

  /// One table would need room for two while it grows.
  struct shard {
    std::vector<std::uint64_t> slots;
    std::size_t used = 0;

    [[nodiscard]] std::size_t first_slot(std::uint64_t code) const {
      return (code >> place_bits) & (slots.size() - 1);
    }
    void grow();
  };

  std::uint64_t store(std::string_view key);
  [[nodiscard]] std::string_view key_in(std::uint64_t slot) const;

  std::array<shard, 256> shards_;
  /// Each key stands after its size.
  std::vector<std::string> blocks_;
};

}  // namespace urlward::detail
