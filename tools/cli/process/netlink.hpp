// Requests to the kernel's network stack, in the form of netlink(7).
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace urlward::cli {

template <class Plain>
std::string bytes_of(const Plain& value) {
  std::string bytes(sizeof value, '\0');
  std::memcpy(bytes.data(), &value, sizeof value);
  return bytes;
}

std::string netlink_attribute(unsigned type, std::string_view payload);
std::string netlink_message(unsigned type, unsigned flags, std::string_view payload);

/// Sends the messages at once. Returns false, with `errno` set, unless the kernel took them all.
bool ask_kernel(int protocol, std::string_view messages);

}  // namespace urlward::cli
