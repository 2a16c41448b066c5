#include <sys/auxv.h>
#include <unistd.h>

#include <bit>
#include <filesystem>

#include "io/descriptor.hpp"
#include "transfer.hpp"

namespace urlward::cli {
namespace {

std::filesystem::path transfer_program() {
  std::error_code no_proc;
  std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", no_proc);
  if (no_proc)
    program = std::filesystem::canonical(std::bit_cast<const char*>(getauxval(AT_EXECFN)));
  return program.replace_filename("urlward-transfer");
}

}  // namespace

void require_libcurl(std::string_view command, arguments args) {
  std::vector<std::string> words{transfer_program().string(), std::string{command}};
  words.insert(words.end(), args.begin(), args.end());
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  execv(pointers.front(), pointers.data());
  const std::string cause = io::last_error();
  throw usage_error{"cannot run " + masked(words.front()) +
                    ", which makes the transfers: " + cause};
}

bool can_have_libcurl() { return access(transfer_program().c_str(), X_OK) == 0; }

std::string libcurl_version() { throw std::logic_error{"libcurl is not loaded"}; }

result<response> transfer(const policy& /*rules*/, const client_options& /*options*/,
                          const request& /*outgoing*/, const fetch_handlers& /*handlers*/) {
  throw std::logic_error{"a transfer was started without libcurl"};
}

}  // namespace urlward::cli
