#include "proxy/stand_ins.hpp"

#include "domain/names.hpp"
#include "text/ascii.hpp"

namespace urlward::proxy {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t dns_header = 12;
constexpr std::uint32_t ipv4_loopback = 0x7F00'0001;
constexpr std::uint32_t ipv4_broadcast = 0xFFFF'FFFF;

enum class response_code : char { no_error = 0, format_error = 1, failure = 2, no_such_name = 3 };

/// `question` is empty if it cannot be read.
std::string dns_response(std::string_view query, response_code code, std::string_view question = {},
                         std::uint32_t address = 0) {
  std::string out(dns_header, '\0');
  out.replace(0, 2, query.substr(0, 2));
  out[2] = static_cast<char>('\x84' | (query[2] & '\x79'));  // It repeats the opcode and RD.
  out[3] = static_cast<char>('\x80' | static_cast<char>(code));
  out[5] = question.empty() ? 0 : 1;
  out += question;
  if (address == 0) return out;
  out[7] = 1;
  // This is the question's name, type A, class IN, 60 seconds to live, and 4 bytes.
  out += "\xC0\x0C\0\1\0\1\0\0\0\x3C\0\4"sv;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) out += static_cast<char>(address >> shift);
  return out;
}

}  // namespace

std::string stand_ins::answer(std::string_view query) {
  if (query.size() < dns_header || (query[2] & '\x80') != 0) return "";
  std::string name;
  bool is_host_name = true;
  std::size_t at = dns_header;
  for (std::size_t size = 0; at < query.size() && query[at] != 0; at += 1 + size) {
    size = static_cast<unsigned char>(query[at]);
    if (size > 63) return dns_response(query, response_code::format_error);
    const std::string label = text::lowered(query.substr(at + 1, size));
    is_host_name = is_host_name && text::dns_bytes.without(".").covers(label);
    name.append(name.empty() ? "" : ".") += label;
  }
  const std::size_t end = at + 5;
  if (end > query.size() || name.size() > domain::longest_name || (query[2] & '\x78') != 0 ||
      query.substr(4, 2) != "\0\1"sv)
    return dns_response(query, response_code::format_error);

  const std::string_view question = query.substr(dns_header, end - dns_header);
  if (!is_host_name) return dns_response(query, response_code::no_such_name, question);
  // One family is enough, since the proxy connects to whichever the name really has.
  if (name.empty() || !question.ends_with("\0\1\0\1"sv))
    return dns_response(query, response_code::no_error, question);
  const std::uint32_t address = address_for(name);
  return dns_response(query, address == 0 ? response_code::failure : response_code::no_error,
                      question, address);
}

/// Returns 0 once the range is used up.
std::uint32_t stand_ins::address_for(const std::string& name) {
  if (domain::is_within(name, "localhost")) return ipv4_loopback;
  if (const auto known = addresses_.find(name); known != addresses_.end()) return known->second;
  const auto address = static_cast<std::uint32_t>(oldest_ + names_.size());
  if (address == ipv4_broadcast) return 0;
  if (names_.size() == most_names) {
    addresses_.erase(names_.front());
    names_.pop_front();
    ++oldest_;
  }
  addresses_.emplace(names_.emplace_back(name), address);
  return address;
}

const std::string* stand_ins::name_for(const ip_address& address) const {
  if (!address.is_ipv4()) return nullptr;
  std::uint32_t number = 0;
  for (const std::uint8_t byte : address.bytes()) number = number << 8U | byte;
  return number >= oldest_ && number - oldest_ < names_.size() ? &names_[number - oldest_]
                                                               : nullptr;
}

}  // namespace urlward::proxy
