// The C API: policies and verdicts.
#include "c/boundary.hpp"
#include "policy/refusal.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_verdict {
  explicit urlward_verdict(const verdict& found)
      : host(found.host), port(found.port.value_or(0)), reasons(found.reasons) {
    if (found.url) url = urlward_url{*found.url};
    for (const ip_address& each : found.addresses) addresses.push_back(each.text());
  }

  std::optional<urlward_url> url;
  std::optional<mapped_host> host;
  std::uint16_t port;
  binding::texts addresses;
  urlward_findings reasons;
};

namespace {

check_options read_how(const urlward_check_options& given, const urlward_policy& policy) {
  check_options how{.offline = given.offline != 0, .hsts = policy.data.hsts.get()};
  if (given.timeout_ms != 0) how.timeout = std::chrono::milliseconds{given.timeout_ms};
  if (const std::optional<binding::texts> answer = read_optional(given.addresses)) {
    how.resolver = [addresses = binding::read_addresses(*answer)](auto&&... /*question*/) {
      return addresses;
    };
    // An answer that was given needs no network, and must not be overlooked.
    how.offline = false;
  }
  return how;
}

}  // namespace

urlward_code urlward_policy_new(const urlward_policy_options* options, urlward_policy** policy,
                                urlward_error** error) {
  return guarded(policy, error, [&]() -> result<void> {
    const auto given = read_options(options, URLWARD_SIZE_UP_TO(urlward_policy_options, hsts_file));
    const std::span ports = read_array(given.allow_ports, given.allow_port_count);
    *policy = new urlward_policy{binding::policy_settings{
        .allow_nets = read_list(given.allow_nets),
        .allow_ports = std::vector(ports.begin(), ports.end()),
        .allow_schemes = read_list(given.allow_schemes),
        .allow_private_hosts = read_list(given.allow_private_hosts),
        .allow_lookalike_hosts = read_list(given.allow_lookalike_hosts),
        .allow_credentials = given.allow_credentials != 0,
        .allow_downgrade = given.allow_downgrade != 0,
        .only_hosts = read_optional(given.only_hosts),
        .deny_hosts = read_list(given.deny_hosts),
        .deny_nets = read_list(given.deny_nets),
        .deny_regexes = read_list(given.deny_regexes),
        .data = {read_optional(given.data_dir), read_optional(given.hsts_file)}}};
    return {};
  });
}

void urlward_policy_free(urlward_policy* policy) { delete policy; }

urlward_code urlward_check(const urlward_policy* policy, const char* text, size_t size,
                           const urlward_check_options* options, urlward_verdict** verdict,
                           urlward_error** error) {
  return guarded(verdict, error, [&] {
    const auto given =  // NOLINTNEXTLINE(bugprone-sizeof-expression): the pointer's size is meant
        read_options(options, URLWARD_SIZE_UP_TO(urlward_check_options, redirected_from));
    const check_options how = read_how(given, required(policy, "the policy"));
    const urlward::verdict found =
        given.redirected_from == nullptr
            ? policy->rules.check(read_text(text, size), how)
            : policy->rules.check_redirect(read_text(text, size), given.redirected_from->value,
                                           how);
    result<void> outcome = found.allowed ? result<void>{} : as_error(found);
    *verdict = new urlward_verdict{found};
    return outcome;
  });
}

const urlward_url* urlward_verdict_url(const urlward_verdict* verdict) {
  return verdict->url ? &*verdict->url : nullptr;
}

urlward_text urlward_verdict_host(const urlward_verdict* verdict) {
  return verdict->host ? lend(verdict->host->ascii()) : urlward_text{};
}

uint16_t urlward_verdict_port(const urlward_verdict* verdict) { return verdict->port; }

urlward_text urlward_verdict_address(const urlward_verdict* verdict, size_t index) {
  return index < verdict->addresses.size() ? lend(verdict->addresses[index]) : urlward_text{};
}

const urlward_findings* urlward_verdict_reasons(const urlward_verdict* verdict) {
  return &verdict->reasons;
}

void urlward_verdict_free(urlward_verdict* verdict) { delete verdict; }
