// Test data in files: the project's own cases, and the outside suites.
#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace urlward::test {

using nlohmann::json;

/// The records of a file in corpus/cases.
std::vector<json> read_cases(const std::string& name);

/// The entries of a file in corpus/lists.
std::vector<std::string> read_list(const std::string& name);

/// Skips its tests when the outside suites are not there.
class Suite : public testing::Test {
 protected:
  void SetUp() override;

  static std::vector<std::string> read_lines(const std::string& name);
  /// A lone surrogate becomes U+FFFD, as it does on its way into a browser's URL API.
  static json read_json(const std::string& name);
};

/// Skips its tests when the outside corpora are not there, beside the suites.
class Corpus : public testing::Test {
 public:
  static std::vector<std::string> read_lines(const std::string& name);

 protected:
  void SetUp() override;
};

}  // namespace urlward::test
