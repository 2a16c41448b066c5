#include "fetch/ftp_replies.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace urlward::fetch {
namespace {

TEST(FtpReplies, OnlyPrivilegedAndBlockedPortsAreRefused) {
  std::vector<int> blocked;
  for (int port = 0; port <= UINT16_MAX; ++port) {
    const result<std::uint16_t> extended =
        checked_data_port("229 OK (|||" + std::to_string(port) + "|)\r\n");
    const result<std::uint16_t> plain = checked_data_port(
        "227 =10,0,0,1," + std::to_string(port / 256) + ',' + std::to_string(port % 256));
    ASSERT_EQ(extended.value_or(0), plain.value_or(0));
    if (plain) {
      ASSERT_EQ(*plain, port);
      ASSERT_GE(port, 1024);
    } else if (port >= 1024) {
      blocked.push_back(port);
    }
  }
  EXPECT_EQ(blocked, (std::vector{1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566,
                                  6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080}));
}

TEST(FtpReplies, AnyDelimiterButADigit) {
  EXPECT_EQ(checked_data_port("229 (!!!2000!)").value_or(0), 2000);
  for (const char* line :
       {"229 (11120001)", "229 (|||2000)", "229 (||||)", "229 (||", "229 ", "227 "})
    EXPECT_EQ(checked_data_port(line).error().code, errc::transfer_failed) << line;
}

}  // namespace
}  // namespace urlward::fetch
