#include <urlward/lint.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "domain/names.hpp"
#include "lint/rule.hpp"
#include "lint/user_rule.hpp"
#include "url/input.hpp"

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

}  // namespace

struct linter::setup {
  explicit setup(const lint_options& given, std::shared_ptr<const domain::name_store> shared = {})
      : data{{names_of(given.protect), given.default_protect, given.lists, std::move(shared)},
             given.lists,
             given.hsts},
        trusted(given.trust),
        user_rules(given.pattern_rules.begin(), given.pattern_rules.end()),
        options{.limits = given.limits} {
    choose_rules(given);
  }

  lint::lint_data data;
  std::vector<mapped_host> trusted;
  std::vector<lint::user_rule> user_rules;
  std::array<std::vector<const lint::rule*>, 4> rules_by_class;
  /// Those on honesty that were not chosen, and still have a say on fixes.
  std::vector<const lint::rule*> silent_rules;
  parse_options options;

  [[nodiscard]] std::vector<finding> run(std::string_view text, const parse_options& with,
                                         lint::context::form given = lint::context::whole_url,
                                         std::string_view shown = {}) const {
    std::vector<finding> findings;
    if (text.size() > length_limit(with.limits) || with.base) [[unlikely]] {
      // Reported whichever rules were chosen: none of them has seen the URL.
      if (std::optional<error> refusal = check_request(text, standard::whatwg, with)) {
        lint::reporter{lint::invalid_url.info, text, findings}.add(refusal->span,
                                                                   std::move(refusal->message));
        return findings;
      }
    }
    lint::context url{text, with, data, given};
    if (!shown.empty()) url.show_as(shown);
    bool suspect = false;
    for (const lint::rule* rule : rules_by_class[static_cast<std::size_t>(url.kind())])
      suspect |= apply(*rule, url, findings);
    if (!findings.empty()) withdraw_fixes(url, suspect, findings);
    for (const lint::user_rule& rule : user_rules) rule.check(url, findings);
    return findings;
  }

  /// Whether the rule found cause to doubt the URL.
  bool apply(const lint::rule& rule, const lint::context& url,
             std::vector<finding>& findings) const {
    if (!trusted.empty() && rule.category == lint::category::lookalike && trusts(url)) return false;
    const std::size_t before = findings.size();
    lint::reporter report{rule.info, url.text(), findings};
    rule.check(url, report);
    return findings.size() != before && rule.category != lint::category::hygiene;
  }

  [[nodiscard]] bool trusts(const lint::context& url) const {
    const std::optional<lint::host_view>& host = url.host();
    return host && std::ranges::any_of(trusted, [&](const mapped_host& each) {
             return domain::is_within(domain::without_root(host->ascii),
                                      domain::without_root(each.ascii()));
           });
  }

  void withdraw_fixes(const lint::context& url, bool suspect,
                      std::vector<finding>& findings) const {
    if (std::ranges::none_of(findings, [](const finding& each) { return each.fix.has_value(); }))
      return;
    std::vector<finding> unreported;
    for (const lint::rule* rule : silent_rules)
      suspect = suspect || (url.kind() >= rule->applies_from && apply(*rule, url, unreported));
    if (!suspect) return;
    for (finding& each : findings) each.fix.reset();
  }

  void choose_rules(const lint_options& given) {
    const auto is_known = [](const rule_info* rule) {
      return std::ranges::count(rules(), rule) != 0;
    };
    if (given.rules && !std::ranges::all_of(*given.rules, is_known)) {
      throw std::invalid_argument{
          "urlward::linter: a rule is null, or not one of urlward::rules()"};
    }
    for (const lint::rule* rule : lint::all_rules()) {
      const bool chosen = given.rules ? std::ranges::count(*given.rules, &rule->info) != 0
                                      : rule->info.severity != severity::note;
      if (!chosen) {
        if (rule->category != lint::category::hygiene) silent_rules.push_back(rule);
        continue;
      }
      for (auto& rules :
           std::span{rules_by_class}.subspan(static_cast<std::size_t>(rule->applies_from))) {
        rules.push_back(rule);
      }
    }
  }
};

linter::linter(const lint_options& options) : setup_(std::make_shared<const setup>(options)) {}

linter detail::extend_linter(const linter& base, const lint_options& options) {
  return linter{std::make_shared<const linter::setup>(options, base.setup_->data.names.store())};
}

std::vector<finding> linter::lint(std::string_view text) const {
  return setup_->run(text, setup_->options);
}

std::vector<finding> linter::lint(std::string_view text, const url_view& base) const {
  parse_options options = setup_->options;
  options.base = base;
  return setup_->run(text, options);
}

std::vector<finding> linter::lint_link(std::string_view text, std::string_view shown) const {
  return setup_->run(text, setup_->options, lint::context::whole_url, shown);
}

std::vector<finding> linter::lint_host(std::string_view text) const {
  return setup_->run(text, setup_->options, lint::context::bare_host);
}

std::string linter::display(const mapped_host& host) const {
  const lint::context name{host.ascii(), setup_->options, setup_->data, lint::context::bare_host};
  std::vector<finding> findings;
  for (const lint::rule* rule :
       {&lint::invalid_punycode, &lint::fake_delimiter, &lint::lookalike_host, &lint::mixed_script,
        &lint::unusual_character}) {
    setup_->apply(*rule, name, findings);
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
