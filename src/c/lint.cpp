// The C API: linters, findings and hosts.
#include "binding/host_facts.hpp"
#include "c/boundary.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_host {
  explicit urlward_host(binding::host_facts given)
      : findings(std::exchange(given.findings, {})), facts(std::move(given)) {}

  urlward_findings findings;
  binding::host_facts facts;
};

urlward_findings::urlward_findings(std::vector<finding> given) : owned(std::move(given)) {
  views.reserve(owned.size());
  for (const finding& each : owned) {
    views.push_back({.rule = lend(each.rule),
                     .message = lend(each.message),
                     .span = {each.span.start, each.span.end},
                     .severity = static_cast<int32_t>(each.severity),
                     .fix_is_safe = each.fix && each.fix->safe ? 1 : 0,
                     .fix = each.fix ? lend(each.fix->url) : urlward_text{}});
  }
}

urlward_code urlward_linter_new(const urlward_linter_options* options, urlward_linter** linter,
                                urlward_error** error) {
  return guarded(linter, error, [&]() -> result<void> {
    const auto given = read_options(options, URLWARD_SIZE_UP_TO(urlward_linter_options, hsts_file));
    *linter = new urlward_linter{binding::linter_settings{
        .select = read_optional(given.select),
        .extend_select = read_list(given.extend_select),
        .ignore = read_list(given.ignore),
        .all_rules = given.all_rules != 0,
        .protect = read_list(given.protect),
        .default_protect = given.no_default_protect == 0,
        .trust = read_list(given.trust),
        .data = {read_optional(given.data_dir), read_optional(given.hsts_file)}}};
    return {};
  });
}

void urlward_linter_free(urlward_linter* linter) { delete linter; }

urlward_code urlward_lint(const urlward_linter* linter, const char* text, size_t size,
                          const urlward_url* base, urlward_findings** findings,
                          urlward_error** error) {
  return guarded(findings, error, [&]() -> result<void> {
    const urlward::linter& checker = required(linter, "the linter").checker;
    const std::string_view given = read_text(text, size);
    *findings = new urlward_findings{base == nullptr ? checker.lint(given)
                                                     : checker.lint(given, base->value)};
    return {};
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
    result<binding::host_facts> facts =
        binding::describe_host(required(linter, "the linter"), read_text(text, size));
    if (!facts) return facts.error();
    *host = new urlward_host{*std::move(facts)};
    return {};
  });
}

urlward_text urlward_host_get(const urlward_host* host, int32_t form) {
  switch (form) {
    case URLWARD_HOST_ASCII: return lend(host->facts.ascii);
    case URLWARD_HOST_UNICODE: return lend(host->facts.unicode);
    case URLWARD_HOST_DISPLAY: return lend(host->facts.display);
    case URLWARD_HOST_SUFFIX: return lend(host->facts.suffix);
    case URLWARD_HOST_REGISTRABLE: return lend(host->facts.registrable);
    default: return {};
  }
}

uint32_t urlward_host_traits(const urlward_host* host) {
  uint32_t traits = 0;
  if (host->facts.kind == host_kind::ipv4) traits += URLWARD_HOST_IS_IPV4;
  if (host->facts.kind == host_kind::ipv6) traits += URLWARD_HOST_IS_IPV6;
  if (host->facts.idna2008) traits += URLWARD_HOST_IS_IDNA2008;
  if (host->facts.hsts) traits += URLWARD_HOST_HAS_HSTS;
  return traits;
}

const urlward_findings* urlward_host_findings(const urlward_host* host) { return &host->findings; }

void urlward_host_free(urlward_host* host) { delete host; }
