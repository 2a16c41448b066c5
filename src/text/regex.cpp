#include "text/regex.hpp"

#include <algorithm>
#include <stdexcept>

#include <re2/re2.h>
#include <re2/set.h>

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

struct regex_set::automaton : RE2::Set {
  using Set::Set;
};

regex_set::regex_set(const std::vector<std::string>& patterns)
    : patterns_(patterns.begin(), patterns.end()) {
  if (patterns.empty()) return;
  // This is a ceiling. RE2 builds its states as texts need them, and starts afresh when it is hit.
  std::int64_t memory = std::int64_t{16} << 20U;
  for (const std::string& each : patterns) memory += 256 * std::ssize(each);
  RE2::Options roomy = options();
  roomy.set_max_mem(std::min(memory, std::int64_t{1} << 30U));
  auto all = std::make_shared<automaton>(roomy, RE2::UNANCHORED);
  const auto add = [&](const std::string& each) { return all->Add(each, nullptr) >= 0; };
  if (std::ranges::all_of(patterns, add) && all->Compile()) all_ = std::move(all);
}

void regex_set::find_all(std::string_view text, std::set<std::size_t>& indices) const {
  std::vector<int> found;
  RE2::Set::ErrorInfo outcome{RE2::Set::kNotCompiled};
  if (all_ && all_->Match({text.data(), text.size()}, &found, &outcome)) {
    indices.insert(found.begin(), found.end());
  } else if (outcome.kind != RE2::Set::kNoError) {
    // A set that ran out of memory has not said "no match".
    for (std::size_t i = 0; i < patterns_.size(); ++i) {
      if (patterns_[i].find(text)) indices.insert(i);
    }
  }
}

}  // namespace urlward::text
