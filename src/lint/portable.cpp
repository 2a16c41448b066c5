#include <urlward/lint.hpp>

#include "lint/rule.hpp"
#include "url/scheme.hpp"

namespace urlward {

// The grammar is `ambiguous-host`, and each side condition is another rule.
bool is_portable(std::string_view text) {
  static const linter profile{
      {.rules = std::vector{&lint::invalid_url.info, &lint::ambiguous_host.info,
                            &lint::disguised_host.info, &lint::invalid_punycode.info,
                            &lint::idna_deviation.info}}};
  const std::optional<std::string_view> scheme = leading_scheme(text);
  return scheme && is_web_scheme(*scheme) && profile.lint(text).empty();
}

}  // namespace urlward
