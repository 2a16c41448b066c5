#include "fetch/redirect_loop.hpp"

#include <algorithm>
#include <ctime>
#include <thread>

#include <urlward/display.hpp>

#include "fetch/ftp_transfer.hpp"
#include "fetch/http_transfer.hpp"
#include "fetch/validation.hpp"
#include "policy/policy.hpp"
#include "text/ascii.hpp"
#include "text/describe.hpp"
#include "text/number.hpp"

namespace urlward::fetch {
namespace {

using namespace std::chrono_literals;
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

error lost_post(int status, std::string_view location) {
  return {errc::method_changed,
          {},
          text::concat("the server answered ", std::to_string(status), " with the Location ",
                       text::masked(location, 500),
                       ", where the POST would go on as a GET without its body")};
}

class redirect_loop {
 public:
  redirect_loop(const session& client, CURL* handle, const arguments& args,
                std::vector<upload_file> files, history& past)
      : session_(client),
        handle_(handle),
        args_(args),
        request_(args.request),
        files_(std::move(files)),
        past_(past),
        state_(args, client.rules),
        deadline_(clock::now() + std::min<milliseconds>(request_.max_time, 24h * 365)) {}

  result<response> run() {
    while (time_left() > 0ms) {
      location_.reset();
      pause_.reset();
      delivered_ = is_worth_retrying_ = false;
      const verdict& checked = decide();
      // A refusal comes first, since it tells more. Otherwise the redirect is the last hop.
      if (lost_post_ && checked.url) {
        const error lost = *lost_post_;
        forget_hop();
        return lost;
      }
      result<response> outcome = checked.url ? ask(checked, *checked.url) : as_error(checked);
      if (!outcome && (is_worth_retrying_ || is_transient(outcome.error().code))) {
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
        follow(*checked.url, outcome->status, *location_);
      }
    }
    return error{
        errc::timed_out,
        {},
        "the time limit of " + std::to_string(request_.max_time.count()) + " ms was reached"};
  }

 private:
  void follow(const url& from, int status, const std::string& location) {
    if (state_.loses_post(status) && !args_.request.follow_as_get)
      lost_post_ = lost_post(status, location);
    state_.follow(from, status, location);
  }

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

  void forget_hop() {
    past_.decisions.pop_back();
    past_.hops.pop_back();
  }

  const verdict& decide() {
    verdict checked =
        state_.decide({.resolver = [this](const mapped_host& host, std::uint16_t port,
                                          milliseconds /*timeout*/) { return resolve(host, port); },
                       .hsts = session_.options.hsts.get()});
    if (const std::optional<error> pin_error =
            checked.url ? find_pin_error(checked) : std::nullopt) {
      checked.reasons.push_back({"credentials", severity::error, {}, pin_error->message});
    }
    // A retry takes the place of the attempt before it.
    if (past_.decisions.size() == number_) forget_hop();
    past_.hops.push_back({state_.method(), state_.written()});
    const verdict& kept = past_.decisions.emplace_back(settled(std::move(checked))).verdict();
    if (args_.handlers.on_hop)
      args_.handlers.on_hop({number_, state_.method(), state_.written(), kept});
    return kept;
  }

  /// Returns the routes to try in turn. On a direct HTTP connection libcurl tries the addresses
  /// itself, while a tunnel or an FTP connection goes to one.
  [[nodiscard]] result<std::vector<route>> find_routes(const verdict& checked, bool is_ftp,
                                                       const proxy* through) const {
    const std::uint16_t port = checked.port.value_or(0);
    if (through == nullptr && !is_ftp) return std::vector{route{checked.addresses, port}};
    std::vector<route> routes;
    if (through == nullptr) {
      for (const ip_address& address : checked.addresses) routes.push_back({{address}, port});
      return routes;
    }
    const result<std::vector<ip_address>> peers = resolve(through->host, through->port);
    if (!peers || peers->empty()) {
      return error{errc::lookup_failed,
                   {},
                   text::concat("cannot resolve the proxy ", through->host.ascii(), ": ",
                                peers ? "it has no address" : printable(peers.error().message))};
    }
    for (const ip_address& address : checked.addresses)
      routes.push_back({*peers, through->port, route::tunnel{through, address}});
    return routes;
  }

  result<response> ask(const verdict& checked, const url& target) {
    for (upload_file& file : files_to_send()) {
      if (const result<void> rewound = file.rewind(); !rewound) return rewound.error();
    }
    const mapped_host host = *parse_host(target.host().value_or(""));
    const proxy* const through =
        session_.proxy && session_.proxy->serves(host) ? &*session_.proxy : nullptr;
    const result<std::vector<route>> routes =
        find_routes(checked, target.scheme() == "ftp", through);
    if (!routes) return routes.error();
    for (auto next = routes->begin();;) {
      const std::unique_ptr<transfer> attempt = new_transfer(target, host);
      result<response> outcome =
          attempt->run(handle_, {target, *next, (through != nullptr ? through->host : host).ascii(),
                                 session_.ca_certificates(args_.request), !state_.has_left_origin(),
                                 session_.keeps_connections});
      delivered_ = attempt->has_delivered();
      if (outcome || attempt->was_sent() || !is_transient(outcome.error().code) ||
          ++next == routes->end() || time_left() <= 0ms)
        return outcome;
    }
  }

  std::unique_ptr<transfer> new_transfer(const url& target, const mapped_host& host) {
    if (target.scheme() == "ftp") {
      return std::make_unique<ftp_transfer>(args_, deadline_, [this](const response& head) {
        report_head(head);
        // These replies stand for a temporary failure (RFC 959, section 4.2).
        is_worth_retrying_ = head.status / 100 == 4;
      });
    }
    return std::make_unique<http_transfer>(
        args_, deadline_, state_, files_,
        [&](const response& head) { return wants_body(head, target, host); });
  }

  std::span<upload_file> files_to_send() {
    return state_.has_body() ? std::span{files_} : std::span<upload_file>{};
  }

  void report_head(const response& head) {
    past_.hops.back().status = head.status;
    if (args_.handlers.on_head) args_.handlers.on_head(head);
  }

  result<bool> wants_body(const response& head, const url& target, const mapped_host& host) {
    const std::optional<std::string_view> hsts = find_header(head, "strict-transport-security");
    if (hsts && target.scheme() == "https") {
      const result<void> learned = session_.options.hsts->learn(host, *hsts, time_left());
      if (!learned) return learned.error();
    }
    report_head(head);
    if (!args_.request.no_follow) {
      result<std::optional<std::string>> location = find_location(head);
      if (!location) return location.error();
      location_ = *std::move(location);
    }
    if (is_transient(head.status)) plan_retry(seconds_to_wait(head));
    if (request_.fail && head.status >= 400 && !pause_)
      return error{
          errc::http_error, {}, "the server answered with status " + std::to_string(head.status)};
    return !location_ && !pause_;
  }

  /// A retry that could not start before the deadline, or send the body again, is not planned.
  void plan_retry(std::optional<std::uint64_t> seconds_asked) {
    constexpr std::uint64_t longest = 86'400;
    const std::uint64_t doubling = std::uint64_t{1} << std::min<std::size_t>(retries_, 9);
    const std::chrono::seconds pause{std::min(seconds_asked.value_or(doubling), longest)};
    if (retries_ == request_.retries || pause >= time_left()) return;
    if (!std::ranges::all_of(files_to_send(), &upload_file::can_rewind)) return;
    ++retries_;
    pause_ = pause;
  }

  const session& session_;
  CURL* handle_;
  const arguments& args_;
  const request& request_;
  std::vector<upload_file> files_;
  history& past_;
  request_state state_;
  clock::time_point deadline_;
  std::size_t number_ = 1;
  std::size_t retries_ = 0;
  std::optional<error> lost_post_;

  // These hold the outcome of the current attempt.
  std::optional<std::string> location_;
  std::optional<std::chrono::seconds> pause_;
  bool delivered_ = false;
  bool is_worth_retrying_ = false;
};

}  // namespace

result<response> perform(const session& client, CURL* handle, const arguments& args,
                         history& past) {
  past = {};
  if (const result<void> valid = validate(args); !valid) return valid.error();
  for (const std::optional<std::string>& path : {args.request.cert, args.request.key}) {
    const result<void> readable = path ? check_readable(*path) : result<void>{};
    if (!readable) return readable.error();
  }
  result<std::vector<upload_file>> files = open_uploads(args.request);
  if (!files) return files.error();
  return redirect_loop{client, handle, args, *std::move(files), past}.run();
}

}  // namespace urlward::fetch
