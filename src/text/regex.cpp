#include "text/regex.hpp"

#include <stdexcept>

#include <re2/re2.h>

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

}  // namespace urlward::text
