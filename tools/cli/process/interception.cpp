// A route makes every address local, and nftables' tproxy hands each new connection to one
// listener. Listeners on the ports themselves would miss the other ports, and keep the program from
// binding.
#include "process/interception.hpp"

// The C library's headers must precede the kernel's.
// clang-format off
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <linux/fib_rules.h>
#include <linux/netfilter.h>
#include <linux/netfilter/nf_tables.h>
#include <linux/netfilter/nfnetlink.h>
#include <linux/rtnetlink.h>
// clang-format on

#include "process/netlink.hpp"
#include "process/require.hpp"
#include "proxy/server.hpp"

namespace urlward::cli {
namespace {

constexpr int loopback_index = 1;
constexpr unsigned char routing_table = 100;
constexpr unsigned creates = NLM_F_CREATE | NLM_F_APPEND;

struct address_family {
  /// Routes and nftables have the same numbers for these.
  unsigned char number;
  std::string_view loopback;
  /// glibc's AI_ADDRCONFIG ignores the usual loopback address, and would find no family to use.
  std::string_view second_address;
  /// A loopback address starts with this many bytes of the usual one, at this place in a packet.
  std::uint32_t prefix_size;
  std::uint32_t destination_offset;
};
constexpr address_family ipv4_family{AF_INET, "127.0.0.1", "127.0.1.1", 1, 16};
constexpr address_family ipv6_family{AF_INET6, "::1", "100::1", 16, 24};

std::string address_bytes(std::string_view text) {
  const ip_address address = *parse_address(text);
  return {address.bytes().begin(), address.bytes().end()};
}

/// Only TCP gets a route, so that any other protocol fails as soon as it is sent.
bool route_tcp_to_loopback(const address_family& family) {
  const std::string second = address_bytes(family.second_address);
  const ifaddrmsg address{family.number, static_cast<std::uint8_t>(8 * second.size()), IFA_F_NODAD,
                          RT_SCOPE_HOST, loopback_index};
  const rtmsg route{family.number, 0,         0, 0, routing_table, RTPROT_BOOT,
                    RT_SCOPE_HOST, RTN_LOCAL, 0};
  const fib_rule_hdr rule{family.number, 0, 0, 0, routing_table, 0, 0, FR_ACT_TO_TBL, 0};
  return ask_kernel(
      NETLINK_ROUTE,
      netlink_message(RTM_NEWADDR, creates,
                      bytes_of(address) + netlink_attribute(IFA_LOCAL, second)) +
          netlink_message(RTM_NEWROUTE, creates,
                          bytes_of(route) + netlink_attribute(RTA_OIF, bytes_of(loopback_index)) +
                              netlink_attribute(RTA_PREFSRC, address_bytes(family.loopback))) +
          netlink_message(
              RTM_NEWRULE, creates,
              bytes_of(rule) + netlink_attribute(FRA_IP_PROTO, bytes_of(char{IPPROTO_TCP}))));
}

// These write nftables' expressions. A loaded value goes to its first register.

std::string nft_number(unsigned type, std::uint32_t value) {
  return netlink_attribute(type, bytes_of(htonl(value)));
}
std::string nft_name(unsigned type, const std::string& name) {
  return netlink_attribute(type, name + '\0');
}
std::string nft_nest(unsigned type, std::string_view inner) {
  return netlink_attribute(type | NLA_F_NESTED, inner);
}
std::string nft_data(unsigned type, std::string_view bytes) {
  return nft_nest(type, netlink_attribute(NFTA_DATA_VALUE, bytes));
}
std::string nft_expression(const std::string& name, std::string_view attributes) {
  return nft_nest(NFTA_LIST_ELEM,
                  nft_name(NFTA_EXPR_NAME, name) + nft_nest(NFTA_EXPR_DATA, attributes));
}

std::string nft_load(std::uint32_t header, std::uint32_t offset, std::uint32_t size) {
  return nft_expression(
      "payload", nft_number(NFTA_PAYLOAD_DREG, NFT_REG_1) + nft_number(NFTA_PAYLOAD_BASE, header) +
                     nft_number(NFTA_PAYLOAD_OFFSET, offset) + nft_number(NFTA_PAYLOAD_LEN, size));
}
std::string nft_compare(std::uint32_t relation, std::string_view bytes) {
  return nft_expression("cmp", nft_number(NFTA_CMP_SREG, NFT_REG_1) +
                                   nft_number(NFTA_CMP_OP, relation) +
                                   nft_data(NFTA_CMP_DATA, bytes));
}
std::string nft_store(std::uint32_t place, std::string_view data) {
  return nft_expression("immediate", nft_number(NFTA_IMMEDIATE_DREG, place).append(data));
}
std::string nft_accept() {
  return nft_store(NFT_REG_VERDICT,
                   nft_nest(NFTA_IMMEDIATE_DATA,
                            nft_nest(NFTA_DATA_VERDICT, nft_number(NFTA_VERDICT_CODE, NF_ACCEPT))));
}
std::string nft_hand_to(const address_family& family, std::uint16_t port) {
  return nft_store(NFT_REG_1, nft_data(NFTA_IMMEDIATE_DATA, bytes_of(htons(port)))) +
         nft_store(NFT_REG_2, nft_data(NFTA_IMMEDIATE_DATA, address_bytes(family.loopback))) +
         nft_expression("tproxy", nft_number(NFTA_TPROXY_FAMILY, family.number) +
                                      nft_number(NFTA_TPROXY_REG_PORT, NFT_REG_1) +
                                      nft_number(NFTA_TPROXY_REG_ADDR, NFT_REG_2)) +
         nft_accept();
}

std::vector<std::string> diverting_rules(const address_family& family, std::uint16_t port,
                                         const std::vector<port_range>& shared_ports) {
  const std::string loopback = address_bytes(family.loopback).substr(0, family.prefix_size);
  const std::string flags =
      nft_load(NFT_PAYLOAD_TRANSPORT_HEADER, 13, 1) +
      nft_expression("bitwise", nft_number(NFTA_BITWISE_SREG, NFT_REG_1) +
                                    nft_number(NFTA_BITWISE_DREG, NFT_REG_1) +
                                    nft_number(NFTA_BITWISE_LEN, 1) +
                                    nft_data(NFTA_BITWISE_MASK, bytes_of(char{TH_SYN | TH_ACK})) +
                                    nft_data(NFTA_BITWISE_XOR, bytes_of(char{0})));
  std::vector<std::string> rules{
      // The packets after a connection's first find their socket by themselves.
      flags + nft_compare(NFT_CMP_NEQ, bytes_of(char{TH_SYN})) + nft_accept(),
      nft_expression("meta", nft_number(NFTA_META_KEY, NFT_META_L4PROTO) +
                                 nft_number(NFTA_META_DREG, NFT_REG_1)) +
          nft_compare(NFT_CMP_NEQ, bytes_of(char{IPPROTO_TCP})) + nft_accept(),
      nft_load(NFT_PAYLOAD_NETWORK_HEADER, family.destination_offset, family.prefix_size) +
          nft_compare(NFT_CMP_NEQ, loopback) + nft_hand_to(family, port)};
  if (shared_ports.empty()) return rules;
  // This matches a socket of the program's, since urlward's are transparent.
  rules.push_back(nft_expression("socket", nft_number(NFTA_SOCKET_KEY, NFT_SOCKET_TRANSPARENT) +
                                               nft_number(NFTA_SOCKET_DREG, NFT_REG_1)) +
                  nft_compare(NFT_CMP_EQ, bytes_of(char{0})) + nft_accept());
  for (const auto [first, last] : shared_ports) {
    rules.push_back(nft_load(NFT_PAYLOAD_TRANSPORT_HEADER, 2, 2) +
                    nft_compare(NFT_CMP_GTE, bytes_of(htons(first))) +
                    nft_compare(NFT_CMP_LTE, bytes_of(htons(last))) + nft_hand_to(family, port));
  }
  return rules;
}

bool install_rules(const address_family& family, const std::vector<std::string>& rules) {
  const std::string header =
      bytes_of(nfgenmsg{family.number, NFNETLINK_V0, htons(NFNL_SUBSYS_NFTABLES)});
  const auto create = [&](unsigned type, const std::string& attributes) {
    // A table's name has the same number in all three kinds of message.
    return netlink_message(unsigned{NFNL_SUBSYS_NFTABLES} << 8U | type, creates,
                           header + nft_name(NFTA_TABLE_NAME, "urlward") + attributes);
  };
  const std::string hook =
      nft_number(NFTA_HOOK_HOOKNUM, NF_INET_PRE_ROUTING) + nft_number(NFTA_HOOK_PRIORITY, 0);
  std::string batch = netlink_message(NFNL_MSG_BATCH_BEGIN, 0, header) +
                      create(NFT_MSG_NEWTABLE, "") +
                      create(NFT_MSG_NEWCHAIN,
                             nft_name(NFTA_CHAIN_NAME, "divert") + nft_nest(NFTA_CHAIN_HOOK, hook));
  for (const std::string& rule : rules)
    batch += create(NFT_MSG_NEWRULE,
                    nft_name(NFTA_RULE_CHAIN, "divert") + nft_nest(NFTA_RULE_EXPRESSIONS, rule));
  return ask_kernel(NETLINK_NETFILTER, batch + netlink_message(NFNL_MSG_BATCH_END, 0, header));
}

}  // namespace

void start_loopback() {
  const ifinfomsg link{AF_UNSPEC, 0, 0, loopback_index, IFF_UP, IFF_UP};
  require(ask_kernel(NETLINK_ROUTE, netlink_message(RTM_NEWLINK, 0, bytes_of(link))),
          "bring up the loopback interface");
}

io::descriptor intercept(bool of_ipv6, const std::vector<port_range>& shared_ports) {
  const address_family& family = of_ipv6 ? ipv6_family : ipv4_family;
  if (!route_tcp_to_loopback(family)) {
    // Without IPv6, such a connection fails at once.
    require(of_ipv6, "route the program's connections, which needs policy routing");
    return io::descriptor{};
  }
  proxy::listener made = proxy::listen_on(*parse_address(family.loopback), 0);
  const int on = 1;
  require(setsockopt(made.socket, IPPROTO_IP, IP_TRANSPARENT, &on, sizeof on) == 0 &&
              install_rules(family, diverting_rules(family, made.port, shared_ports)),
          "divert the program's connections, which needs nftables with tproxy and socket");
  return std::move(made.socket);
}

}  // namespace urlward::cli
