#include "process/guarded_child.hpp"

#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>

// NOLINTBEGIN(concurrency-mt-unsafe): the child has one thread
namespace urlward::cli {
namespace {

void require(bool has_worked, std::string_view what) {
  if (has_worked) return;
  const std::string cause = io::last_error();
  throw usage_error{concat("cannot ", what, ": ", cause)};
}

void write_own(const std::string& file, std::string_view text) {
  const io::descriptor opened{"/proc/self/" + file, O_WRONLY};
  require(opened >= 0 && io::write_all(opened, text), "write /proc/self/" + file);
}

/// The program keeps its user and its group, so that the files that it makes are the caller's.
void isolate() try {
  const std::string user = std::to_string(geteuid());
  const std::string group = std::to_string(getegid());
  require(unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0, "make user and network namespaces");
  write_own("uid_map", concat(user, " ", user, " 1"));
  write_own("setgroups", "deny");
  write_own("gid_map", concat(group, " ", group, " 1"));
  const io::descriptor control{socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  ifreq loopback{};
  std::ranges::copy(std::string_view{"lo"}, std::begin(loopback.ifr_name));
  loopback.ifr_flags = IFF_UP;
  require(ioctl(control, SIOCSIFFLAGS, &loopback) == 0, "bring up the loopback interface");
} catch (const usage_error& fault) {
  throw usage_error{
      concat(fault.what(),
             "\nThe program was not started. --no-isolate runs it without namespaces, "
             "and so guards it only if it heeds the proxy variables.")};
}

/// One byte with one descriptor beside it, for a Unix socket.
struct descriptor_message {
  descriptor_message() = default;
  descriptor_message(const descriptor_message&) = delete;
  descriptor_message& operator=(const descriptor_message&) = delete;
  ~descriptor_message() = default;

  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

void send_descriptor(int channel, int number) {
  descriptor_message message;
  cmsghdr rights{};
  rights.cmsg_len = CMSG_LEN(sizeof number);
  rights.cmsg_level = SOL_SOCKET;
  rights.cmsg_type = SCM_RIGHTS;
  std::memcpy(message.control.data(), &rights, sizeof rights);
  std::memcpy(&message.control[CMSG_LEN(0)], &number, sizeof number);
  require(sendmsg(channel, &message.header, MSG_NOSIGNAL) == 1, "hand the socket to the proxy");
}

io::descriptor receive_descriptor(int channel) {
  descriptor_message message;
  int number = -1;
  if (recvmsg(channel, &message.header, MSG_CMSG_CLOEXEC) == 1) {
    if (cmsghdr* const rights = CMSG_FIRSTHDR(&message.header))
      std::memcpy(&number, CMSG_DATA(rights), sizeof number);
  }
  return io::descriptor{number};
}

void set_proxy_variables(const std::string& url) {
  // Programs disagree on which spelling they read.
  for (const char* name :
       {"http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"})
    require(setenv(name, url.c_str(), 1) == 0, "set the proxy variables");
  for (const char* name : {"no_proxy", "NO_PROXY"}) unsetenv(name);
  require(setenv("NODE_USE_ENV_PROXY", "1", 1) == 0, "set the proxy variables");
}

/// Returns only if the program cannot be started, with the status to exit with.
int become(std::vector<std::string>& command, bool isolates, const blocked_signals& signals,
           int channel, pid_t parent) {
  int failure = own_failure;
  try {
    if (isolates) isolate();
    // The program must not outlive its guard. A change of user would clear this, so it comes later.
    require(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent,
            "tie the program to urlward");
    const proxy::listener made = proxy::listen_on(*parse_address("127.0.0.1"), 0);
    set_proxy_variables("http://" + made.name);
    send_descriptor(channel, made.socket);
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
  return failure;
}

}  // namespace

guarded_child start_guarded(std::vector<std::string> command, bool isolates,
                            const blocked_signals& signals) {
  std::array<int, 2> pair{};
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair.data()) == 0, "make a socket");
  const io::descriptor ours{pair[0]};
  io::descriptor theirs{pair[1]};
  const pid_t parent = getpid();
  const pid_t child = fork();
  require(child >= 0, "start a process");
  if (child == 0) _exit(become(command, isolates, signals, theirs, parent));
  theirs = io::descriptor{};
  return {child, receive_descriptor(ours)};
}

}  // namespace urlward::cli
// NOLINTEND(concurrency-mt-unsafe)
