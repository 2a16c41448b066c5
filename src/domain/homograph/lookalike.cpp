// Each label's skeleton (UTS 39) is looked up among the first labels of the protected names. How
// close a match must be depends on whether the target's suffix follows.
#include "domain/homograph/targets.hpp"

#include <algorithm>

#include "domain/homograph/skeleton.hpp"
#include "domain/names.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {
namespace {

// DNS holds no more, so a host that passes these limits is reached by nobody.
constexpr std::size_t most_labels = 127;
constexpr std::size_t longest_label = 63;
// Among thousands of popular names, a shorter one is matched by chance.
constexpr std::size_t shortest_stem_for_other_suffix = 5;

class label_search {
 public:
  label_search(const unicode_name& name, std::size_t index, const protected_names& names)
      : name_(name), rest_(name.labels().subspan(index)), stem_(rest_.front()), names_(names) {}

  std::optional<homograph> run() {
    if (!is_convincing()) {
      std::string skeleton;
      skeleton.reserve(4 * stem_.glyphs.size());
      append_skeleton(skeleton, stem_);
      look_up(skeleton, false);
      if (!best_) try_symbol_as_letter(skeleton);
      return best_;
    }
    const std::vector<std::string> skeletons = all_skeletons(stem_);
    for (const std::string& skeleton : skeletons) look_up(skeleton, false);
    if (best_ || !stem_.international) return best_;
    // Near glyphs are tried only on likely readings, since two unlikely steps would raise false
    // alarms.
    for (const std::string& skeleton :
         std::span{skeletons}.first(std::min<std::size_t>(skeletons.size(), 2))) {
      for_each_near_glyph_swap(skeleton,
                               [this](std::string_view swapped) { look_up(swapped, true); });
    }
    return best_;
  }

 private:
  /// A word of another script that only resembles Latin gets its likeliest reading alone.
  [[nodiscard]] bool is_convincing() const {
    const auto is_latin = [](const glyph& each) { return each.is(text::latin); };
    return (stem_.all & text::looks_ascii) != 0 &&
           ((stem_.all & text::confusable) != 0 || std::ranges::any_of(stem_.glyphs, is_latin));
  }

  /// Inside a known name, a reader takes a symbol such as "○" for whichever letter belongs there.
  void try_symbol_as_letter(std::string_view skeleton) {
    const auto symbol = std::ranges::find_if(stem_.glyphs, [](const glyph& each) {
      return !each.is(text::looks_ascii | text::letter | text::mark | text::decimal_digit);
    });
    if (symbol == stem_.glyphs.end() || stem_.glyphs.size() < shortest_stem_for_other_suffix)
      return;
    const std::string bytes =
        text::to_utf8(symbol->facts->prototype != 0 ? symbol->facts->prototype : symbol->value);
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      std::string guess;
      std::string_view rest = skeleton;
      for (std::size_t at = rest.find(bytes); at != text::npos; at = rest.find(bytes)) {
        append_skeleton(guess.append(rest.substr(0, at)), {&letter, 1});
        rest.remove_prefix(at + bytes.size());
      }
      look_up(guess.append(rest), true);
    }
  }

  void look_up(std::string_view skeleton, bool swapped) {
    for (const bool own : {true, false}) {
      (own ? names_.own() : names_.popular())
          .for_each_candidate(key_kind::skeleton, skeleton, [&](std::string_view target) {
            if (skeleton_of_stem(target) == skeleton) consider(target, own, swapped);
          });
    }
  }

  void consider(std::string_view target, bool own, bool swapped) {
    const std::size_t matched = labels_matching(target);
    if (matched == 0 && !counts_under_another_suffix(target, own, swapped)) return;
    const std::span<const label> labels = rest_.first(std::max<std::size_t>(matched, 1));
    if (std::ranges::none_of(labels, &label::international)) return;
    if (name_.from(stem_).starts_with(text::concat(target, ".")))
      return;  // the name itself, embedded
    // The best target has the host's suffix, is the user's own, or else is a ".com".
    const int rank = (matched != 0 ? 4 : 0) + (own ? 2 : 0) + (parent_of(target) == "com" ? 1 : 0);
    if (rank <= best_rank_) return;
    best_rank_ = rank;
    best_ = {target, labels};
  }

  /// Returns how many labels look like the whole target, or 0 if its suffix does not follow.
  [[nodiscard]] std::size_t labels_matching(std::string_view target) const {
    const auto count = static_cast<std::size_t>(std::ranges::count(target, '.')) + 1;
    if (count > rest_.size()) return 0;
    for (const label& each : rest_.subspan(1, count - 1)) {
      target = parent_of(target);
      if (each.ascii != first_label(target) && !looks_like(each, skeleton_of_stem(target)))
        return 0;
    }
    // "example.com.br" is under another suffix, while "example.com.other.org" holds the target.
    return count < rest_.size() && is_site() ? 0 : count;
  }

  static bool looks_like(const label& each, const std::string& skeleton) {
    return each.international && (each.all & text::looks_ascii) != 0 &&
           std::ranges::count(all_skeletons(each), skeleton) != 0;
  }

  [[nodiscard]] bool is_site() const {
    return names_.suffixes().site_of(name_.from(stem_), suffix_list::icann) == name_.from(stem_);
  }

  [[nodiscard]] bool counts_under_another_suffix(std::string_view target, bool own,
                                                 bool swapped) const {
    if (!stem_.international || stem_.ascii == first_label(target)) return false;
    const bool is_long = stem_.glyphs.size() >= shortest_stem_for_other_suffix;
    if (own) return is_long || !swapped;
    // An accent alone is how many honest words differ from some popular name.
    return is_long && !swapped && (stem_.all & text::accented) == 0;
  }

  const unicode_name& name_;
  std::span<const label> rest_;
  const label& stem_;
  const protected_names& names_;
  std::optional<homograph> best_;
  int best_rank_ = -1;
};

bool is_protected(const unicode_name& name, const protected_names& names) {
  const std::string_view whole = name.from(name.labels().front());
  return names.contains(names.suffixes().site_of(whole).value_or(whole));
}

}  // namespace

std::optional<homograph> find_homograph(const unicode_name& name, const protected_names& names) {
  const std::span<const label> labels = name.labels();
  for (std::size_t i = labels.size() - std::min(labels.size(), most_labels); i + 1 < labels.size();
       ++i) {
    // An ASCII label can be part of a homograph only through the suffix after it.
    const auto looks_ascii = [](const label& each) {
      return each.international && (each.all & text::looks_ascii) != 0;
    };
    const auto suffix = labels.subspan(i + 1, std::min<std::size_t>(2, labels.size() - i - 1));
    if (!labels[i].international && std::ranges::none_of(suffix, looks_ascii)) continue;
    if (labels[i].glyphs.size() > longest_label) continue;
    if (const std::optional<homograph> found = label_search{name, i, names}.run()) {
      return is_protected(name, names) ? std::nullopt : found;
    }
  }
  return std::nullopt;
}

}  // namespace urlward::domain
