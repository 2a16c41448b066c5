#include "policy/restrictions.hpp"

#include <algorithm>
#include <set>

#include "lint/linter.hpp"
#include "policy/spellings.hpp"
#include "text/describe.hpp"

namespace urlward {
namespace {

using text::concat;
using text::excerpt;

class restriction_check {
 public:
  restriction_check(const restrictions& layer, const checked_url& url,
                    std::vector<finding>& reasons)
      : layer_(layer), url_(url), reasons_(reasons), reasons_before_(reasons.size()) {
    // A request target is sent with its dot segments, but a Location is resolved first.
    if (!url.context.options().base) written_path_ = url.context.written(url_part::path);
  }

  void run() {
    if (layer_.https_only && !uses_tls(url_.upgraded))
      refuse("not-https", url_part::scheme, layer_.name + " allows only https");
    if (!check_denied_hosts()) check_listed();
    check_prefixes();
    if (!layer_.denied_patterns.is_empty()) check_patterns();
    for (const linter& each : layer_.denied_rules) check_rules(each);
    if (url_.is_tunnel && reasons_.size() == reasons_before_ && may_deny_paths()) refuse_tunnel();
  }

 private:
  void refuse(std::string_view rule, url_part part, std::string message) {
    reasons_.push_back(make_reason(url_.context, rule, part, std::move(message)));
  }

  [[nodiscard]] bool is_upgraded() const { return url_.plain.scheme() != url_.upgraded.scheme(); }
  [[nodiscard]] std::string host_name() const { return excerpt(url_.plain.host().value_or("")); }

  [[nodiscard]] listed_url as_listed() const { return {url_.host, url_.plain, written_path_}; }

  /// Returns whether the host is denied.
  bool check_denied_hosts() {
    return std::ranges::any_of(layer_.denied, [&](const url_list& list) {
      const std::optional<std::string> entry = list.find_host(as_listed());
      if (entry) {
        refuse("denied-host", url_part::host,
               concat(host_name(), " matches the denied host ", *entry, list.mention()));
      }
      return entry.has_value();
    });
  }

  [[nodiscard]] bool lies_under(const allowed_prefixes& allowed) const {
    return allowed.holds_every_reading(url_.upgraded, written_path_) ||
           (is_upgraded() && allowed.holds_every_reading(url_.plain, written_path_));
  }

  void check_listed() {
    const std::optional<ip_address>& address = url_.host.address();
    const auto holds = [&](const url_list& list) {
      return list.hosts.find(url_.host.key()) ||
             (address && list.networks.find(*address) != nullptr) ||
             (!list.allowed.is_empty() && lies_under(list.allowed));
    };
    if (layer_.listed.empty() || std::ranges::any_of(layer_.listed, holds)) return;
    const bool has_prefixes = std::ranges::any_of(
        layer_.listed, [&](const url_list& list) { return list.allowed.has_host_of(url_.plain); });
    if (has_prefixes) {
      refuse_as_unlisted();
    } else {
      refuse("host-not-listed", url_part::host,
             concat(host_name(), " is not among the hosts that ", layer_.name, " lists"));
    }
  }

  /// A pattern or a rule may concern any host. A tunnel may carry any scheme.
  [[nodiscard]] bool may_deny_paths() const {
    return !layer_.denied_patterns.is_empty() || layer_.denied_rules_read_paths ||
           std::ranges::any_of(layer_.denied, [&](const url_list& list) {
             return list.denied.has_server_of(url_.plain);
           });
  }

  void refuse_tunnel() {
    refuse("hidden-path", url_part::host,
           "a tunnel hides the paths of its requests, and the policy restricts paths there");
  }

  void refuse_as_unlisted() {
    const auto has_server = [&](const allowed_prefixes& each) {
      return each.has_server_of(url_.plain, url_.hsts);
    };
    if (url_.is_tunnel && (has_server(layer_.only_urls) ||
                           std::ranges::any_of(layer_.listed, has_server, &url_list::allowed))) {
      refuse_tunnel();
      return;
    }
    // The query is left out, since it may hold a secret.
    const url& target = url_.upgraded;
    refuse(
        "url-not-listed", url_part::path,
        concat(excerpt(concat(target.origin().value_or(""), target.path())),
               ", or what a server may make of it, is under no prefix that ", layer_.name, " lists",
               is_ftp(target) && may_leave_ftp_folder(target.path())
                   ? "; in FTP, a segment such as '~' leaves the folder"
                   : ""));
  }

  void refuse_as_too_ambiguous() {
    refuse("denied-url", url_part::path,
           is_ftp(url_.plain)
               ? "an FTP path with a segment such as '~' or '%2F' may lead to any folder"
               : "servers could read the URL in too many ways to try the policy on each");
  }

  void check_prefixes() {
    for (const url_list& list : layer_.denied) {
      if (list.denied.is_empty()) continue;
      const std::optional<std::string> prefix = list.find_prefix(as_listed());
      if (!prefix) continue;
      if (prefix->empty()) {
        refuse_as_too_ambiguous();
      } else {
        refuse("denied-url", url_part::path,
               concat("the URL matches the denied prefix ", text::quote(*prefix), list.mention()));
      }
      return;
    }
    if (!layer_.only_urls.is_empty() && !lies_under(layer_.only_urls)) refuse_as_unlisted();
  }

  void check_patterns() {
    std::set<std::size_t> matched;
    const std::string_view written = url_.context.options().base ? "" : url_.context.text();
    const auto search = [&](std::string_view spelling) {
      if (spelling != written) layer_.denied_patterns.find_all(spelling, matched);
    };
    if (!written.empty()) layer_.denied_patterns.find_all(written, matched);
    const bool tried_all =
        for_each_spelling(url_.plain, written_path_, search) &&
        (!is_upgraded() || for_each_spelling(url_.upgraded, written_path_, search));
    for (const std::size_t index : matched) {
      refuse("denied-url", url_part::path,
             "the URL matches the denied pattern " + text::quote(layer_.written_patterns[index]));
    }
    if (!tried_all && matched.empty()) refuse_as_too_ambiguous();
  }

  void check_rules(const linter& checker) {
    // A URL inside this one is contacted only after a redirect, which gets its own check.
    for (finding& each : detail::compiled_linter::of(checker).lint_alone(
             url_.context.text(), url_.context.options().base))
      reasons_.push_back(
          {std::move(each.rule), severity::error, each.span, std::move(each.message)});
  }

  const restrictions& layer_;
  const checked_url& url_;
  std::vector<finding>& reasons_;
  std::size_t reasons_before_;
  std::optional<std::string_view> written_path_;
};

}  // namespace

finding make_reason(const lint::context& url, std::string_view rule, url_part part,
                    std::string message) {
  const std::string_view place =
      url.written(part).value_or(url.written(url_part::host).value_or(url.text()));
  return {std::string{rule}, severity::error, text::span_of(place, url.text()), std::move(message)};
}

void apply_restrictions(const restrictions& layer, const checked_url& url,
                        std::vector<finding>& reasons) {
  restriction_check{layer, url, reasons}.run();
}

}  // namespace urlward
