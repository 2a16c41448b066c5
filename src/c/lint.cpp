// The C API: linters, findings and hosts.
#include "c/settings.hpp"
#include "lint/queries.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_host {
  detail::host_facts facts;
  urlward_findings findings;
};

urlward_code urlward_linter_new(const urlward_linter_options* options, urlward_linter** linter,
                                urlward_error** error) {
  return guarded(linter, error, [&] {
    const auto known = read_options(options, URLWARD_SIZE_UP_TO(urlward_linter_options, hsts_file));
    config_builder settings{known};
    settings.add("select", "select", known.select);
    settings.add("extend-select", "extend_select", &known.extend_select);
    settings.add("ignore", "ignore", &known.ignore);
    settings.add("protect", "protect", &known.protect);
    settings.add("trust", "trust", &known.trust);
    if (known.all_rules != 0) settings.built.add("all", "true");
    if (known.no_default_protect != 0) settings.built.add("default-protect", "false");
    for (const urlward_pattern_rule& rule : read_array(known.rules, known.rule_count)) {
      if (rule.severity < URLWARD_SEVERITY_NOTE || rule.severity > URLWARD_SEVERITY_ERROR)
        throw std::invalid_argument{"a rule's severity is none of enum urlward_severity"};
      detail::config_layers::edit(settings.built)
          .add_rule(read_text(rule.name.data, rule.name.size),
                    read_text(rule.pattern.data, rule.pattern.size),
                    read_text(rule.message.data, rule.message.size),
                    name(static_cast<severity>(rule.severity)));
    }
    *linter = new urlward_linter{urlward::linter{settings.built}};
  });
}

void urlward_linter_free(urlward_linter* linter) { delete linter; }

urlward_code urlward_lint(const urlward_linter* linter, const char* text, size_t size,
                          const urlward_url* base, urlward_findings** findings,
                          urlward_error** error) {
  return guarded(findings, error, [&] {
    const urlward::linter& checker = required(linter, "the linter").checker;
    const std::string_view url = read_text(text, size);
    *findings =
        new urlward_findings{base == nullptr ? checker.lint(url) : checker.lint(url, base->value)};
  });
}

urlward_code urlward_lint_link(const urlward_linter* linter, const char* text, size_t size,
                               const char* shown, size_t shown_size, urlward_findings** findings,
                               urlward_error** error) {
  return guarded(findings, error, [&] {
    const urlward::linter& checker = required(linter, "the linter").checker;
    *findings = new urlward_findings{
        checker.lint_link(read_text(text, size), read_text(shown, shown_size))};
  });
}

size_t urlward_findings_count(const urlward_findings* findings) { return findings->views.size(); }

const urlward_finding* urlward_findings_at(const urlward_findings* findings, size_t index) {
  return index < findings->views.size() ? &findings->views[index] : nullptr;
}

void urlward_findings_free(urlward_findings* findings) { delete findings; }

urlward_code urlward_describe_host(const urlward_linter* linter, const char* text, size_t size,
                                   urlward_host** host, urlward_error** error) {
  return guarded(host, error, [&]() -> result<void> {
    const urlward::linter& checker = required(linter, "the linter").checker;
    const std::string_view name = read_text(text, size);
    const result<mapped_host> mapped = parse_host(name);
    if (!mapped) return mapped.error();
    *host = new urlward_host{detail::describe_host(checker, *mapped),
                             urlward_findings{checker.lint_host(name)}};
    return {};
  });
}

urlward_text urlward_host_get(const urlward_host* host, int32_t form) {
  switch (form) {
    case URLWARD_HOST_ASCII: return lend(host->facts.host.ascii());
    case URLWARD_HOST_UNICODE: return lend(host->facts.unicode);
    case URLWARD_HOST_DISPLAY: return lend(host->facts.display);
    case URLWARD_HOST_SUFFIX: return lend(host->facts.suffix);
    case URLWARD_HOST_REGISTRABLE: return lend(host->facts.registrable);
    case URLWARD_HOST_IMITATES: return lend(host->facts.imitates);
    default: return {};
  }
}

uint32_t urlward_host_traits(const urlward_host* host) {
  uint32_t traits = 0;
  if (host->facts.host.kind() == host_kind::ipv4) traits += URLWARD_HOST_IS_IPV4;
  if (host->facts.host.kind() == host_kind::ipv6) traits += URLWARD_HOST_IS_IPV6;
  if (host->facts.idna2008) traits += URLWARD_HOST_IS_IDNA2008;
  if (host->facts.hsts) traits += URLWARD_HOST_HAS_HSTS;
  return traits;
}

const urlward_findings* urlward_host_findings(const urlward_host* host) { return &host->findings; }

void urlward_host_free(urlward_host* host) { delete host; }
