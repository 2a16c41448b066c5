#include "lint/user_rule.hpp"

#include <mutex>
#include <set>
#include <stdexcept>

#include <urlward/display.hpp>
#include <urlward/normalize.hpp>

#include "text/describe.hpp"
#include "text/pieces.hpp"

namespace urlward::lint {
namespace {

/// Kept once, and for good, since a finding may outlive its linter.
std::string_view lasting_name(const std::string& name) {
  if (name.empty() || !(text::lower_case | text::digits).with("-").covers(name)) {
    throw std::invalid_argument{text::quote(name) +
                                " is no name of lower-case letters, digits and hyphens"};
  }
  if (find_rule(name) != nullptr)
    throw std::invalid_argument{text::quote(name) + " is the name of a built-in rule"};
  static std::mutex mutex;
  static auto* const names = new std::set<std::string>;  // outlives every static finding too
  const std::scoped_lock lock{mutex};
  return *names->insert(name).first;
}

}  // namespace

user_rule::user_rule(const pattern_rule& given)
    : pattern_(given.pattern),
      name_(lasting_name(given.name)),
      message_(printable(given.message)),
      severity_(given.severity) {}

void user_rule::check(const subject& url, std::vector<finding>& findings) const {
  std::optional<std::string_view> place = pattern_.find(url.text());
  const std::optional<url_view>& reading = url.url();
  // Another spelling must not get past the rule.
  if (!place && reading) {
    const urlward::url normal = normalize(*reading);
    if (pattern_.find(normal.href())) place = url.text();
  }
  if (place) findings.push_back({name_, severity_, text::span_of(*place, url.text()), message_});
}

}  // namespace urlward::lint
