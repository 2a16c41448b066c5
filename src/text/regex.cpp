#include "text/regex.hpp"

#include <algorithm>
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

/// RE2 gives up on a set that has too many nodes, so a long list is split.
struct regex_set::automaton {
  static constexpr std::size_t most_in_set = 20'000;
  std::vector<RE2::Set> sets;
};

regex_set::regex_set(const std::vector<std::string>& patterns)
    : patterns_(patterns.begin(), patterns.end()) {
  if (patterns.size() < 2) return;
  // This is a ceiling. RE2 builds its states as texts need them, and starts afresh when it is hit.
  std::int64_t memory = std::int64_t{16} << 20U;
  for (const std::string& each : patterns) memory += 256 * std::ssize(each);
  RE2::Options roomy = options();
  roomy.set_max_mem(std::min(memory, std::int64_t{1} << 30U));
  auto all = std::make_shared<automaton>();
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (i % automaton::most_in_set == 0) all->sets.emplace_back(roomy, RE2::UNANCHORED);
    if (all->sets.back().Add(patterns[i], nullptr) < 0) return;
  }
  if (std::ranges::all_of(all->sets, [](RE2::Set& each) { return each.Compile(); }))
    all_ = std::move(all);
}

void regex_set::find_all(std::string_view text, std::set<std::size_t>& indices) const {
  // A set allocates memory for each text, and one pattern needs none.
  if (patterns_.size() == 1) {
    if (patterns_.front().is_in(text)) indices.insert(0);
    return;
  }
  std::vector<int> found;
  for (std::size_t first = 0; first < patterns_.size(); first += automaton::most_in_set) {
    RE2::Set::ErrorInfo outcome{RE2::Set::kNotCompiled};
    if (all_ && all_->sets[first / automaton::most_in_set].Match({text.data(), text.size()}, &found,
                                                                 &outcome)) {
      for (const int each : found) indices.insert(first + static_cast<std::size_t>(each));
    } else if (outcome.kind != RE2::Set::kNoError) {
      // A set that ran out of memory has not said "no match".
      const std::size_t end = std::min(first + automaton::most_in_set, patterns_.size());
      for (std::size_t i = first; i < end; ++i) {
        if (patterns_[i].is_in(text)) indices.insert(i);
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
