#include "input/url_reader.hpp"

#include <urlward/detail/rewrite.hpp>

#include "output/diagnostic.hpp"

namespace urlward::cli {

void host_options::declare(command_line& line) {
  line.choice("--idna", "uts46|uts46-strict|idna2008", idna,
              "The IDNA profile for international names");
  line.flag("--icann-only", icann_only,
            "Do not count private suffixes, such as github.io, as public suffixes");
}

idna_profile host_options::profile() const { return detail::profile_named(idna); }

void reading_options::declare(command_line& line) {
  line.choice("--standard", "whatwg|rfc3986", standard,
              "The URL Standard, as in browsers, or strict RFC 3986");
  line.option("--base", "URL", base, "Resolve relative references against this URL");
  line.flag("--reference", reference, "With rfc3986, accept a relative reference without a base");
  line.flag("--zone-id", zone_id, "With rfc3986, accept IPv6 zone identifiers (RFC 6874)");
  host.declare(line);
}

void reading_options::fit(input_options& input) const {
  const bool relative = base || reference;
  if (relative && input.default_scheme) {
    throw usage_error{
        "--default-scheme does not go with --base or --reference: 'a.example/x' could be either"};
  }
  input.checks = {.of_cell = {.controls = true, .gives_verdict = false}, .cells = !relative};
}

url_reader::url_reader(const reading_options& options, const limits& limits)
    : standard_(options.standard == "rfc3986" ? standard::rfc3986 : standard::whatwg),
      parser_(standard_),
      options_{.limits = limits,
               .idna = options.host.profile(),
               .reference = options.reference,
               .zone_id = options.zone_id} {
  if (standard_ == standard::whatwg && (options.reference || options.zone_id)) {
    throw usage_error{std::string{options.reference ? "--reference" : "--zone-id"} +
                      " needs --standard rfc3986"};
  }
  if (standard_ == standard::rfc3986 && options_.idna != idna_profile::uts46) {
    throw usage_error{"--idna needs --standard whatwg, since RFC 3986 has no international names"};
  }
  if (options.base)
    default_base_ = or_throw(parse_base(*options.base), "--base is not a valid URL: ");
}

result<url> url_reader::parse_base(std::string_view text) const {
  return parse(text, standard_,
               {.limits = options_.limits, .idna = options_.idna, .zone_id = options_.zone_id});
}

reading url_reader::prepare(const entry& item) {
  reading prepared;
  if (item.refusal) {
    prepared.problems.push_back(*item.refusal);
  } else if (!item.base) {
    if (default_base_) prepared.base = *default_base_;
  } else if (result<url> base = parse_base(*item.base)) {
    prepared.base = entry_base_.emplace(*std::move(base));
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
  if (level == report::missing_scheme_too && !options_.reference) {
    if (const result<void> checked = require_scheme(item.text, outcome.base.has_value());
        !checked) {
      outcome.problems.push_back(as_finding(checked.error()));
      return outcome;
    }
  }
  std::vector<error> validation_errors;
  parse_options options = options_;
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
