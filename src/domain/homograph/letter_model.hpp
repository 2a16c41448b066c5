// How likely a letter is after the few before it, in each language that uses Latin letters and in
// ASCII hosts. corpus/README.md says how the models are made.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace urlward::domain {

/// A cost is the negative logarithm of a probability, in quarters of a nat.
inline constexpr int nat = 4;

/// This is a letter's place in the alphabet that all models share.
using letter = std::uint8_t;

/// A character that no model knows gets a letter that none has.
letter letter_of(char32_t character);

/// A trie of grams. A node has five bytes: its letter, that letter's cost, the cost of falling back
/// to a shorter context, and the index of its first child. The next node's ends its children.
class letter_model {
 public:
  /// A way to read the start of a text.
  struct path {
    int cost = 0;
    /// These are the nodes for the last one to four letters, with 0 for a gram that is not listed.
    std::array<std::uint16_t, 4> contexts{};
  };

  constexpr explicit letter_model(std::string_view nodes) : nodes_(nodes) {
    for (std::size_t at = first_child(0); at < first_child(1); ++at)
      below_root_[field(at, 0)] = static_cast<std::uint8_t>(at);
  }

  [[nodiscard]] bool has(letter wanted) const { return below_root_[wanted] != 0; }

  [[nodiscard]] path start_word(int cost) const;
  [[nodiscard]] path extend(const path& before, letter next) const;
  /// Returns the path's cost if a word ends there.
  [[nodiscard]] int end_word(const path& before) const;

  [[nodiscard]] int cost_of(std::span<const letter> word) const;

 private:
  [[nodiscard]] constexpr std::uint8_t field(std::size_t node, std::size_t offset) const {
    return static_cast<std::uint8_t>(nodes_[5 * node + offset]);
  }
  [[nodiscard]] constexpr std::size_t first_child(std::size_t node) const {
    return field(node, 3) + (std::size_t{field(node, 4)} << 8U);
  }
  [[nodiscard]] std::uint16_t child(std::size_t node, letter wanted) const;

  std::string_view nodes_;
  /// The root has the most children, and they come first, so each letter's is kept at hand.
  std::array<std::uint8_t, 256> below_root_{};
};

/// How often a language's marks are seen in hosts, away from its own suffixes.
enum class use : std::uint8_t { common, occasional, rare };

struct language {
  /// These are the top-level domains where it is at home, with a space before and after each.
  std::string_view suffixes;
  /// These are its words that differ only in their marks from a popular name or from English.
  std::string_view words;
  domain::use use;
  letter_model model;
};

/// The commonest come first.
std::span<const language> latin_languages();

const letter_model& ascii_letters();

/// The list has the words of four to nine letters, and their plurals.
bool is_common_english(std::string_view word);

}  // namespace urlward::domain
