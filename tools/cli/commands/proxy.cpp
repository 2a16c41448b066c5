#include <unistd.h>

#include "commands/commands.hpp"
#include "output/diagnostic.hpp"
#include "output/proxy_log.hpp"
#include "process/log_queue.hpp"
#include "process/proxy_thread.hpp"
#include "text/number.hpp"

namespace urlward::cli {
namespace {

struct listening_place {
  ip_address address;
  std::uint16_t port;
};

listening_place parse_place(std::string_view option, std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = colon == npos ? "" : text.substr(0, colon);
  if (host.empty() || host == "localhost") host = "127.0.0.1";
  const result<ip_address> address = parse_address(host);
  const std::optional<std::uint64_t> port = parse_decimal(text.substr(colon + 1));
  if (!address || !port || *port > UINT16_MAX || (host.find(':') != npos && !host.starts_with('[')))
    throw usage_error{
        concat(option, " takes PORT, 127.0.0.1:PORT or [::1]:PORT, not ", quote(text))};
  return {*address, static_cast<std::uint16_t>(*port)};
}

/// Appends to `warnings`.
proxy::service_rules read_service(const proxy_options& options, const listening_place& place,
                                  std::string& warnings) {
  proxy::service_rules made = options.make_service(proxy_options::user::proxy, warnings);
  const std::string address = place.address.text();
  if (made.clients.empty() && !address.starts_with("127.") && address != "::1")
    warnings += "no [[client]] is named, so whoever can reach the proxy can use it\n";
  return made;
}

void require_written(const log_queue& log) {
  if (const std::string cause = log.failure(); !cause.empty())
    throw usage_error{"cannot write the log: " + cause};
}

/// Returns what to tell the user.
std::string reload(const proxy_options& options, const listening_place& place,
                   proxy::server& server) try {
  std::string warnings;
  server.reload(read_service(options, place, warnings));
  return format_warnings(warnings) + "urlward: the policy was reloaded\n";
} catch (const std::exception& fault) {
  server.reload(std::nullopt);
  return concat("urlward: the old policy stays: ", fault.what(), "\n");
}

/// The log of decisions, and the messages for the user. Either may have no reader.
struct proxy_streams {
  void record(const text_style& style, const proxy::event& seen) {
    // A decision that cannot be logged is not acted on.
    if (!log.write(proxy_record(seen, style))) require_written(log);
  }

  bool turns_away() {
    if (!log.is_full()) return false;
    if (turned_away++ == 0)
      messages.write(format_warnings("the log is not being read, so new requests get a 503"));
    return true;
  }

  /// Says nothing of a count of 0.
  void report(std::string_view what, std::size_t number) {
    if (number != 0) messages.write(concat("urlward: ", what, ": ", std::to_string(number), "\n"));
  }

  log_queue log{STDOUT_FILENO};
  log_queue messages{STDERR_FILENO};
  std::size_t turned_away = 0;
};

}  // namespace

status run_proxy(arguments args, output& out) {
  command_line line{{
      .name = "proxy",
      .operands = "",
      .description =
          "Runs a forward proxy that checks each request and tunnel as 'urlward check'\n"
          "does, and connects only to the checked addresses. It prints a JSON line for each\n"
          "decision and each connection's end. [[client]] tables in --config say who may\n"
          "use it. SIGHUP reloads the policy, and SIGTERM lets transfers finish.",
      .examples = "  urlward proxy --listen 127.0.0.1:3128 >> decisions.jsonl\n"
                  "  urlward proxy --config policy.toml --deny-list hosts.txt",
  }};
  proxy_options options;
  out.declare_secrets(line);
  options.declare(line, proxy_options::user::proxy);
  if (!line.parse(args, out.results())) return status::ok;

  options.settle();
  const listening_place place = parse_place("--listen", options.listen.value_or("3128"));
  const listening_place admin_place =
      parse_place("--admin-listen", options.admin_listen.value_or("0"));
  if (place.port != 0 && place.port == admin_place.port && place.address == admin_place.address)
    throw usage_error{"--admin-listen needs another port than --listen"};
  const blocked_signals signals{SIGHUP, SIGINT, SIGPIPE, SIGTERM};
  std::string warnings;
  const proxy::service_rules service = read_service(options, place, warnings);
  write_warnings(out, warnings);
  const static_resolver resolver{options.resolve_entries};
  if (options.only_checks) return status::ok;

  proxy::listener listening = proxy::listen_on(place.address, place.port);
  proxy::server_sockets sockets{.proxy = std::move(listening.socket)};
  std::string greeting = "urlward: listening on " + listening.name + '\n';
  if (options.admin_listen) {
    proxy::listener admin = proxy::listen_on(admin_place.address, admin_place.port);
    sockets.admin = std::move(admin.socket);
    greeting += "urlward: /metrics and /healthz are on " + admin.name + '\n';
  }
  proxy_streams streams;
  options.server.on_decision =
      std::bind_front(&proxy_streams::record, &streams, out.stdout_style());
  options.server.on_ending = [&](const proxy::ending& seen) {
    streams.log.write(proxy_ending_record(seen));
  };
  options.server.is_log_full = std::bind_front(&proxy_streams::turns_away, &streams);
  proxy_thread running{std::move(sockets), service, resolver, options.server};
  streams.messages.write(greeting);

  using clock = std::chrono::steady_clock;
  blocked_signals::deadline end;
  int stops = 0;
  while (!running.has_ended()) {
    const int number = signals.wait().si_signo;
    require_written(streams.log);
    if (number == SIGHUP) streams.messages.write(reload(options, place, running.server()));
    if (number != SIGINT && number != SIGTERM) continue;
    if (++stops > 1) {
      end = clock::now();
      running.server().stop();
    } else {
      if (options.drain_time.count() != 0) end = clock::now() + options.drain_time;
      running.server().drain(proxy::drain_mode::transfers, end);
    }
  }
  // A reader that is merely behind gets a moment even when the time is up.
  const auto soon = [] { return clock::now() + std::chrono::milliseconds{500}; };
  streams.log.flush(signals, end ? std::optional{std::max(*end, soon())} : end);
  require_written(streams.log);
  const std::size_t unlogged = streams.log.waiting();
  streams.messages.write(format_warnings(resolver.warnings()));
  streams.report("requests that got a 503 while the log was not read", streams.turned_away);
  streams.report("transfers that were cut short", running.cut_transfers());
  streams.report("records that are lost, since the log was not read", unlogged);
  streams.messages.flush(signals, soon());
  if (unlogged != 0) return status::usage_error;
  // Whoever sends a second signal asks for the cut.
  return running.cut_transfers() != 0 && stops == 1 ? status::failed : status::ok;
}

}  // namespace urlward::cli
