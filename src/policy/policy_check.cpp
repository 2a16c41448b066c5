#include "policy/policy_check.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "domain/names.hpp"
#include "lint/rule.hpp"
#include "policy/addresses.hpp"
#include "policy/restrictions.hpp"
#include "text/describe.hpp"
#include "url/access.hpp"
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

url with_host(const url_view& reading, std::string_view host) {
  // The linter's fast path leaves an empty path as it is, and rebuilding adds the "/".
  if (reading.host() == host && !reading.path().empty()) return url{reading};
  url_parts parts = parts_of(reading);
  parts.host = host;
  return *rebuild(parts, standard::whatwg);
}

class policy_check {
 public:
  policy_check(const lint::context& url, const compiled_policy& compiled,
               const check_options& options, detail::check_scope scope)
      : url_(url),
        compiled_(compiled),
        allowed_(*compiled.allowed),
        options_(options),
        scope_(scope) {}

  verdict run() {
    apply(spelling_rules);
    const std::optional<url_view>& reading = url_.url();
    if (!reading || url_.scheme() != scheme_use::present) return std::move(found_);
    check_scheme_and_credentials(*reading);
    const std::optional<lint::host_view>& mapped = url_.host();
    if (!mapped) {
      refuse("no-host", url_part::host, "the URL names no host that could be checked");
      return std::move(found_);
    }
    const mapped_host& host = found_.host.emplace(
        detail::access::make<mapped_host>(mapped->kind, std::string{mapped->ascii}));
    const url plain = with_host(*reading, host.ascii());
    const hsts_sources hsts{compiled_.data.lists,
                            options_.hsts != nullptr ? options_.hsts : compiled_.hsts.get()};
    url upgraded = hsts_upgrade(plain, hsts.lists, hsts.store);

    const listed_host listed{*mapped};

    const bool is_endpoint = check_port(plain, upgraded, listed);
    if (!allowed_.lookalike_hosts.find(listed.key())) apply(lookalike_rules);
    std::vector<finding> restricted;
    for (const auto& layer : compiled_.layers) {
      if (!scope_.is_server_only)
        apply_restrictions(*layer, {url_, listed, plain, upgraded, hsts, scope_.is_tunnel},
                           restricted);
    }
    for (finding& each : restricted) restrict(std::move(each));
    check_addresses(host, listed, is_endpoint || allowed_.private_hosts.find(listed.key()));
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
    found_.reasons.push_back(make_reason(url_, rule, part, std::move(message)));
  }

  /// Takes what one of the user's restrictions found. Another may have found the same, and so may a
  /// built-in rule.
  void restrict(finding reason) {
    const auto is_same = [&](const finding& other) {
      return other.rule == reason.rule && other.span == reason.span &&
             other.message == reason.message;
    };
    if (std::ranges::any_of(found_.reasons, is_same) || std::ranges::any_of(found_.waived, is_same))
      return;
    if (compiled_.report_only) reason.severity = severity::warning;
    (compiled_.report_only ? found_.waived : found_.reasons).push_back(std::move(reason));
  }

  void apply(std::span<const lint::rule* const> rules) {
    const lint::url_class kind = url_.kind();
    for (const lint::rule* rule : rules) {
      if (kind >= rule->applies_from) apply(*rule);
    }
  }

  [[gnu::noinline]] void apply(const lint::rule& rule) {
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
    if (std::ranges::count(allowed_.schemes, scheme) == 0) {
      refuse("scheme-not-allowed", url_part::scheme,
             concat("the scheme ", excerpt(scheme), " is not allowed"));
    }
    if (reading.username() && !allowed_.credentials) {
      refuse("credentials", url_part::username,
             "the URL holds a user name or a password" + url_.destination());
    }
  }

  /// Returns whether the host and the port are an allowed endpoint.
  bool check_port(const url_view& plain, const url_view& upgraded, const listed_host& host) {
    found_.port = url_.port();
    if (plain.scheme() != upgraded.scheme() && !upgraded.port()) found_.port = 443;
    const auto hosts = allowed_.endpoints.find(found_.port.value_or(0));
    const bool is_endpoint = hosts != allowed_.endpoints.end() && hosts->second.find(host.key());
    if (!found_.port) {
      refuse("no-port", url_part::port, "the URL has no port, and none is known for its scheme");
    } else if (!is_endpoint && !allowed_.ports[*found_.port]) {
      refuse("port-not-allowed", url_part::port,
             concat("port ", std::to_string(*found_.port), " is not allowed"));
    }
    const std::optional<url_view>& from = url_.options().base;
    if (from && uses_tls(*from) && !uses_tls(upgraded) && !allowed_.downgrade)
      refuse("downgrade", url_part::scheme, "the redirect leads from TLS to clear text");
    return is_endpoint;
  }

  void check_addresses(const mapped_host& host, const listed_host& listed, bool may_be_private) {
    const std::optional<ip_address>& literal = listed.address();
    // A local name such as "db.internal" can pass only if its addresses lie in an allowed network.
    const bool is_local = !literal && !may_be_private && domain::is_local_name(host.ascii());
    if (literal) {
      found_.addresses = {*literal};
    } else if (is_local && (options_.offline || allowed_.networks.is_empty())) {
      refuse("private-address", url_part::host, excerpt(host.ascii()) + " is a local name");
    } else if (found_.reasons.empty() && !options_.offline && !scope_.defers_look_up) {
      look_up(host);
    }
    found_.resolved = !options_.offline && !found_.addresses.empty();
    for (const ip_address& address : found_.addresses) {
      // A denial that is waived must not hide a built-in refusal, of this address or a later one.
      if (check_denied_networks(host, address) && !compiled_.report_only) return;
      if (const auto denial = addresses::judge(address, allowed_, may_be_private)) {
        refuse(denial->rule, url_part::host, describe(host, address, denial->what));
      } else if (is_local && allowed_.networks.find(address) == nullptr) {
        refuse("private-address", url_part::host,
               concat(excerpt(host.ascii()), " is a local name, and its address ", address.text(),
                      " is in no allowed network"));
      } else {
        continue;
      }
      found_.refused_address = address;
      return;
    }
  }

  /// Returns whether this is the first of the host's addresses that is denied.
  bool check_denied_networks(const mapped_host& host, const ip_address& address) {
    std::optional<addresses::denial> denial;
    for (const auto& layer : compiled_.layers) {
      if (!denial && !found_.refused_address) denial = addresses::find_denial(address, *layer);
    }
    if (!denial) return false;
    restrict(
        make_reason(url_, denial->rule, url_part::host, describe(host, address, denial->what)));
    found_.refused_address = address;
    return true;
  }

  static std::string describe(const mapped_host& host, const ip_address& address,
                              std::string_view what) {
    if (host.kind() != host_kind::domain) return concat(address.text(), " is ", what);
    return concat(excerpt(host.ascii()), " has the address ", address.text(), ", which is ", what);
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
  const exceptions& allowed_;
  const check_options& options_;
  detail::check_scope scope_;
  verdict found_;
};

}  // namespace

verdict check_policy(const lint::context& url, const compiled_policy& compiled,
                     const check_options& options, detail::check_scope scope) {
  return policy_check{url, compiled, options, scope}.run();
}

}  // namespace urlward
