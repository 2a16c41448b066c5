#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>

namespace urlward::test {

/// Gives each test an empty folder.
class scratch_test : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  /// Returns the new file's path.
  std::string write(const std::string& name, std::string_view content) {
    std::string path = folder + '/' + name;
    std::ofstream{path, std::ios::binary} << content;
    return path;
  }

  static std::string read(const std::string& path) {
    std::ostringstream content;
    content << std::ifstream{path, std::ios::binary}.rdbuf();
    return content.str();
  }

  std::string folder = testing::TempDir() + "urlward-XXXXXX";
};

}  // namespace urlward::test
