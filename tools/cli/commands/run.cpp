#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "commands/commands.hpp"
#include "output/diagnostic.hpp"
#include "process/guarded_child.hpp"
#include "process/run_observer.hpp"

namespace urlward::cli {
namespace {

/// Passes signals on until the program ends, and returns its wait status.
int wait_for(pid_t child, const blocked_signals& signals, proxy_thread& guard,
             bool& was_told_to_stop) {
  for (;;) {
    int outcome = 0;
    if (waitpid(child, &outcome, WNOHANG) == child) return outcome;
    if (guard.has_ended()) throw usage_error{"the proxy has stopped"};
    const siginfo_t caught = signals.wait();
    was_told_to_stop = was_told_to_stop || caught.si_signo == SIGINT || caught.si_signo == SIGTERM;
    // The terminal's signals, such as Ctrl-C, have reached the program already. But a hang-up goes
    // to the session's leader alone.
    const bool is_for_child = caught.si_code <= 0
                                  ? caught.si_pid != getpid() && caught.si_pid != child
                                  : caught.si_signo == SIGHUP && getsid(0) == getpid();
    if (is_for_child) kill(child, caught.si_signo);
  }
}

/// Has the proxy deliver what the program has sent. Returns the number of transfers that it cut.
std::size_t deliver_rest(proxy_thread& guard, const blocked_signals& signals,
                         blocked_signals::deadline end) {
  guard.server().drain(proxy::drain_mode::requests, end);
  while (!guard.has_ended()) {
    const int number = signals.wait().si_signo;
    if (number == SIGHUP || number == SIGINT || number == SIGQUIT || number == SIGTERM)
      guard.server().stop();
  }
  return guard.cut_transfers();
}

/// A shell stops a script only if its command really died of the signal.
int die_as(int number) {
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  static_cast<void>(std::signal(number, SIG_DFL));
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, number);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  static_cast<void>(std::raise(number));
  return 128 + number;
}

int run_guarded(arguments args, output& out) {
  command_line line{{
      .name = "run",
      .operands = "-- COMMAND...",
      .description =
          "Runs a program so that each of its connections is checked, whether it knows\n"
          "about proxies or not. Refusals are shown on standard error. The exit status is\n"
          "the program's, or 125 for a failure of urlward's own.",
      .examples = "  urlward run --only-host .example.com -- git clone \"$url\"\n"
                  "  urlward run --learn hosts.txt -- make test\n"
                  "  urlward run --only-list hosts.txt --fail-on-refusal -- make test",
  }};
  proxy_options options;
  std::vector<std::string> command;
  std::size_t before_dashes = 0;
  options.drain_time = std::chrono::seconds{30};
  // Sessions with a database or a shell are often silent for long.
  options.server.idle_timeout = std::chrono::hours{24};
  line.operands(command, &before_dashes);
  out.declare_secrets(line);
  options.declare(line, proxy_options::user::run);
  if (!line.parse(args, out.results())) return 0;
  // Otherwise one of the program's arguments could pass for an exception to the policy.
  if (command.empty() || before_dashes != 0)
    throw usage_error{"run takes '--', and then a command\nSee 'urlward run --help'."};

  options.settle();
  std::string warnings;
  const proxy::service_rules service = options.make_service(proxy_options::user::run, warnings);
  const static_resolver resolver{options.resolve_entries};
  write_warnings(out, warnings);
  run_observer observer{options, out.stderr_style()};
  log_queue& messages = observer.messages;
  const blocked_signals signals{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                                SIGUSR2, SIGALRM, SIGPIPE, SIGWINCH};
  std::optional<isolation> isolated;
  if (!options.shares_network) isolated = {service.rules, options.open_sockets};
  guarded_child child = start_guarded(std::move(command), isolated, signals);
  if (!child.has_started) {
    int outcome = 0;
    return waitpid(child.id, &outcome, 0) == child.id && WIFEXITED(outcome) ? WEXITSTATUS(outcome)
                                                                            : own_failure;
  }
  proxy_thread guard{std::move(child.sockets), service, resolver, options.server};
  bool was_told_to_stop = false;
  const int outcome = wait_for(child.id, signals, guard, was_told_to_stop);
  // Whoever has killed the program does not want to wait for the rest of its upload.
  if (was_told_to_stop && WIFSIGNALED(outcome))
    options.drain_time =
        std::min<std::chrono::milliseconds>(options.drain_time, std::chrono::seconds{1});
  const auto in_time = [&] { return std::chrono::steady_clock::now() + options.drain_time; };
  const std::size_t cut = deliver_rest(guard, signals, in_time());
  messages.write(format_warnings(resolver.warnings()));
  if (cut != 0) {
    messages.write(concat("urlward: what the program sent was cut short on ", std::to_string(cut),
                          cut == 1 ? " connection" : " connections",
                          ": its server failed, or was too slow for --drain-time\n"));
  }
  const bool is_all_written = observer.finish(outcome == 0, signals, in_time());
  if (WIFSIGNALED(outcome)) return die_as(WTERMSIG(outcome));
  if (WEXITSTATUS(outcome) != 0) return WEXITSTATUS(outcome);
  if (options.fails_on_refusal && observer.has_refused()) return 1;
  return cut == 0 && is_all_written ? 0 : own_failure;
}

}  // namespace

status run_run(arguments args, output& out) {
  int code = own_failure;
  try {
    code = run_guarded(args, out);
  } catch (const std::exception& fault) {
    out.write_stderr(concat("urlward: ", fault.what(), "\n"));
  }
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): a program may exit with any byte.
  return static_cast<status>(code);
}

}  // namespace urlward::cli
