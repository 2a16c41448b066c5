#include "process/isolation.hpp"

#include <linux/landlock.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/utsname.h>

#include <filesystem>

#include "policy/outline.hpp"
#include "process/interception.hpp"
#include "process/require.hpp"
#include "text/number.hpp"

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;

// Older headers lack these.
constexpr long landlock_with_unix_sockets = 9;
constexpr std::uint64_t may_move_files = 1U << 13U;
constexpr std::uint64_t may_reach_unix_socket = 1U << 16U;

bool write_file(const std::string& path, std::string_view text, int flags = 0) {
  const io::descriptor opened{path, O_WRONLY | flags, 0644};
  return opened >= 0 && io::write_all(opened, text);
}

/// The program keeps its user and its group, so that the files that it makes are the caller's.
void enter_namespaces() {
  const std::string user = std::to_string(geteuid());
  const std::string group = std::to_string(getegid());
  require(unshare(CLONE_NEWUSER | CLONE_NEWNET | CLONE_NEWNS) == 0,
          "make user, network and mount namespaces");
  require(write_file("/proc/self/uid_map", concat(user, " ", user, " 1")) &&
              write_file("/proc/self/setgroups", "deny") &&
              write_file("/proc/self/gid_map", concat(group, " ", group, " 1")),
          "keep the user in a new namespace");
  // A virtual machine's sockets to its host ignore a namespace unless the parent of that says so.
  if (write_file("/proc/sys/net/vsock/child_ns_mode", "local"))
    require(unshare(CLONE_NEWNET) == 0, "make a network namespace");
}

/// Returns false if there is no such file to cover.
bool cover_file(const std::string& path, std::string_view text) {
  const std::string source = "/proc/" + fs::path{path}.filename().string();
  const bool is_covered = write_file(source, text, O_CREAT) && chmod(source.c_str(), 0644) == 0 &&
                          mount(source.c_str(), path.c_str(), nullptr, MS_BIND, nullptr) == 0;
  require(is_covered || errno == ENOENT, "mount " + path);
  return is_covered;
}

/// Has the program ask urlward about every name but those of its own loopback.
io::descriptor take_over_names() {
  // The files are made in a folder that is sure to exist, and is hidden only for this moment.
  require(mount("urlward", "/proc", "tmpfs", 0, nullptr) == 0, "mount a tmpfs");
  cover_file("/etc/hosts", concat("127.0.0.1 localhost\n::1 ip6-localhost ip6-loopback\n127.0.1.1 ",
                                  machine_name(), "\n"));
  // Should systemd replace its file, the new one names this address too. No file means 127.0.0.1.
  const bool is_named =
      cover_file("/etc/resolv.conf", "nameserver 127.0.0.53\nsearch .\noptions ndots:0\n");
  require(umount2("/proc", MNT_DETACH) == 0, "unmount a tmpfs");

  io::descriptor made{socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  const sockaddr_in place{
      AF_INET, htons(53), {htonl(is_named ? 0x7F00'0035 : INADDR_LOOPBACK)}, {}};
  require(made >= 0 && bind(made, reinterpret_cast<const sockaddr*>(&place), sizeof place) == 0,
          "listen for DNS queries");
  return made;
}

/// Landlock tells a socket that the program has made from one that was made outside.
void close_unix_sockets(const std::vector<std::string>& open_ones) {
  if (std::ranges::count(open_ones, "/") != 0) return;
  if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) <
      landlock_with_unix_sockets) {
    throw usage_error{
        "cannot close Unix sockets such as Docker's, which needs Linux 7.1 with Landlock\n"
        "'--allow-socket /' leaves them all open, and guards the rest."};
  }
  // Any set of rules forbids moving files between folders, unless it allows that.
  const std::uint64_t handled = may_move_files | may_reach_unix_socket;
  const io::descriptor rules{
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0))};
  require(rules >= 0, "close the Unix sockets");
  const auto allow = [&](std::uint64_t access, const std::string& path) {
    const io::descriptor place{path, O_PATH};
    const landlock_path_beneath_attr rule{access, place};
    require(place >= 0 && syscall(SYS_landlock_add_rule, int{rules}, LANDLOCK_RULE_PATH_BENEATH,
                                  &rule, 0) == 0,
            "allow " + quote(path));
  };
  allow(may_move_files, "/");
  for (const std::string& path : open_ones) allow(may_reach_unix_socket, path);
  require(syscall(SYS_landlock_restrict_self, int{rules}, 0) == 0, "close the Unix sockets");
}

/// A socket stays in the network in which it was made. A pipe, such as make's, is left alone.
void close_inherited_sockets() {
  for (const fs::directory_entry& each : fs::directory_iterator{"/proc/self/fd"}) {
    const auto number =
        static_cast<int>(parse_decimal(each.path().filename().string()).value_or(0));
    if (number > STDERR_FILENO && each.is_socket())
      require(fcntl(number, F_SETFD, FD_CLOEXEC) == 0, "close an inherited socket");
  }
}

}  // namespace

std::string machine_name() {
  utsname machine{};
  uname(&machine);
  return std::data(machine.nodename);
}

proxy::server_sockets isolate(const isolation& wanted) {
  proxy::server_sockets made;
  try {
    enter_namespaces();
    start_loopback();
    made.intercepted_ipv4 = intercept(false, detail::loopback_ports(wanted.rules, false));
    made.intercepted_ipv6 = intercept(true, detail::loopback_ports(wanted.rules, true));
    made.name_server = take_over_names();
  } catch (const usage_error& fault) {
    throw usage_error{
        concat(fault.what(),
               "\nThe program was not started. --no-isolate runs it without namespaces, "
               "and so guards it only if it heeds the proxy variables.")};
  }
  close_unix_sockets(wanted.open_sockets);
  close_inherited_sockets();
  return made;
}

}  // namespace urlward::cli
