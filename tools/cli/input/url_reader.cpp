#include "input/url_reader.hpp"

#include "output/diagnostic.hpp"

namespace urlward::cli {

void fit_for_printing(input_options& input, reading_options& options) {
  options.default_scheme = input.default_scheme;
  input.checks = {.of_cell = {.controls = true, .gives_verdict = false},
                  .cells = !options.base && !options.reference};
}

url_reader::url_reader(const reading_options& options, const limits& bounds)
    : chosen_(options, bounds), parser_(chosen_.standard), base_parser_(chosen_.standard) {}

reading url_reader::prepare(const entry& item) {
  reading prepared;
  if (item.refusal) {
    prepared.problems.push_back(*item.refusal);
  } else if (!item.base) {
    if (chosen_.base) prepared.base = *chosen_.base;
  } else if (const result<url_view> base =
                 base_parser_.parse(*item.base, chosen_.options_for_base())) {
    prepared.base = *base;
  } else {
    prepared.problems.push_back({std::string{name(errc::invalid_base)},
                                 severity::error,
                                 {},
                                 "the base is not a valid URL: " + base.error().message});
  }
  prepared.unread = !prepared.problems.empty();
  return prepared;
}

reading url_reader::read(const entry& item, report level) {
  reading outcome = prepare(item);
  if (outcome.unread) return outcome;
  if (level == report::missing_scheme_too && !chosen_.options.reference) {
    if (const result<void> checked = require_scheme(item.text, outcome.base.has_value());
        !checked) {
      outcome.problems.push_back(as_finding(checked.error()));
      return outcome;
    }
  }
  std::vector<error> validation_errors;
  parse_options options = chosen_.options;
  options.base = outcome.base;
  if (level == report::all_errors) options.validation_errors = &validation_errors;
  const result<url_view> parsed = parser_.parse(item.text, options);
  for (const error& failure : validation_errors) outcome.problems.push_back(as_finding(failure));
  if (parsed) {
    outcome.url = *parsed;
  } else {
    outcome.problems.push_back(as_finding(parsed.error()));
  }
  return outcome;
}

std::vector<finding> lint_entry(const linter& checker, const entry& item, const reading& read) {
  if (!read.unread)
    return read.base ? checker.lint(item.text, *read.base) : checker.lint(item.text);
  const finding& refusal = read.problems.back();
  return {detail::unreadable_url(checker, refusal.span, refusal.message)};
}

}  // namespace urlward::cli
