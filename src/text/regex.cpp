#include "text/regex.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include <re2/re2.h>
#include <re2/set.h>

#include "text/ascii.hpp"
#include "text/describe.hpp"

namespace urlward::text {
namespace {

RE2::Options options() {
  RE2::Options chosen{RE2::Quiet};
  // A URL is not made of lines, and a decoded line feed must not stop ".*".
  chosen.set_dot_nl(true);
  return chosen;
}

/// RE2 gives up on a set that has a million nodes, so a long list is split. Patterns that begin
/// alike stay together, so that a text keeps each group's automaton in few states.
std::vector<std::vector<std::size_t>> groups_of(const std::vector<std::string>& patterns) {
  constexpr std::size_t most_nodes = 900'000;
  std::vector<std::size_t> order(patterns.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t each) { return std::string_view{patterns[each]}; });
  std::vector<std::vector<std::size_t>> groups;
  std::size_t nodes = 0;
  for (const std::size_t each : order) {
    // A byte makes about one node at most, and a set adds two to each pattern.
    const std::size_t more = patterns[each].size() + 2;
    if (groups.empty() || nodes + more > most_nodes) {
      groups.emplace_back();
      nodes = 0;
    }
    groups.back().push_back(each);
    nodes += more;
  }
  return groups;
}

/// Returns null if RE2 cannot compile the group.
std::shared_ptr<const RE2::Set> compile_set(const std::vector<std::string>& patterns,
                                            const std::vector<std::size_t>& group) {
  // This is a ceiling. RE2 builds its states as texts need them, and starts afresh when it is hit.
  std::int64_t memory = std::int64_t{16} << 20U;
  for (const std::size_t each : group) memory += 256 * std::ssize(patterns[each]);
  RE2::Options roomy = options();
  roomy.set_max_mem(memory);
  auto set = std::make_shared<RE2::Set>(roomy, RE2::UNANCHORED);
  const auto add = [&](std::size_t each) { return set->Add(patterns[each], nullptr) >= 0; };
  return std::ranges::all_of(group, add) && set->Compile() ? set : nullptr;
}

}  // namespace

regex::regex(const std::string& pattern)
    : compiled_(std::make_shared<const RE2>(pattern, options())) {
  if (pattern.empty()) throw std::invalid_argument{"the regular expression is empty"};
  if (!compiled_->ok()) {
    throw std::invalid_argument{quote(pattern) +
                                " is no regular expression: " + excerpt(compiled_->error())};
  }
}

const std::string& regex::pattern() const { return compiled_->pattern(); }

std::optional<std::string_view> regex::find(std::string_view text) const {
  re2::StringPiece match;
  if (!compiled_->Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, &match, 1))
    return std::nullopt;
  return std::string_view{match.data(), match.size()};
}

bool regex::is_in(std::string_view text) const {
  return compiled_->Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, nullptr, 0);
}

std::string regex_for_wildcards(std::string_view text) {
  std::string pattern;
  while (true) {
    const std::size_t end = std::min(text.find_first_of("*^"), text.size());
    pattern += RE2::QuoteMeta({text.data(), end});
    if (end == text.size()) return pattern;
    pattern += text[end] == '*' ? ".*" : R"([^\w.%-])";
    text.remove_prefix(end + 1);
  }
}

std::string regex_in_any_case(const std::string& pattern) {
  if (pattern.empty()) return pattern;
  // A negated class matches less when case is ignored: "[^a-z]" then misses "A".
  if (!contains_any(pattern, {"[^", "[:^", "{^", "\\P", "\\W"})) return "(?i)" + pattern;
  // An open "\Q" would take the closing parenthesis for text.
  const bool is_open =
      contains_any(pattern, {"\\Q"}) && !RE2{concat("(?:", pattern, ")"), options()}.ok();
  return concat("(?:", pattern, is_open ? "\\E" : "", ")|(?i)", pattern);
}

/// Matches some of a set's patterns.
struct regex_set::automaton {
  /// This is null if RE2 could not compile it within its memory.
  std::shared_ptr<const RE2::Set> compiled;
  /// Each of its patterns has this index in the whole set.
  std::vector<std::size_t> indices;
};

regex_set::regex_set(const std::vector<std::string>& patterns)
    : patterns_(patterns.begin(), patterns.end()) {
  if (patterns.size() < 2) return;
  auto all = std::make_shared<std::vector<automaton>>();
  for (std::vector<std::size_t>& group : groups_of(patterns))
    all->push_back({compile_set(patterns, group), std::move(group)});
  automata_ = std::move(all);
}

void regex_set::find_all(std::string_view text, std::set<std::size_t>& indices) const {
  // An automaton allocates memory for each text, and one pattern needs none.
  if (!automata_) {
    if (!is_empty() && patterns_.front().is_in(text)) indices.insert(0);
    return;
  }
  std::vector<int> found;
  for (const automaton& part : *automata_) {
    RE2::Set::ErrorInfo outcome{RE2::Set::kNotCompiled};
    if (part.compiled && part.compiled->Match({text.data(), text.size()}, &found, &outcome)) {
      for (const int each : found) indices.insert(part.indices[static_cast<std::size_t>(each)]);
    } else if (outcome.kind != RE2::Set::kNoError) {
      // An automaton that ran out of memory has not said "no match".
      for (const std::size_t each : part.indices) {
        if (patterns_[each].is_in(text)) indices.insert(each);
      }
    }
  }
}

const regex* regex_set::find_any(std::string_view text) const {
  std::set<std::size_t> indices;
  find_all(text, indices);
  return indices.empty() ? nullptr : &patterns_[*indices.begin()];
}

}  // namespace urlward::text
