#include "files/captured_output.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "io/descriptor.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

std::string find_program(const std::string& name) {
  if (name.find('/') != npos) return name;
  for (const std::string_view folder : split{environment("PATH"), ':'}) {
    std::string program = concat(folder, "/", name);
    if (folder.starts_with('/') && access(program.c_str(), X_OK) == 0) return program;
  }
  throw io::read_error{masked(name) + " is not installed"};
}

std::vector<char*> as_pointers(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& each : words) pointers.push_back(each.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// The program gets a process group of its own, so that its children can be ended with it.
pid_t start_program(program_call& call, int output) {
  const std::string program = find_program(call.words.front());
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  const io::descriptor nothing{"/dev/null", O_RDWR};
  posix_spawn_file_actions_adddup2(&actions, call.input < 0 ? nothing : call.input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, nothing, STDERR_FILENO);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::vector<char*> variables =
      call.variables ? as_pointers(*call.variables) : std::vector<char*>{};
  pid_t child = 0;
  errno = posix_spawn(&child, program.c_str(), &actions, &attributes,
                      as_pointers(call.words).data(), call.variables ? variables.data() : environ);
  const std::string failure = errno == 0 ? "" : io::last_error();
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (!failure.empty())
    throw io::read_error{masked(call.words.front()) + " cannot be started: " + failure};
  return child;
}

/// Returns why the output is not whole, or empty text.
std::string read_output(const program_call& call, pid_t child, int from, std::string& output) {
  using namespace std::chrono;
  const auto deadline = steady_clock::now() + call.time_limit;
  std::array<char, 1U << 16U> piece{};
  for (bool has_ended = false; steady_clock::now() < deadline;) {
    pollfd answer{from, POLLIN, 0};
    if (!has_ended && poll(&answer, 1, 100) > 0) {
      const ssize_t size = read(from, piece.data(), piece.size());
      has_ended = size <= 0;
      output.append(piece.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
      if (output.size() > call.size_limit)
        return "wrote more than " + std::to_string(call.size_limit >> 20U) + " MiB";
    } else if (siginfo_t end{}; has_ended) {
      // The child is not reaped yet, so that its group's number stays ours.
      if (waitid(P_PID, static_cast<id_t>(child), &end, WEXITED | WNOHANG | WNOWAIT) != 0)
        return "was lost";
      if (end.si_pid == child && end.si_code != CLD_EXITED) return "was killed by a signal";
      if (end.si_pid == child)
        return end.si_status == 0 ? "" : "ended with status " + std::to_string(end.si_status);
      std::this_thread::sleep_for(200us);
    }
  }
  return "took more than " + std::to_string(call.time_limit.count()) + " seconds";
}

}  // namespace

std::string capture_output(program_call call) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw io::read_error{io::last_error()};
  const io::descriptor from{ends[0]};
  const pid_t child = start_program(call, io::descriptor{ends[1]});
  std::string output;
  const std::string failure = read_output(call, child, from, output);
  kill(-child, SIGKILL);
  waitpid(child, nullptr, 0);
  if (!failure.empty()) throw io::read_error{concat(masked(call.words.front()), " ", failure)};
  return output;
}

}  // namespace urlward::cli
