#include "process/netlink.hpp"

#include <linux/netlink.h>
#include <sys/socket.h>

#include "io/descriptor.hpp"

namespace urlward::cli {

std::string netlink_attribute(unsigned type, std::string_view payload) {
  std::string out = bytes_of(nlattr{static_cast<std::uint16_t>(sizeof(nlattr) + payload.size()),
                                    static_cast<std::uint16_t>(type)});
  out += payload;
  out.resize((out.size() + 3) / 4 * 4);
  return out;
}

std::string netlink_message(unsigned type, unsigned flags, std::string_view payload) {
  return bytes_of(nlmsghdr{static_cast<std::uint32_t>(sizeof(nlmsghdr) + payload.size()),
                           static_cast<std::uint16_t>(type),
                           static_cast<std::uint16_t>(NLM_F_REQUEST | flags), 0, 0})
      .append(payload);
}

bool ask_kernel(int protocol, std::string_view messages) {
  const io::descriptor channel{socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, protocol)};
  if (channel < 0 || send(channel, messages.data(), messages.size(), 0) < 0) return false;
  // The kernel has done the work when `send` returns, and answers only about a failure.
  struct {
    nlmsghdr header;
    nlmsgerr failure;
  } answer{};
  if (recv(channel, &answer, sizeof answer, MSG_DONTWAIT) < 0) return errno == EAGAIN;
  errno = -answer.failure.error;
  return false;
}

}  // namespace urlward::cli
