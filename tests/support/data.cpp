#include "support/data.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace urlward::test {
namespace {

std::vector<std::string> lines_of(const std::filesystem::path& path) {
  std::ifstream file{path};
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  if (lines.empty()) throw std::runtime_error{"no data in " + path.string()};
  return lines;
}

int surrogate_half(const std::string& text, std::size_t at) {
  if (text.compare(at, 2, "\\u") != 0) return 0;
  return std::stoi(text.substr(at + 2, 4), nullptr, 16) / 0x400 * 0x400;
}

void skip_without(const char* folder) {
  if (!std::filesystem::is_directory(folder))
    GTEST_SKIP() << folder << " is missing; see 'Outside test data' in docs/contributing.md";
}

}  // namespace

std::vector<json> read_cases(const std::string& name) {
  std::vector<json> cases;
  for (const std::string& line : lines_of(std::filesystem::path{URLWARD_CORPUS} / "cases" / name)) {
    cases.push_back(json::parse(line));
  }
  return cases;
}

std::vector<std::string> read_list(const std::string& name) {
  std::vector<std::string> lines = lines_of(std::filesystem::path{URLWARD_CORPUS} / "lists" / name);
  std::erase_if(lines, [](const std::string& line) {
    return line.empty() || line.starts_with('#') || line.starts_with("//");
  });
  return lines;
}

void Corpus::SetUp() { skip_without(URLWARD_SUITES "/../corpora"); }

std::vector<std::string> Corpus::read_lines(const std::string& name) {
  return lines_of(std::filesystem::path{URLWARD_SUITES "/../corpora"} / name);
}

void Suite::SetUp() { skip_without(URLWARD_SUITES); }

std::vector<std::string> Suite::read_lines(const std::string& name) {
  return lines_of(std::filesystem::path{URLWARD_SUITES} / name);
}

json Suite::read_json(const std::string& name) {
  std::string text;
  for (const std::string& line : read_lines(name)) text += line + '\n';
  for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
    const int half = surrogate_half(text, at);
    if (half == 0xD800 && surrogate_half(text, at + 6) == 0xDC00) {
      at += 6;
    } else if (half == 0xD800 || half == 0xDC00) {
      text.replace(at, 6, "\\uFFFD");
    }
  }
  return json::parse(text);
}

}  // namespace urlward::test
