// A brand is the first label of one of the user's own names. The host's skeleton is searched for
// the brands' skeletons, without its dots and hyphens, which can be used to split a brand.
#include "domain/homograph/targets.hpp"

#include <array>
#include <vector>

#include "domain/homograph/services.hpp"
#include "domain/homograph/skeleton.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"

namespace urlward::domain {
namespace {

/// A place between two characters of the host.
struct boundary {
  /// These are offsets into the skeleton with its hyphens and dots, and into that without them.
  std::size_t whole;
  std::size_t joined;
  bool is_word_edge;
  /// This is the label of the character that follows, and null if that is a dot or a hyphen.
  const label* next;
  /// This is the label of the character before, and null if that is a dot or a hyphen.
  const label* previous;
};

bool is_separator(const glyph& each) { return each.value == '-' || each.value == '_'; }

/// Chinese and Japanese put nothing between words, so any ideograph may start or end one.
bool is_word_edge(const glyph& before, const glyph& after) {
  const auto is_digit = [](const glyph& each) { return each.is(text::decimal_digit); };
  return is_separator(before) || is_separator(after) || is_digit(before) != is_digit(after) ||
         before.is(text::ideograph) || after.is(text::ideograph) ||
         (before.facts->scripts() & after.facts->scripts()).is_empty();
}

/// Most hosts hold no brand, which the checksums of their pieces tell without spelling any.
bool may_hold_brand(std::string_view chosen, const index_pair& brands) {
  if (idna::has_ace_label(chosen)) return true;
  struct place {
    std::uint32_t whole;
    std::uint32_t joined;
    std::size_t size;
    bool is_word_edge;
  };
  std::array<place, longest_name + 1> places;
  // These list the places where a word starts, and where a long brand may, so that few pieces are
  // tried.
  std::array<const place*, longest_name + 1> edges;
  std::array<const place*, longest_name + 1> starts;
  std::size_t edge_count = 0;
  std::size_t start_count = 0;
  places[0] = {0, 0, 0, true};
  const place* untried = places.data();
  for (std::size_t end = 1; end <= chosen.size(); ++end) {
    const char last = chosen[end - 1];
    const bool parts_words = last == '.' || last == '-' || last == '_';
    const std::uint32_t weight =
        skeleton_weights[static_cast<unsigned char>(last == '.' ? '-' : last)];
    const place& before = places[end - 1];
    const place here =
        places.at(end) = {before.whole + weight, before.joined + (parts_words ? 0 : weight),
                          before.size + std::max<std::size_t>(ascii_prototype(last).size(), 1),
                          !text::is_lower(last) || !text::is_lower(text::byte_at(chosen, end))};
    for (; here.size - untried->size >= shortest_distinctive_stem; ++untried) {
      if (brands.may_have_start(here.whole - untried->whole)) starts[start_count++] = untried;
    }
    if (parts_words) continue;
    if (before.is_word_edge) edges[edge_count++] = &before;
    const auto starts_brand = [&](const place* start) {
      return brands.may_have_skeleton(here.whole - start->whole);
    };
    const auto starts_words = [&](const place* start) {
      return starts_brand(start) || brands.may_have_skeleton(here.joined - start->joined);
    };
    if (std::ranges::any_of(std::span{starts}.first(start_count), starts_brand) ||
        (here.is_word_edge &&
         std::ranges::any_of(std::span{edges}.first(edge_count), starts_words)))
      return true;
  }
  return false;
}

class brand_search {
 public:
  /// The labels before `fixed_end` are those that somebody chose.
  brand_search(const unicode_name& name, std::string_view site, std::string_view fixed_end,
               const protected_names& names)
      : name_(name), site_(site), names_(names) {
    for (const label& each : name.labels()) {
      if (name.from(each) == fixed_end) break;
      add(each);
    }
    sums_.reserve(whole_.size() + 1);
    for (const char& byte : whole_) sums_.push_back(sums_.back() + checksum_of({&byte, 1}));
  }

  [[nodiscard]] std::optional<embedding> run() const {
    for (auto start = boundaries_.begin(); start != boundaries_.end(); ++start) {
      if (start->next == nullptr) continue;
      // The longest brand at a place is the one to name.
      for (auto end = boundaries_.end() - 1; end != start; --end) {
        if (end->previous == nullptr || !may_lie_between(*start, *end)) continue;
        if (const std::optional<std::string_view> target = find_between(*start, *end)) {
          return embedding{std::string{*target},
                           {start->next->ascii.data(),
                            end->previous->ascii.data() + end->previous->ascii.size()}};
        }
      }
    }
    return std::nullopt;
  }

 private:
  void add(const label& each) {
    const glyph* before = nullptr;
    const auto label_of = [&](const glyph* character) {
      return character == nullptr || is_separator(*character) ? nullptr : &each;
    };
    for (const glyph& character : each.glyphs) {
      boundaries_.push_back({whole_.size(), joined_.size(),
                             before == nullptr || is_word_edge(*before, character),
                             label_of(&character), label_of(before)});
      append_skeleton(whole_, character);
      if (!is_separator(character)) append_skeleton(joined_, character);
      before = &character;
    }
    boundaries_.push_back({whole_.size(), joined_.size(), true, nullptr, label_of(before)});
    // A dot may stand where the brand has a hyphen.
    whole_ += '-';
  }

  [[nodiscard]] bool may_lie_between(const boundary& start, const boundary& end) const {
    return (start.is_word_edge && end.is_word_edge) ||
           names_.own().may_have_skeleton(sums_[end.whole] - sums_[start.whole]);
  }

  [[nodiscard]] std::optional<std::string_view> find_between(const boundary& start,
                                                             const boundary& end) const {
    const std::string_view whole =
        std::string_view{whole_}.substr(start.whole, end.whole - start.whole);
    const std::string_view joined =
        std::string_view{joined_}.substr(start.joined, end.joined - start.joined);
    const bool whole_words = start.is_word_edge && end.is_word_edge;
    std::optional<std::string_view> found;
    const auto look_up = [&](std::string_view skeleton, bool may_be_short) {
      if (skeleton.empty() || (!may_be_short && skeleton.size() < shortest_distinctive_stem))
        return;
      names_.own().for_each_with_skeleton(skeleton, [&](std::string_view target) {
        if (!found && (may_be_short || is_long(target)) && deceives(target)) found = target;
      });
    };
    look_up(whole, whole_words);
    // Parts of neighbouring words would often spell a brand by chance.
    if (whole_words && joined.size() != whole.size()) look_up(joined, false);
    return found;
  }

  static bool is_long(std::string_view target) {
    return count_letters(plain_spelling(first_label(target))) >= shortest_distinctive_stem;
  }

  [[nodiscard]] bool deceives(std::string_view target) const {
    // A look-alike of the whole name is what `typosquat` and `lookalike-host` report.
    if (parent_of(site_) == parent_of(target) &&
        skeleton_of_stem(site_) == skeleton_of_stem(target))
      return false;
    return !is_named_by_service(name_.from(name_.labels().front()), target, names_);
  }

  const unicode_name& name_;
  std::string_view site_;
  const protected_names& names_;
  std::string whole_;
  std::string joined_;
  std::vector<boundary> boundaries_;
  /// These are the checksums of each start of `whole_`.
  std::vector<std::uint32_t> sums_{0};
};

}  // namespace

std::optional<embedding> find_brand(std::string_view name, const protected_names& names) {
  if (names.own().is_empty()) return std::nullopt;
  name = storable_part(without_root(name));
  // The last label is never somebody's choice. Finding the whole suffix would take longer than
  // this.
  const std::string_view before_last = name.substr(0, name.rfind('.') + 1);
  if (name.size() <= longest_name && !may_hold_brand(before_last, names.own())) return std::nullopt;
  const std::optional<std::string_view> site = names.suffixes().site_of(name);
  if (!site || names.own().contains(*site) || is_local_name(name)) return std::nullopt;
  // The owner of a popular site chooses its names, unless it hosts other people's.
  const bool is_popular = names.is_popular(*site);
  const std::string_view service = is_popular ? find_service(name, hosting_services) : "";
  if (is_popular && (service.empty() || service == name)) return std::nullopt;

  const unicode_name decoded{name};
  return brand_search{decoded, *site, is_popular ? service : parent_of(*site), names}.run();
}

}  // namespace urlward::domain
