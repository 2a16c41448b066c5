#include "fetch/redirect_loop.hpp"

#include <algorithm>
#include <ctime>
#include <thread>

#include <urlward/display.hpp>

#include "fetch/http_transfer.hpp"
#include "policy/policy.hpp"
#include "text/ascii.hpp"
#include "text/number.hpp"

namespace urlward::fetch {
namespace {

using namespace std::chrono_literals;
using clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// These are the statuses that curl's --retry takes for transient errors.
bool is_transient(int status) {
  return status == 408 || status == 429 || status == 500 || (status >= 502 && status <= 504);
}

bool is_transient(errc code) {
  return code == errc::timed_out || code == errc::connect_failed || code == errc::lookup_failed;
}

/// The header holds seconds or a date (RFC 9110, section 10.2.3).
std::optional<std::uint64_t> seconds_to_wait(const response& head) {
  const std::string value{find_header(head, "retry-after").value_or("")};
  if (const std::optional<std::uint64_t> seconds = text::parse_decimal(value)) return seconds;
  const std::time_t date = curl_getdate(value.c_str(), nullptr);
  if (date == -1) return std::nullopt;
  return std::max<std::time_t>(date - std::time(nullptr), 0);
}

class redirect_loop {
 public:
  redirect_loop(fetch::session& session, const urlward::request& request,
                const fetch_handlers& handlers)
      : session_(session),
        request_(request),
        handlers_(handlers),
        state_(request, session.rules),
        deadline_(clock::now() + std::min<milliseconds>(request.max_time, 24h * 365)) {}

  result<response> run() {
    while (time_left() > 0ms) {
      location_.reset();
      pause_.reset();
      delivered_ = false;
      const verdict& checked = decide();
      result<response> outcome = checked.url ? ask(checked, *checked.url) : as_error(checked);
      if (!outcome && is_transient(outcome.error().code)) {
        if (time_left() <= 1ms) break;  // libcurl counts whole milliseconds
        if (!delivered_) plan_retry(std::nullopt);
      }
      if (pause_) {
        std::this_thread::sleep_for(*pause_);
      } else if (!outcome || !location_ || !checked.url) {
        return outcome;
      } else if (number_++ > request_.max_redirects) {
        return error{
            errc::too_many_redirects,
            {},
            "there are more redirects than the limit of " + std::to_string(request_.max_redirects)};
      } else {
        state_.follow(*checked.url, outcome->status, *location_);
      }
    }
    return error{
        errc::timed_out,
        {},
        "the time limit of " + std::to_string(request_.max_time.count()) + " ms was reached"};
  }

 private:
  [[nodiscard]] milliseconds time_left() const {
    return std::chrono::ceil<milliseconds>(deadline_ - clock::now());
  }

  [[nodiscard]] result<std::vector<ip_address>> resolve(const mapped_host& host,
                                                        std::uint16_t port) const {
    if (const result<ip_address> literal = parse_address(host.ascii()))
      return std::vector{*literal};
    return or_system(session_.options.resolver)(host, port,
                                                std::min(time_left(), request_.connect_timeout));
  }

  const verdict& decide() {
    detail::decision_data checked =
        state_.decide({.resolver = [this](const mapped_host& host, std::uint16_t port,
                                          milliseconds /*timeout*/) { return resolve(host, port); },
                       .hsts = session_.options.hsts.get()});
    if (const std::optional<error> pin_error =
            checked.url ? find_pin_error(checked) : std::nullopt) {
      checked = {{.host = checked.host, .port = checked.port}, checked.waived};
      checked.reasons.push_back({"credentials", severity::error, {}, pin_error->message});
    }
    // A retry takes the place of the attempt before it.
    if (session_.decisions.size() == number_) session_.decisions.pop_back();
    const verdict& kept = session_.decisions.emplace_back(std::move(checked)).verdict();
    if (handlers_.on_hop) handlers_.on_hop({number_, state_.method(), state_.written(), kept});
    return kept;
  }

  /// On a direct connection libcurl tries each address in turn. A tunnel goes to one address, so
  /// this loop tries them.
  result<response> ask(const verdict& checked, const url& target) {
    const mapped_host host = *parse_host(target.host().value_or(""));
    const std::optional<proxy>& through = session_.proxy;
    bool sent = false;
    if (!through || !through->serves(host))
      return send(target, host, {checked.addresses, checked.port.value_or(0)}, host, sent);
    const result<std::vector<ip_address>> peers = resolve(through->host, through->port);
    if (!peers || peers->empty()) {
      return error{errc::lookup_failed,
                   {},
                   text::concat("cannot resolve the proxy ", through->host.ascii(), ": ",
                                peers ? "it has no address" : printable(peers.error().message))};
    }
    for (auto address = checked.addresses.begin();;) {
      result<response> outcome =
          send(target, host, {*peers, through->port, route::tunnel{&*through, *address}},
               through->host, sent);
      if (outcome || sent || !is_transient(outcome.error().code) ||
          ++address == checked.addresses.end() || time_left() <= 0ms)
        return outcome;
    }
  }

  result<response> send(const url& target, const mapped_host& host, route connection,
                        const mapped_host& peer, bool& sent) {
    CURL* const handle = session_.handle.get();
    set_ca_certificates(handle);
    http_transfer transfer{request_, handlers_,
                           [&](const response& head) { return wants_body(head, target, host); }};
    result<response> outcome =
        transfer.run(handle, state_, target, std::move(connection), peer.ascii(), time_left());
    sent = transfer.was_sent();
    delivered_ = transfer.has_delivered();
    return outcome;
  }

  // With a folder of certificates beside the file, libcurl reads both anew for each connection.
  void set_ca_certificates(CURL* handle) const {
    char* own_file = nullptr;  // NOLINT(misc-const-correctness): the type that libcurl writes
    curl_easy_getinfo(handle, CURLINFO_CAINFO, &own_file);
    const std::optional<std::string>& ca_file = session_.options.ca_file;
    if (ca_file) set(handle, CURLOPT_CAINFO, ca_file->c_str());
    // This fails only where libcurl knows no such folders.
    if (ca_file || own_file != nullptr) curl_easy_setopt(handle, CURLOPT_CAPATH, nullptr);
  }

  result<bool> wants_body(const response& head, const url& target, const mapped_host& host) {
    const std::optional<std::string_view> hsts = find_header(head, "strict-transport-security");
    if (hsts && target.scheme() == "https") {
      const result<void> learned = session_.options.hsts->learn(host, *hsts, time_left());
      if (!learned) return learned.error();
    }
    if (handlers_.on_head) handlers_.on_head(head);
    result<std::optional<std::string>> location = find_location(head);
    if (!location) return location.error();
    location_ = *std::move(location);
    if (is_transient(head.status)) plan_retry(seconds_to_wait(head));
    if (request_.fail && head.status >= 400 && !pause_)
      return error{
          errc::http_error, {}, "the server answered with status " + std::to_string(head.status)};
    return !location_ && !pause_;
  }

  /// A retry that could not start before the deadline is not planned.
  void plan_retry(std::optional<std::uint64_t> seconds_asked) {
    constexpr std::uint64_t longest = 86'400;
    const std::uint64_t doubling = std::uint64_t{1} << std::min<std::size_t>(retries_, 9);
    const std::chrono::seconds pause{std::min(seconds_asked.value_or(doubling), longest)};
    if (retries_ == request_.retries || pause >= time_left()) return;
    ++retries_;
    pause_ = pause;
  }

  session& session_;
  const request& request_;
  const fetch_handlers& handlers_;
  request_state state_;
  clock::time_point deadline_;
  std::size_t number_ = 1;
  std::size_t retries_ = 0;

  // These hold the outcome of the current attempt.
  std::optional<std::string> location_;
  std::optional<std::chrono::seconds> pause_;
  bool delivered_ = false;
};

}  // namespace

result<response> follow_redirects(fetch::session& session, const urlward::request& request,
                                  const fetch_handlers& handlers) {
  return redirect_loop{session, request, handlers}.run();
}

}  // namespace urlward::fetch
