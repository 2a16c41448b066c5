#include <unistd.h>

#include "commands/commands.hpp"
#include "output/diagnostic.hpp"
#include "output/proxy_log.hpp"
#include "process/proxy_thread.hpp"
#include "text/number.hpp"

namespace urlward::cli {
namespace {

proxy::listener listen_as_asked(std::string_view text, output& out) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = colon == npos ? "" : text.substr(0, colon);
  if (host.empty() || host == "localhost") host = "127.0.0.1";
  const result<ip_address> address = parse_address(host);
  const std::optional<std::uint64_t> port = parse_decimal(text.substr(colon + 1));
  if (!address || !port || *port > UINT16_MAX || (host.find(':') != npos && !host.starts_with('[')))
    throw usage_error{"--listen takes PORT, 127.0.0.1:PORT or [::1]:PORT, not " + quote(text)};
  proxy::listener made = proxy::listen_on(*address, static_cast<std::uint16_t>(*port));
  if (!made.name.starts_with("127.") && !made.name.starts_with("[::1]"))
    write_warnings(out, "the proxy has no authentication, so whoever can reach it can use it");
  return made;
}

void log_decision(const text_style& style, const proxy::event& seen) {
  // A decision that cannot be logged is not acted on.
  if (!io::write_all(STDOUT_FILENO, proxy_record(seen, style)))
    throw usage_error{"cannot write the log: " + io::last_error()};
}

void reload(const proxy_options& options, proxy::server& server, output& out) {
  try {
    const policy rules = options.make_policy();
    server.set_policy(rules);
    write_warnings(out, rules.warnings());
    out.write_stderr("urlward: the policy was reloaded\n");
  } catch (const std::exception& fault) {
    out.write_stderr(concat("urlward: the old policy stays: ", fault.what(), "\n"));
  }
  out.flush();
}

}  // namespace

status run_proxy(arguments args, output& out) {
  command_line line{{
      .name = "proxy",
      .operands = "",
      .description =
          "Runs a forward proxy that checks each request and tunnel as 'urlward check'\n"
          "does, and connects only to the checked addresses. It prints a JSON line for each\n"
          "decision. SIGHUP reloads the policy, and SIGTERM lets transfers finish.",
      .examples = "  urlward proxy --listen 127.0.0.1:3128 >> decisions.jsonl\n"
                  "  urlward proxy --config policy.toml --deny-list hosts.txt",
  }};
  proxy_options options;
  std::optional<std::string> address;
  line.option("--listen", "ADDRESS:PORT", address,
              "Listen here; port 0 takes a free one (default: 127.0.0.1:3128)");
  out.declare_secrets(line);
  options.declare(line);
  if (!line.parse(args, out.results())) return status::ok;

  const blocked_signals signals{SIGHUP, SIGINT, SIGPIPE, SIGTERM};
  const policy rules = options.make_policy();
  write_warnings(out, rules.warnings());
  const static_resolver resolver{options.resolve_entries};
  proxy::listener listening = listen_as_asked(address.value_or("3128"), out);
  options.server.on_decision = std::bind_front(log_decision, out.stdout_style());
  proxy_thread running{std::move(listening.socket), rules, resolver, options.server};
  out.write_stderr("urlward: listening on " + listening.name + '\n');
  out.flush();

  for (bool is_draining = false; !running.has_ended();) {
    const int number = signals.wait().si_signo;
    if (number == SIGHUP) reload(options, running.server(), out);
    if (number != SIGINT && number != SIGTERM) continue;
    if (std::exchange(is_draining, true)) break;
    running.server().drain();
  }
  write_warnings(out, resolver.warnings());
  return status::ok;
}

}  // namespace urlward::cli
