// The C API: policies, verdicts and lists.
#include "policy/policy.hpp"

#include <urlward/match_list.hpp>

#include "c/settings.hpp"
#include "policy/outgoing.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_match_list {
  match_list entries;
};

namespace {

urlward_check_options read_known(const urlward_check_options* options) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the pointer's size is meant
  return read_options(options, URLWARD_SIZE_UP_TO(urlward_check_options, redirected_from));
}

check_options read_check_options(const urlward_check_options& known) {
  check_options options{.offline = known.offline != 0};
  if (known.timeout_ms != 0) options.timeout = std::chrono::milliseconds{known.timeout_ms};
  if (known.addresses != nullptr) {
    options.resolver = [addresses = parse_addresses(read_list(*known.addresses))](
                           auto&&... /*query*/) { return addresses; };
    // Addresses that were given need no network, and must not be overlooked.
    options.offline = false;
  }
  return options;
}

detail::check_scope read_scope(const urlward_check_options& known) {
  return {.defers_look_up = known.defers_look_up != 0 && known.addresses == nullptr,
          .is_tunnel = known.is_tunnel != 0};
}

result<void> hand_over(urlward::verdict found, urlward_verdict** verdict) {
  result<void> outcome = found.allowed ? result<void>{} : as_error(found);
  *verdict = new urlward_verdict{std::move(found)};
  return outcome;
}

std::string_view view_of(urlward_text text) { return read_text(text.data, text.size); }

urlward_outgoing read_known(const urlward_outgoing* request) {
  return read_options(&required(request, "the request"),
                      URLWARD_SIZE_UP_TO(urlward_outgoing, last_status));
}

detail::outgoing_request next_of(const urlward_outgoing& request) {
  detail::outgoing_request next{view_of(request.origin), view_of(request.target), std::nullopt,
                                view_of(request.method), request.has_body != 0};
  if (request.host_header.data != nullptr) next.host_header = view_of(request.host_header);
  return next;
}

detail::redirected_request last_of(const urlward_outgoing& request) {
  const std::span urls = read_array(request.earlier_urls.items, request.earlier_urls.count);
  const auto differ = [](urlward_text one, urlward_text next) {
    return text::or_throw(parse(view_of(one))).origin() !=
           text::or_throw(parse(view_of(next))).origin();
  };
  return {view_of(urls.back()), view_of(request.last_method), request.last_had_body != 0,
          request.last_status, std::ranges::adjacent_find(urls, differ) != urls.end()};
}

}  // namespace

urlward_code urlward_policy_new(const urlward_policy_options* options, urlward_policy** policy,
                                urlward_error** error) {
  return guarded(policy, error, [&] {
    const auto known = read_options(options, URLWARD_SIZE_UP_TO(urlward_policy_options, hsts_file));
    config_builder settings{known};
    settings.add("allow-net", "allow_nets", &known.allow_nets);
    settings.add("allow-scheme", "allow_schemes", &known.allow_schemes);
    settings.add("allow-private-host", "allow_private_hosts", &known.allow_private_hosts);
    settings.add("allow-lookalike-host", "allow_lookalike_hosts", &known.allow_lookalike_hosts);
    settings.add("only-host", "only_hosts", known.only_hosts);
    settings.add("deny-host", "deny_hosts", &known.deny_hosts);
    settings.add("deny-net", "deny_nets", &known.deny_nets);
    settings.add("deny-regex", "deny_regexes", &known.deny_regexes);
    for (const std::uint16_t port : read_array(known.allow_ports, known.allow_port_count))
      settings.built.add("allow-port", std::to_string(port));
    if (known.allow_credentials != 0) settings.built.add("allow-credentials", "true");
    if (known.allow_downgrade != 0) settings.built.add("allow-downgrade", "true");
    *policy = new urlward_policy{urlward::policy{settings.built}};
  });
}

urlward_text urlward_policy_warnings(const urlward_policy* policy) {
  return lend(policy->rules.warnings());
}

void urlward_policy_free(urlward_policy* policy) { delete policy; }

urlward_code urlward_check(const urlward_policy* policy, const char* text, size_t size,
                           const urlward_check_options* options, urlward_verdict** verdict,
                           urlward_error** error) {
  return guarded(verdict, error, [&] {
    const urlward_check_options known = read_known(options);
    const urlward::policy& rules = required(policy, "the policy").rules;
    std::optional<url_view> from;
    if (known.redirected_from != nullptr) from = known.redirected_from->value;
    return hand_over(detail::decide(rules, read_text(text, size), read_check_options(known), from,
                                    read_scope(known)),
                     verdict);
  });
}

urlward_code urlward_check_outgoing(const urlward_policy* policy, const urlward_outgoing* request,
                                    urlward_verdict** verdict, urlward_error** error) {
  return guarded(verdict, error, [&] {
    const urlward_outgoing known = read_known(request);
    const urlward::policy& rules = required(policy, "the policy").rules;
    const detail::outgoing_request next = next_of(known);
    if (known.earlier_urls.count == 0)
      return hand_over(detail::check_outgoing(rules, next), verdict);
    const detail::redirected_request last = last_of(known);
    urlward::verdict found = detail::check_location(rules, view_of(known.location), last.url);
    if (found.allowed) found = detail::check_outgoing(rules, next);
    const bool has_left = detail::follow_redirect(last, next, known.follow_as_get != 0, found);
    result<void> outcome = hand_over(std::move(found), verdict);
    (*verdict)->has_left_origin = has_left;
    return outcome;
  });
}

int32_t urlward_is_sent_as_given(const urlward_policy* policy,
                                 const urlward_outgoing* request) try {
  const urlward_outgoing known = read_known(request);
  if (known.earlier_urls.count != 0) return 0;
  return detail::is_sent_as_given(required(policy, "the policy").rules, next_of(known)) ? 1 : 0;
} catch (...) {
  return 0;
}

int32_t urlward_verdict_has_left_origin(const urlward_verdict* verdict) {
  return verdict->has_left_origin ? 1 : 0;
}

int32_t urlward_header_may_leave_origin(const char* name, size_t size) try {
  return detail::may_leave_origin(read_text(name, size)) ? 1 : 0;
} catch (...) {
  return 0;
}

urlward_code urlward_check_kept_header(const char* name, size_t size, urlward_error** error) {
  const void* no_result = nullptr;
  return guarded(&no_result, error, [&] {
    const std::string fault = detail::find_kept_header_fault(read_text(name, size));
    if (!fault.empty()) throw text::usage_error{fault};
  });
}

urlward_code urlward_check_server(const urlward_policy* policy, const char* host, size_t size,
                                  uint16_t port, const urlward_check_options* options,
                                  urlward_verdict** verdict, urlward_error** error) {
  return guarded(verdict, error, [&] {
    const urlward_check_options known = read_known(options);
    return hand_over(
        detail::check_server(required(policy, "the policy").rules, read_text(host, size), port,
                             read_check_options(known), read_scope(known)),
        verdict);
  });
}

const urlward_url* urlward_verdict_url(const urlward_verdict* verdict) {
  return verdict->url ? &*verdict->url : nullptr;
}

urlward_text urlward_verdict_host(const urlward_verdict* verdict) {
  const std::optional<mapped_host>& host = verdict->found.host;
  return host ? lend(host->ascii()) : urlward_text{};
}

uint16_t urlward_verdict_port(const urlward_verdict* verdict) {
  return verdict->found.port.value_or(0);
}

urlward_text urlward_verdict_address(const urlward_verdict* verdict, size_t index) {
  return index < verdict->addresses.size() ? lend(verdict->addresses[index]) : urlward_text{};
}

const urlward_findings* urlward_verdict_reasons(const urlward_verdict* verdict) {
  return &verdict->reasons;
}

const urlward_findings* urlward_verdict_waived(const urlward_verdict* verdict) {
  return &verdict->waived;
}

urlward_text urlward_verdict_refused_address(const urlward_verdict* verdict) {
  return lend(verdict->refused_address);
}

void urlward_verdict_free(urlward_verdict* verdict) { delete verdict; }

urlward_code urlward_safe_redirect(const urlward_url* base, const char* text, size_t size,
                                   const urlward_texts* allow, urlward_url** url,
                                   urlward_error** error) {
  return guarded(url, error, [&]() -> result<void> {
    std::optional<urlward::url> found =
        safe_redirect(read_text(text, size), required(base, "the base").value,
                      read_list(allow != nullptr ? *allow : urlward_texts{}));
    if (!found) return urlward::error{errc::refused, {}, "the target may lead to another site"};
    *url = new urlward_url{*std::move(found)};
    return {};
  });
}

urlward_code urlward_match_list_open(const char* path, size_t size, urlward_match_list** list,
                                     urlward_error** error) {
  return guarded(list, error, [&] {
    *list = new urlward_match_list{
        text::or_throw(match_list::from_file(std::string{read_text(path, size)}))};
  });
}

urlward_text urlward_match_list_warnings(const urlward_match_list* list) {
  return lend(list->entries.warnings());
}

void urlward_match_list_free(urlward_match_list* list) { delete list; }

urlward_code urlward_match(const urlward_match_list* list, const char* text, size_t size,
                           urlward_error** error) {
  const void* no_result = nullptr;
  return guarded(&no_result, error, [&]() -> result<void> {
    const result<bool> is_listed =
        required(list, "the list").entries.matches(read_text(text, size));
    if (!is_listed) return is_listed.error();
    if (*is_listed) return urlward::error{errc::refused, {}, "the URL is in the list"};
    return {};
  });
}
