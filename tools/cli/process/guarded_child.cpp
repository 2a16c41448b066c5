#include "process/guarded_child.hpp"

#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "process/require.hpp"

// NOLINTBEGIN(concurrency-mt-unsafe): the child has one thread
namespace urlward::cli {
namespace {

/// The child hands each out with its place in this list.
constexpr std::array handed_sockets{
    &proxy::server_sockets::proxy, &proxy::server_sockets::intercepted_ipv4,
    &proxy::server_sockets::intercepted_ipv6, &proxy::server_sockets::name_server};

/// One byte with one descriptor beside it, for a Unix socket.
struct descriptor_message {
  descriptor_message() = default;
  descriptor_message(const descriptor_message&) = delete;
  descriptor_message& operator=(const descriptor_message&) = delete;
  ~descriptor_message() = default;

  std::uint8_t byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

void send_descriptor(int channel, std::uint8_t place, int number) {
  descriptor_message message;
  message.byte = place;
  cmsghdr rights{};
  rights.cmsg_len = CMSG_LEN(sizeof number);
  rights.cmsg_level = SOL_SOCKET;
  rights.cmsg_type = SCM_RIGHTS;
  std::memcpy(message.control.data(), &rights, sizeof rights);
  std::memcpy(&message.control[CMSG_LEN(0)], &number, sizeof number);
  require(sendmsg(channel, &message.header, MSG_NOSIGNAL) == 1, "hand the socket to the proxy");
}

/// The channel ends when the program starts. A byte without a descriptor says that it will not.
guarded_child receive_sockets(pid_t id, int channel) {
  for (guarded_child child{id};;) {
    descriptor_message message;
    if (recvmsg(channel, &message.header, MSG_CMSG_CLOEXEC) != 1) return child;
    cmsghdr* const rights = CMSG_FIRSTHDR(&message.header);
    child.has_started = rights != nullptr;
    if (rights == nullptr) return child;
    int number = -1;
    std::memcpy(&number, CMSG_DATA(rights), sizeof number);
    child.sockets.*handed_sockets.at(message.byte) = io::descriptor{number};
  }
}

void set_proxy_variables(const std::string& url, bool owns_loopback) {
  // Programs disagree on which spelling they read.
  for (const char* name :
       {"http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"})
    require(setenv(name, url.c_str(), 1) == 0, "set the proxy variables");
  // Not every program knows networks, so the usual address is named as well.
  const std::string own_loopback = "localhost,127.0.0.1,::1,0.0.0.0,127.0.0.0/8," + machine_name();
  for (const char* name : {"no_proxy", "NO_PROXY"}) {
    require((owns_loopback ? setenv(name, own_loopback.c_str(), 1) : unsetenv(name)) == 0,
            "set the proxy variables");
  }
  require(setenv("NODE_USE_ENV_PROXY", "1", 1) == 0, "set the proxy variables");
}

/// Returns only if the program cannot be started, with the status to exit with.
int become(std::vector<std::string>& command, const std::optional<isolation>& isolated,
           const blocked_signals& signals, int channel, pid_t parent) {
  int failure = own_failure;
  try {
    proxy::server_sockets sockets = isolated ? isolate(*isolated) : proxy::server_sockets{};
    // The program must not outlive its guard. A change of user would clear this, so it comes later.
    require(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent,
            "tie the program to urlward");
    proxy::listener made = proxy::listen_on(*parse_address("127.0.0.1"), 0);
    set_proxy_variables("http://" + made.name, isolated.has_value());
    sockets.proxy = std::move(made.socket);
    for (std::size_t place = 0; place < handed_sockets.size(); ++place) {
      const int number = sockets.*handed_sockets.at(place);
      if (number >= 0) send_descriptor(channel, static_cast<std::uint8_t>(place), number);
    }
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    const std::string what = "run " + quote(command.front());
    signals.restore();
    execvp(words.front(), words.data());
    failure = errno == ENOENT ? not_found : cannot_run;
    require(false, what);
  } catch (const std::exception& fault) {
    io::write_all(STDERR_FILENO, concat("urlward: ", fault.what(), "\n"));
  }
  io::write_all(channel, "!");
  return failure;
}

}  // namespace

guarded_child start_guarded(std::vector<std::string> command,
                            const std::optional<isolation>& isolated,
                            const blocked_signals& signals) {
  std::array<int, 2> pair{};
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair.data()) == 0, "make a socket");
  const io::descriptor ours{pair[0]};
  io::descriptor theirs{pair[1]};
  const pid_t parent = getpid();
  const pid_t child = fork();
  require(child >= 0, "start a process");
  if (child == 0) _exit(become(command, isolated, signals, theirs, parent));
  theirs = io::descriptor{};
  return receive_sockets(child, ours);
}

}  // namespace urlward::cli
// NOLINTEND(concurrency-mt-unsafe)
