#include "lint/user_rule.hpp"

#include <stdexcept>

#include <urlward/display.hpp>
#include <urlward/normalize.hpp>

#include "text/describe.hpp"
#include "text/split.hpp"

namespace urlward::lint {

user_rule::user_rule(const pattern_rule& definition)
    : name_(definition.name),
      message_(printable(definition.message)),
      severity_(definition.severity),
      pattern_(definition.pattern) {
  if (name_.empty() || !(text::lower_case | text::digits).with("-").covers(name_)) {
    throw std::invalid_argument{text::quote(name_) +
                                " is no name of lower-case letters, digits and hyphens"};
  }
}

void user_rule::check(const context& url, std::vector<finding>& findings) const {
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
