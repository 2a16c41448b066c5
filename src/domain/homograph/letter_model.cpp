#include "domain/homograph/letter_model.hpp"

#include <algorithm>

namespace urlward::domain {
namespace {

// This defines `alphabet` in sorted order, `english_by_size`, `ascii_model` and `all_languages`.
#include "letter_models.inc"

constexpr auto word_edge = static_cast<letter>(alphabet.find('_'));

/// A loan word may bring any letter into a language.
constexpr int cost_of_unknown_letter = 16 * nat;

}  // namespace

letter letter_of(char32_t character) {
  static_assert(alphabet.size() < 256);
  constexpr auto search = [](char32_t c) {
    return static_cast<letter>(std::min(alphabet.find(c), alphabet.size()));
  };
  constexpr static auto of_latin_1 = [=] {
    std::array<letter, 256> all{};
    for (char32_t c = 0; c < all.size(); ++c) all[c] = search(c);
    return all;
  }();
  return character < of_latin_1.size() ? of_latin_1[character] : search(character);
}

inline std::uint16_t letter_model::child(std::size_t node, letter wanted) const {
  std::size_t at = first_child(node);
  std::size_t count = first_child(node + 1) - at;
  if (count == 0) return 0;
  for (; count > 1; count -= count / 2) at += field(at + (count / 2), 0) <= wanted ? count / 2 : 0;
  return static_cast<std::uint16_t>(field(at, 0) == wanted ? at : 0);
}

letter_model::path letter_model::start_word(int cost) const {
  return {cost, {below_root_[word_edge]}};
}

letter_model::path letter_model::extend(const path& before, letter next) const {
  path after{before.cost};
  bool is_paid = false;
#pragma GCC unroll 5
  for (std::size_t length = before.contexts.size() + 1; length-- != 0;) {
    const std::size_t context = length == 0 ? 0 : before.contexts[length - 1];
    if (context == 0 && length != 0) continue;
    const std::uint16_t node = length == 0 ? below_root_[next] : child(context, next);
    if (length < after.contexts.size()) after.contexts[length] = node;
    if (!is_paid)
      after.cost += static_cast<std::int8_t>(node != 0 ? field(node, 1) : field(context, 2));
    is_paid = is_paid || node != 0;
  }
  if (!is_paid) after.cost = before.cost + cost_of_unknown_letter;
  return after;
}

int letter_model::end_word(const path& before) const { return extend(before, word_edge).cost; }

int letter_model::cost_of(std::span<const letter> word) const {
  path read = start_word(0);
  for (const letter each : word) read = extend(read, each);
  return end_word(read);
}

std::span<const language> latin_languages() { return all_languages; }

const letter_model& ascii_letters() { return ascii_model; }

bool is_common_english(std::string_view word) {
  const auto is_listed = [](std::string_view each) {
    if (each.empty() || each.size() >= english_by_size.size()) return false;
    // The words of one size are sorted, and have a space before each.
    const std::string_view all = english_by_size[each.size()];
    const auto word_at = [&](std::size_t index) {
      return all.substr(1 + (index * (each.size() + 1)), each.size());
    };
    std::size_t at = 0;
    for (std::size_t count = all.size() / (each.size() + 1); count > 1; count -= count / 2)
      at += word_at(at + (count / 2)) <= each ? count / 2 : 0;
    return word_at(at) == each;
  };
  return is_listed(word) || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1)));
}

}  // namespace urlward::domain
