// Finds names by the name itself, by the skeleton of its first label, or by a typo in that label. A
// built-in list is indexed at build time and a user's at run time, by the same code.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "domain/suffix.hpp"

namespace urlward::domain {

enum class key_kind : std::uint8_t { name, skeleton, typo };

/// Returns the skeleton of a name's first label.
std::string skeleton_of_stem(std::string_view name);

/// A first label of this many letters is still recognised with two typing errors.
inline constexpr std::size_t shortest_long_stem = 9;

/// Visits the label, and the label without each of its letters. Two labels that are one edit apart
/// have one of these keys in common.
void for_each_typo_key(std::u32string_view stem,
                       const std::function<void(std::string_view)>& visit);

/// A hash table that borrows its memory. A slot holds a name's offset and a few bits of its key's
/// hash; several names may share a key. Most names that are sought are not there, which a Bloom
/// filter, small enough to stay in the cache, tells without the table.
class name_index {
 public:
  constexpr name_index() = default;
  constexpr name_index(std::string_view names, std::span<const std::uint32_t> slots,
                       std::span<const std::uint32_t> filter,
                       std::span<const std::uint32_t> twin_filter)
      : names_(names), slots_(slots), filter_(filter), twin_filter_(twin_filter) {}

  [[nodiscard]] bool is_empty() const { return slots_.empty(); }
  [[nodiscard]] bool contains(std::string_view name) const;

  /// Calls `visit` with each name that has the key. A hash collision may rarely add another name.
  template <class Visit>
  void for_each_candidate(key_kind kind, std::string_view key, const Visit& visit) const {
    if (is_empty()) return;
    const std::uint64_t code = hash(kind, key);
    if (kind == key_kind::name && !passes_filter(code)) return;
    for (std::size_t at = first_slot(code); slots_[at] != 0; at = next_slot(at)) {
      if ((slots_[at] & check_mask) == (code & check_mask))
        visit(name_at(slots_[at] >> check_bits));
    }
  }

  /// Returns false if no name's first label has a skeleton with this checksum.
  [[nodiscard]] bool may_have_skeleton(std::uint32_t checksum) const {
    return !is_empty() && passes_filter(spread(checksum));
  }

  /// Returns false if no name has a typo key with this checksum.
  [[nodiscard]] bool may_have_typo_key(std::uint32_t checksum) const {
    return may_have_skeleton(~checksum);
  }

  /// Returns false if no skeleton starts with five or six bytes that have this checksum. Only an
  /// index with typos knows that.
  [[nodiscard]] bool may_have_start(std::uint32_t checksum) const {
    return may_have_skeleton(checksum ^ start_mark);
  }

  [[nodiscard]] std::string_view names() const { return names_; }
  [[nodiscard]] std::span<const std::uint32_t> slots() const { return slots_; }
  [[nodiscard]] std::span<const std::uint32_t> filter() const { return filter_; }
  [[nodiscard]] std::span<const std::uint32_t> twin_filter() const { return twin_filter_; }

 private:
  friend class name_store;

  static constexpr std::uint32_t start_mark = 0x5555'5555;
  static constexpr unsigned check_bits = 6;
  static constexpr std::uint32_t check_mask = (1U << check_bits) - 1;

  static std::uint64_t hash(key_kind kind, std::string_view key);
  static std::uint64_t spread(std::uint32_t checksum) { return checksum * 0x9E3779B97F4A7C15U; }
  [[nodiscard]] bool passes_filter(std::uint64_t code) const {
    return (filter_bits(code) & ~filter_[filter_word(code)]) == 0;
  }
  [[nodiscard]] std::size_t filter_word(std::uint64_t code) const {
    return (code >> 32U) & (filter_.size() - 1);
  }
  static std::uint32_t filter_bits(std::uint64_t code) {
    return 1U << (code >> 17U & 31U) | 1U << (code >> 22U & 31U) | 1U << (code >> 27U & 31U);
  }
  [[nodiscard]] std::size_t first_slot(std::uint64_t code) const {
    return (code >> 32U) & (slots_.size() - 1);
  }
  [[nodiscard]] std::size_t next_slot(std::size_t at) const {
    return (at + 1) & (slots_.size() - 1);
  }
  /// Each name is stored after a byte that holds its length.
  [[nodiscard]] std::string_view name_at(std::size_t offset) const {
    return names_.substr(offset, static_cast<unsigned char>(names_[offset - 1]));
  }

  std::string_view names_;
  std::span<const std::uint32_t> slots_;
  std::span<const std::uint32_t> filter_;
  std::span<const std::uint32_t> twin_filter_;
};

/// Builds an index, and owns its memory.
class name_store {
 public:
  enum typos : std::uint8_t { without_typos, with_typos };

  /// Each name is reduced to its site: "www.example.co.uk" to "example.co.uk". One that is itself
  /// a public suffix stays. Throws std::invalid_argument for one that DNS could not hold, and
  /// std::length_error for over 64 MiB of names.
  name_store(std::span<const std::string> names, typos typo_mode, suffix_rules suffixes);
  name_store() = default;

  /// Indexes names of up to 255 bytes as they are, to be found by name alone.
  static name_store of_names(std::span<const std::string_view> names);
  /// Does so for the entries of a preload list that include subdomains, or else those that do not.
  static name_store of_preloads(std::span<const std::string> entries, bool with_subdomains);

  /// Returns the long names whose first labels have nearly the size and the letters of `stem`, as
  /// they must to be two edits from it. No key can tell that, so this takes time for each name.
  [[nodiscard]] std::vector<std::string_view> long_names_near(std::u32string_view stem) const;

  [[nodiscard]] name_index index() const { return {names_, slots_, filter_, twin_filter_}; }

 private:
  void make_room(std::size_t filtered_keys, std::size_t keys);
  void add_to_filter(std::uint64_t code);
  void add_skeleton(std::string_view site, std::size_t offset);
  /// Returns the name's offset.
  std::size_t add_name(std::string_view name);
  void add(key_kind kind, std::string_view key, std::size_t offset);

  struct long_names {
    std::vector<std::uint32_t> letter_sets;
    std::vector<std::size_t> offsets;
  };

  std::vector<long_names> long_names_by_size_;
  std::string names_;
  std::vector<std::uint32_t> slots_;
  std::vector<std::uint32_t> filter_;
  std::vector<std::uint32_t> twin_filter_;
};

}  // namespace urlward::domain
