// Every name here is answered by the test itself. Nothing is looked up, and no socket is opened.
#pragma once

#include <gtest/gtest.h>

#include <urlward/urlward.hpp>

#include "text/split.hpp"

namespace urlward::test {

inline constexpr std::string_view public_address = "192.31.196.1";

inline check_options answering(std::string_view addresses) {
  return {.resolver = [addresses](const mapped_host&, std::uint16_t, auto) {
    std::vector<ip_address> answer;
    for (const std::string_view each : text::split{addresses, ' '}) {
      if (!each.empty()) answer.push_back(*parse_address(each));
    }
    return answer;
  }};
}

inline std::string rules_of(const verdict& found) {
  EXPECT_EQ(found.allowed, found.reasons.empty());
  EXPECT_EQ(found.allowed, found.url.has_value());
  std::string names;
  for (const finding& reason : found.reasons) names.append(names.empty() ? "" : " ") += reason.rule;
  return names;
}

using named_values = std::initializer_list<std::pair<std::string_view, std::string_view>>;

inline config config_of(named_values values) {
  config made;
  for (const auto& [name, value] : values) made.add(name, value);
  return made;
}

inline policy policy_of(named_values values) { return policy{config_of(values)}; }

inline std::string rules_of(const policy& rules, std::string_view text,
                            std::string_view addresses = public_address) {
  return rules_of(rules.check(text, answering(addresses)));
}

}  // namespace urlward::test
