#include "policy/policy_check.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "domain/names.hpp"
#include "lint/rule.hpp"
#include "policy/addresses.hpp"
#include "policy/policy.hpp"
#include "policy/spellings.hpp"
#include "text/describe.hpp"
#include "url/input.hpp"
#include "url/parts.hpp"

namespace urlward {
namespace {

using detail::compiled_policy;
using text::concat;
using text::excerpt;

// The rules are named one by one, so that a new rule never changes what a policy allows.
constexpr std::array spelling_rules{
    &lint::invalid_url,      &lint::missing_scheme,   &lint::ambiguous_host,
    &lint::disguised_host,   &lint::disguised_ip,     &lint::deceptive_userinfo,
    &lint::hidden_character, &lint::dangerous_scheme, &lint::invalid_punycode,
    &lint::fake_delimiter,   &lint::invalid_dns_name};
// These rules detect homographs, and so may be wrong about an honest host.
constexpr std::array lookalike_rules{&lint::lookalike_host, &lint::mixed_script};

bool uses_tls(const url_view& url) { return url.scheme() == "https" || url.scheme() == "wss"; }

class policy_check {
 public:
  policy_check(const lint::context& url, const compiled_policy& compiled,
               const check_options& options)
      : url_(url), compiled_(compiled), policy_(compiled.options), options_(options) {}

  verdict run() {
    for (const lint::rule* rule : spelling_rules) apply(*rule);
    const std::optional<url_view>& reading = url_.url();
    if (!reading || url_.scheme() != scheme_use::present) return std::move(found_);
    check_scheme_and_credentials(*reading);
    const std::optional<lint::host_view>& mapped = url_.host();
    if (!mapped) {
      refuse("no-host", url_part::host, "the URL names no host that could be checked");
      return std::move(found_);
    }
    const mapped_host& host =
        found_.host.emplace(*parse_host(mapped->ascii, {.limits = {.url = longest_input}}));
    url_parts parts = parts_of(*reading);
    parts.host = host.ascii();
    const url plain = *rebuild(parts, standard::whatwg);
    url upgraded = hsts_upgrade(plain, policy_.lists,
                                options_.hsts != nullptr ? options_.hsts : compiled_.hsts.get());

    check_port(plain, upgraded);
    check_host(host);
    check_patterns(plain, upgraded);
    check_addresses(host);
    found_.allowed = found_.reasons.empty();
    if (found_.allowed) {
      found_.url = std::move(upgraded);
    } else {
      found_.addresses.clear();
    }
    return std::move(found_);
  }

 private:
  void refuse(std::string_view rule, url_part part, std::string message) {
    const std::string_view place =
        url_.written(part).value_or(url_.written(url_part::host).value_or(url_.text()));
    found_.reasons.push_back({std::string{rule}, severity::error, text::span_of(place, url_.text()),
                              std::move(message)});
  }

  void apply(const lint::rule& rule) {
    if (url_.kind() < rule.applies_from) return;
    std::vector<finding> findings;
    lint::reporter report{rule.info, url_.text(), findings};
    rule.check(url_, report);
    for (finding& each : findings) {
      if (&rule == &lint::hidden_character && is_in_tail_of_redirect(each.span)) continue;
      each.severity = severity::error;
      found_.reasons.push_back(std::move(each));
    }
  }

  /// A finding in a Location's path is no reason to refuse: no person reads it, and it is sent on
  /// with escapes.
  [[nodiscard]] bool is_in_tail_of_redirect(byte_span span) const {
    if (!url_.options().base) return false;
    return std::ranges::any_of(
        std::array{url_part::path, url_part::query, url_part::fragment}, [&](url_part part) {
          const std::optional<std::string_view> written = url_.written(part);
          return written && text::lies_within(text::slice(url_.text(), span), *written);
        });
  }

  void check_scheme_and_credentials(const url_view& reading) {
    const std::string_view scheme = reading.scheme().value_or("");
    if (std::ranges::count(policy_.allow_schemes, scheme) == 0) {
      refuse("scheme-not-allowed", url_part::scheme,
             concat("the scheme ", excerpt(scheme), " is not allowed"));
    }
    if (reading.username() && !policy_.allow_credentials) {
      refuse("credentials", url_part::username,
             "the URL holds a user name or a password" + url_.destination());
    }
  }

  void check_port(const url_view& plain, const url_view& upgraded) {
    found_.port = url_.port();
    if (plain.scheme() != upgraded.scheme() && !upgraded.port()) found_.port = 443;
    if (!found_.port) {
      refuse("no-port", url_part::port, "the URL has no port, and none is known for its scheme");
    } else if (std::ranges::count(policy_.allow_ports, *found_.port) == 0) {
      refuse("port-not-allowed", url_part::port,
             concat("port ", std::to_string(*found_.port), " is not allowed"));
    }
    const std::optional<url_view>& from = url_.options().base;
    if (from && uses_tls(*from) && !uses_tls(upgraded) && !policy_.allow_downgrade)
      refuse("downgrade", url_part::scheme, "the redirect leads from TLS to clear text");
  }

  static const host_pattern* find_match(const std::vector<host_pattern>& patterns,
                                        const mapped_host& host) {
    const auto found = std::ranges::find_if(
        patterns, [&](const host_pattern& each) { return each.matches(host); });
    return found == patterns.end() ? nullptr : &*found;
  }

  void check_host(const mapped_host& host) {
    const std::string_view name = host.ascii();
    if (find_match(policy_.allow_lookalike_hosts, host) == nullptr) {
      for (const lint::rule* rule : lookalike_rules) apply(*rule);
    }
    if (const host_pattern* const denied = find_match(policy_.deny_hosts, host)) {
      refuse("denied-host", url_part::host,
             concat(excerpt(name), " matches the denied host ", denied->text()));
    } else if (policy_.only_hosts && find_match(*policy_.only_hosts, host) == nullptr) {
      refuse("host-not-listed", url_part::host,
             concat(excerpt(name), " is not among the hosts that the policy lists"));
    }
  }

  void check_patterns(const url_view& plain, const url_view& upgraded) {
    if (compiled_.denied_urls.empty()) return;
    std::set<const text::regex*> matched;
    const auto search = [&](std::string_view spelling) {
      for (const text::regex& denied : compiled_.denied_urls) {
        if (denied.find(spelling)) matched.insert(&denied);
      }
    };
    std::optional<std::string_view> written_path;
    if (!url_.options().base) {
      search(url_.text());
      written_path = url_.written(url_part::path);
    }
    if (written_path == "") written_path.reset();
    const bool tried_all =
        for_each_spelling(plain, written_path, search) &&
        (plain.href() == upgraded.href() || for_each_spelling(upgraded, written_path, search));
    for (const text::regex* denied : matched) {
      refuse("denied-url", url_part::path,
             "the URL matches the denied pattern " + text::quote(denied->pattern()));
    }
    if (!tried_all && matched.empty()) {
      refuse("denied-url", url_part::path,
             "servers could read the URL in too many ways to try the denied patterns on each");
    }
  }

  void check_addresses(const mapped_host& host) {
    const bool may_be_private = find_match(policy_.allow_private_hosts, host) != nullptr;
    const bool is_name = host.kind() == host_kind::domain;
    // A local name such as "db.internal" can pass only if its addresses lie in an allowed network.
    const bool is_local = is_name && !may_be_private && domain::is_local_name(host.ascii());
    const std::string local = excerpt(host.ascii()) + " is a local name";
    if (!is_name) {
      found_.addresses = {*parse_address(host.ascii())};
    } else if (is_local && (options_.offline || policy_.allow_nets.empty())) {
      refuse("private-address", url_part::host, local);
    } else if (found_.reasons.empty() && !options_.offline) {
      look_up(host);
    }
    found_.resolved = !options_.offline && !found_.addresses.empty();
    for (const ip_address& address : found_.addresses) {
      if (const auto denial = addresses::judge(address, policy_, may_be_private)) {
        refuse(denial->rule, url_part::host,
               is_name ? concat(excerpt(host.ascii()), " has the address ", address.text(),
                                ", which is ", denial->what)
                       : concat(address.text(), " is ", denial->what));
        return;
      }
      if (is_local && !addresses::is_in_allowed_net(address, policy_)) {
        refuse("private-address", url_part::host,
               concat(local, ", and its address ", address.text(), " is in no allowed network"));
        return;
      }
    }
  }

  void look_up(const mapped_host& host) {
    const result<std::vector<ip_address>> dns_result =
        or_system(options_.resolver)(host, found_.port.value_or(0), options_.timeout);
    if (!dns_result || dns_result->empty()) {
      refuse("no-answer", url_part::host,
             concat("cannot resolve ", excerpt(host.ascii()), ": ",
                    dns_result ? "it has no address" : excerpt(dns_result.error().message)));
      return;
    }
    for (const ip_address& address : *dns_result) {
      if (std::ranges::count(found_.addresses, address) == 0) found_.addresses.push_back(address);
    }
  }

  const lint::context& url_;
  const compiled_policy& compiled_;
  const policy_options& policy_;
  const check_options& options_;
  verdict found_;
};

}  // namespace

verdict check_policy(const lint::context& url, const compiled_policy& compiled,
                     const check_options& options) {
  return policy_check{url, compiled, options}.run();
}

}  // namespace urlward
