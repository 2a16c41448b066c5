#include "lint/linter.hpp"

#include <algorithm>
#include <stdexcept>

#include <urlward/display.hpp>
#include <urlward/normalize.hpp>

#include "domain/homograph/targets.hpp"
#include "domain/names.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "lint/link_claims.hpp"
#include "lint/queries.hpp"
#include "text/describe.hpp"
#include "text/utf8.hpp"
#include "url/input.hpp"
#include "url/scheme.hpp"
#include "url/wrappers/services.hpp"

namespace urlward {
namespace {

std::vector<std::string> names_of(const std::vector<mapped_host>& hosts) {
  std::vector<std::string> names;
  names.reserve(hosts.size());
  for (const mapped_host& each : hosts) {
    if (each.kind() != host_kind::domain) {
      throw std::invalid_argument{
          text::concat("'", each.ascii(), "' cannot be protected: it is an address")};
    }
    names.emplace_back(each.ascii());
  }
  return names;
}

domain::host_set with_subdomains(const std::vector<mapped_host>& hosts) {
  domain::host_set::builder all;
  for (const mapped_host& each : hosts)
    all.add({domain::without_root(each.ascii()), domain::scope::both});
  return std::move(all).build();
}

std::vector<std::string> patterns_of(const std::vector<pattern_rule>& rules) {
  std::vector<std::string> patterns;
  patterns.reserve(rules.size());
  for (const pattern_rule& each : rules) patterns.push_back(each.pattern);
  return patterns;
}

}  // namespace

void lint::require_rule_name(const std::string& name) {
  if (name.empty() || !(text::lower_case | text::digits).with("-").covers(name)) {
    throw std::invalid_argument{text::quote(name) +
                                " is no name of lower-case letters, digits and hyphens"};
  }
}

std::vector<std::string_view> lint::rule_names(const std::set<std::string>& of_user) {
  std::vector<std::string_view> names;
  for (const rule_info* each : rules()) names.push_back(each->name);
  names.insert(names.end(), of_user.begin(), of_user.end());
  return names;
}

std::string lint::no_such_rule(std::string_view name, const std::vector<std::string_view>& known) {
  return text::concat("there is no rule '", text::masked(name), "'; the nearest is ",
                      text::nearest(text::lowered(name), known), " (see 'urlward rules')");
}

lint::user_rules::user_rules(const std::vector<pattern_rule>& definitions)
    : patterns_(patterns_of(definitions)) {
  for (const pattern_rule& each : definitions) {
    require_rule_name(each.name);
    reported_.push_back({each.name, each.severity, {}, printable(each.message)});
  }
}

void lint::user_rules::check(const context& url, std::vector<finding>& findings) const {
  std::set<std::size_t> broken;
  patterns_.find_all(url.text(), broken);
  // Another spelling must not get past a rule.
  if (const std::optional<url_view>& reading = url.url()) {
    const urlward::url normal = normalize(*reading);
    if (normal.href() != url.text()) patterns_.find_all(normal.href(), broken);
  }
  for (const std::size_t index : broken) {
    const std::string_view place = patterns_[index].find(url.text()).value_or(url.text());
    findings.emplace_back(reported_[index]).span = text::span_of(place, url.text());
  }
}

namespace detail {

compiled_linter::compiled_linter(const lint_options& options, const lint::shared_settings& shared)
    : data_{{names_of(options.protect), options.default_protect, options.lists, shared.names},
            options.lists,
            options.hsts},
      trusted_(with_subdomains(options.trust)),
      user_rules_(options.pattern_rules),
      severities_(options.severities),
      known_rules_(shared.known_rules),
      ignored_urls_(options.ignore_urls),
      options_{.limits = options.limits} {
  choose_rules(options);
  for (const lint::rule* rule : lint::all_rules()) {
    const bool is_shown = options.shown_notes ? options.shown_notes->contains(rule->info.name)
                                              : options.rules.has_value();
    if (rule->info.severity != severity::note && !is_shown &&
        !severities_.contains(rule->info.name))
      hidden_notes_.push_back(rule->info.name);
  }
}

linter compiled_linter::wrap(compiled_linter compiled) {
  linter made;
  made.compiled_ = std::make_shared<const compiled_linter>(std::move(compiled));
  return made;
}

void compiled_linter::choose_rules(const lint_options& options) {
  const auto is_known = [](const rule_info* rule) {
    return std::ranges::count(rules(), rule) != 0;
  };
  if (options.rules && !std::ranges::all_of(*options.rules, is_known))
    throw std::invalid_argument{"urlward::linter: a rule is null, or not one of urlward::rules()"};
  for (const lint::rule* rule : lint::all_rules()) {
    if (rule->needs_own_names && data_.names.own().is_empty()) continue;
    const bool chosen = options.rules ? std::ranges::count(*options.rules, &rule->info) != 0
                                      : rule->info.severity != severity::note;
    if (!chosen) {
      if (rule->category != lint::category::hygiene) silent_rules_.push_back(rule);
      continue;
    }
    for (auto& rules :
         std::span{rules_by_class_}.subspan(static_cast<std::size_t>(rule->applies_from)))
      rules.push_back(rule);
  }
}

std::vector<finding> compiled_linter::run(const input& url, const parse_options& options) const {
  std::vector<finding> findings;
  run_rules(url, options, findings);
  // A URL past the limit may have been cut short, and is never excused.
  if (!findings.empty() && !ignored_urls_.is_empty() && url.text.size() <= limits().url) {
    std::set<std::size_t> matches;
    ignored_urls_.find_all(url.in_file != nullptr ? url.in_file->written : url.text, matches);
    if (!matches.empty()) findings.clear();
  }
  for (finding& each : findings) each.severity = severity_of(each.rule, each.severity);
  return findings;
}

// NOLINTNEXTLINE(misc-no-recursion): URLs are followed only to a fixed depth
void compiled_linter::run_rules(const input& url, const parse_options& options,
                                std::vector<finding>& findings) const {
  if (url.text.size() > length_limit(options.limits) || options.base) [[unlikely]] {
    // This is reported whichever rules were chosen, since none of them has seen the URL.
    if (std::optional<error> refusal = check_request(url.text, standard::whatwg, options)) {
      lint::reporter{lint::invalid_url.info, url.text, findings}.add(refusal->span,
                                                                     std::move(refusal->message));
      return;
    }
  }
  lint::context parsed{url.text, options, data_, url.form};
  const std::vector<lint::embedded_url> embedded =
      url.looks_inside ? lint::find_embedded_urls(parsed) : std::vector<lint::embedded_url>{};
  // A link's text speaks of where the link leads, so a wrapper hands it on to its target.
  // If a wrapper states several targets, the text is compared with the wrapper too.
  const bool is_wrapper = std::ranges::count(embedded, true, &lint::embedded_url::is_target) == 1;
  if (!url.link_text.empty() && !is_wrapper) parsed.show_as(url.link_text);
  if (url.in_file != nullptr) parsed.use_as(url.in_file->use);
  if (url.outermost != nullptr && url.outermost->is_in_mail) parsed.mark_as_in_mail();
  const bool is_suspect = apply_all(url, parsed, findings);
  const std::size_t own_count = findings.size();
  for (const lint::embedded_url& each : embedded)
    lint_embedded(url, each, each.is_target ? url.link_text : "", findings);
  const auto has_fix = [](const finding& each) { return each.fix.has_value(); };
  if (std::ranges::any_of(findings, has_fix) &&
      (is_suspect || findings.size() > own_count || breaks_silent_rule(parsed))) {
    for (finding& each : findings) {
      // The other faults of a mistyped link may all follow from the slip. Outside a file,
      // no fix changes the host that a parser reads.
      const bool mends_all = each.fix && url.in_file != nullptr &&
                             each.rule == lint::mistyped_link.info.name && embedded.empty() &&
                             is_sound(each.fix->url);
      if (!mends_all) each.fix.reset();
    }
  }
}

/// Runs the chosen rules on the URL itself, and returns whether it may deceive.
bool compiled_linter::apply_all(const input& url, const lint::context& parsed,
                                std::vector<finding>& findings) const {
  bool is_suspect = false;
  for (const lint::rule* rule : rules_by_class_[static_cast<std::size_t>(parsed.kind())]) {
    if (url.only_deception && rule->category >= lint::category::malformed) continue;
    auto next = std::ssize(findings);
    if (!apply(*rule, parsed, findings)) continue;
    is_suspect = is_suspect || rule->category != lint::category::hygiene;
    while (url.outermost != nullptr && next < std::ssize(findings)) {
      const auto each = findings.begin() + next;
      if (url.outermost->filter.keeps(*each, parsed, url.in_file == nullptr)) {
        ++next;
      } else {
        findings.erase(each);
      }
    }
  }
  if (url.only_deception) {
    // Nobody can tell where such a URL ends, so its path is not judged.
    const std::string_view path = parsed.written(url_part::path).value_or(text::end_of(url.text));
    std::erase_if(findings, [&](const finding& each) {
      return each.span.start >= text::span_of(path, url.text).start;
    });
  } else if (!user_rules_.is_empty()) {
    user_rules_.check(parsed, findings);
  }
  for (finding& each : findings) each.message.insert(0, url.label);
  return is_suspect;
}

// NOLINTNEXTLINE(misc-no-recursion): URLs are followed only to a fixed depth
void compiled_linter::lint_embedded(const input& outer, const lint::embedded_url& inner,
                                    std::string_view link_text,
                                    std::vector<finding>& findings) const {
  std::vector<finding> found;
  if (outer.depth == wrappers::deepest) {
    // This is reported whichever rules were chosen, since none of them has seen the URL.
    lint::reporter{lint::invalid_url.info, inner.text, found}.add(inner.text, wrappers::too_deep);
  } else {
    run_rules({.text = inner.text,
               .form = inner.form,
               .link_text = link_text,
               .outermost = outer.outermost,
               .depth = outer.depth + 1,
               .label = outer.only_deception ? outer.label : inner.label,
               .only_deception = outer.only_deception || !inner.is_target},
              options_, found);
  }
  for (finding& each : found) {
    if (std::ranges::count(findings, each.rule, &finding::rule) >= lint::reporter::most_findings)
      continue;
    each.span = text::span_of(inner.locate(each.span), outer.text);
    // A target is never excused, since an attacker could put a placeholder into it.
    if (inner.is_target || outer.in_file == nullptr ||
        !outer.in_file->filter.excuses_parameter(each))
      findings.push_back(std::move(each));
  }
}

/// Returns whether the rule found anything.
[[gnu::always_inline]] inline bool compiled_linter::apply(const lint::rule& rule,
                                                          const lint::context& url,
                                                          std::vector<finding>& findings) const {
  // Anybody can send links through a click counter, so trust in one has a limit.
  if (!trusted_.is_empty() && rule.category == lint::category::lookalike && trusts(url) &&
      (&rule != &lint::misleading_link || !lint::shows_own_name(url)))
    return false;
  const std::size_t before = findings.size();
  lint::reporter report{rule.info, url.text(), findings};
  rule.check(url, report);
  return findings.size() != before;
}

bool compiled_linter::trusts(const lint::context& url) const {
  const std::optional<lint::host_view>& host = url.host();
  return host && trusted_.find(domain::without_root(host->ascii));
}

bool compiled_linter::breaks_silent_rule(const lint::context& url) const {
  std::vector<finding> unreported;
  return std::ranges::any_of(silent_rules_, [&](const lint::rule* rule) {
    return url.kind() >= rule->applies_from && apply(*rule, url, unreported);
  });
}

bool compiled_linter::is_sound(std::string_view text) const {
  const lint::context url{text, options_, data_};
  std::vector<finding> unreported;
  return lint::find_embedded_urls(url).empty() &&
         std::ranges::none_of(lint::all_rules(), [&](const lint::rule* rule) {
           return rule->category != lint::category::hygiene && apply(*rule, url, unreported);
         });
}

/// Of the texts of the links to one target, the first that misleads is the one to report.
std::string_view compiled_linter::choose_link_text(const lint::occurrence& url) const {
  std::string_view text = url.text;
  if (url.link_texts.empty()) return {};
  if (url.link_texts.size() == 1) return url.link_texts.front();
  const std::optional<std::string> target = lint::final_target(text, options_);
  if (target) text = *target;
  const std::string_view start = text.substr(0, text::character_start(text, 2048));
  const bool is_reported = std::ranges::count(silent_rules_, &lint::misleading_link) == 0;
  return *std::find_if(
      url.link_texts.begin(), url.link_texts.end() - 1, [&](const std::string& each) {
        lint::context link{start, options_, data_};
        link.show_as(each);
        if (url.is_in_mail) link.mark_as_in_mail();
        std::vector<finding> unreported;
        return (is_reported && apply(lint::misleading_link, link, unreported)) ||
               (each.starts_with('#') && apply(lint::mistyped_link, link, unreported));
      });
}

std::vector<finding> compiled_linter::lint_occurrence(const lint::occurrence& url) const {
  // Past the limit it was cut short, so none of the exceptions can be trusted.
  if (url.text.size() > limits().url) return run({url.written}, options_);
  return run({.text = url.text, .link_text = choose_link_text(url), .in_file = &url}, options_);
}

std::vector<finding> compiled_linter::lint_alone(std::string_view text,
                                                 std::optional<url_view> base) const {
  return run({.text = text, .looks_inside = false}, {.base = base, .limits = limits()});
}

std::vector<std::string_view> compiled_linter::rule_names() const {
  return lint::rule_names(known_rules_);
}

bool compiled_linter::runs(std::string_view rule) const {
  const auto name_of = [](const lint::rule* each) { return each->info.name; };
  return std::ranges::count(rules_by_class_.back(), rule, name_of) != 0 || user_rules_.has(rule);
}

severity compiled_linter::severity_of(std::string_view rule, severity usual) const {
  const auto found = severities_.find(rule);
  return found == severities_.end() ? usual : found->second;
}

bool runs_rule(const linter& checker, std::string_view rule) {
  return compiled_linter::of(checker).runs(rule);
}

finding unreadable_url(const linter& checker, byte_span span, std::string message) {
  const rule_info& rule = lint::invalid_url.info;
  return {std::string{rule.name},
          compiled_linter::of(checker).severity_of(rule.name, rule.severity), span,
          std::move(message)};
}

host_facts describe_host(const linter& checker, const mapped_host& host, suffix_list list) {
  const compiled_linter& compiled = compiled_linter::of(checker);
  const lint::lint_data& data = compiled.data();
  const parse_options strictly{.limits = compiled.limits(), .idna = idna_profile::idna2008};
  const bool is_international = idna::has_ace_label(host.ascii());
  return {.host = host,
          .unicode = is_international
                         ? domain_to_unicode(host.ascii(), idna_profile::uts46, compiled.limits())
                               .value_or(host.ascii())
                         : std::string{host.ascii()},
          .display = is_international ? checker.display(host) : std::string{host.ascii()},
          .suffix = std::optional<std::string>{host.suffix(list, data.lists)},
          .registrable = std::optional<std::string>{host.registrable(list, data.lists)},
          .imitates = checker.imitates(host),
          .idna2008 = parse_host(host.ascii(), strictly).has_value(),
          .hsts = has_hsts(host, data.lists, data.hsts.get())};
}

}  // namespace detail

// The rule `ambiguous-host` checks the profile's grammar, and each other rule one side condition.
bool is_portable(std::string_view text) {
  static const linter profile{
      {.rules = std::vector{&lint::invalid_url.info, &lint::ambiguous_host.info,
                            &lint::disguised_host.info, &lint::invalid_punycode.info,
                            &lint::idna_deviation.info}}};
  const std::optional<std::string_view> scheme = leading_scheme(text);
  const auto& compiled = detail::compiled_linter::of(profile);
  if (!scheme || !is_web_scheme(*scheme) || !compiled.lint_alone(text).empty()) return false;
  // `disguised-host` lets these letters pass, but the profile does not.
  const parse_options options{.limits = compiled.limits()};
  const lint::context url{text, options, compiled.data()};
  return std::ranges::none_of(text::to_utf32(url.written(url_part::host).value_or("")),
                              idna::is_typed_compound);
}

linter::linter(const lint_options& options)
    : compiled_(std::make_shared<const detail::compiled_linter>(options)) {}

std::vector<finding> linter::lint(std::string_view text) const {
  return compiled_->run({text}, compiled_->options_);
}

std::vector<finding> linter::lint(std::string_view text, const url_view& base) const {
  return compiled_->run({text}, {.base = base, .limits = compiled_->limits()});
}

std::vector<finding> linter::lint_link(std::string_view text, std::string_view shown) const {
  return compiled_->run({.text = text, .link_text = shown}, compiled_->options_);
}

std::vector<finding> linter::lint_host(std::string_view text) const {
  return compiled_->run({text, lint::context::bare_host}, compiled_->options_);
}

std::optional<std::string> linter::imitates(const mapped_host& host) const {
  const lint::context url{host.ascii(), compiled_->options_, compiled_->data_,
                          lint::context::bare_host};
  if (compiled_->trusts(url)) return std::nullopt;
  const domain::protected_names& names = url.protected_names();
  std::vector<std::string> targets;
  if (url.unicode_name() != nullptr) {
    if (const auto found = domain::find_homograph(*url.unicode_name(), names))
      targets.emplace_back(found->target);
  }
  if (const auto target = domain::find_ascii_lookalike(url.marked_name(), names))
    targets.emplace_back(*target);
  if (const auto found = domain::find_embedded(url.marked_name(), names))
    targets.push_back(found->target);
  if (const auto found = domain::find_brand(url.domain_name(), names))
    targets.push_back(found->target);
  // A near miss comes last, since a host that holds one name exactly may be close to another.
  if (const auto target = domain::find_typo_target(url.domain_name(), names))
    targets.emplace_back(*target);
  if (targets.empty()) return std::nullopt;
  // The user's own names come first, and those on no list last.
  return std::ranges::max(targets, {}, [&](const std::string& each) {
    return std::pair{names.own().contains(each), names.contains(each)};
  });
}

std::string linter::display(const mapped_host& host) const {
  const lint::context name{host.ascii(), compiled_->options_, compiled_->data_,
                           lint::context::bare_host};
  std::vector<finding> findings;
  for (const lint::rule* rule :
       {&lint::invalid_punycode, &lint::fake_delimiter, &lint::lookalike_host, &lint::mixed_script,
        &lint::unusual_character, &lint::unlikely_spelling}) {
    compiled_->apply(*rule, name, findings);
  }
  const auto is_familiar = [](const domain::label& each) {
    return (each.all & text::recommended) != 0;
  };
  if (findings.empty() && std::ranges::all_of(name.international_labels(), is_familiar)) {
    // This also refuses right-to-left labels that would reorder their neighbours.
    if (result<std::string> unicode = domain_to_unicode(host.ascii())) return *std::move(unicode);
  }
  return std::string{host.ascii()};
}

}  // namespace urlward
