// A check under long lists beside one under none: urlward-policy-bench FOLDER, which holds the
// files that lists.py writes. Names are answered from memory, so nothing is looked up.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <random>

#include <urlward/urlward.hpp>

namespace urlward::benchmark {
namespace {

constexpr std::size_t rounds = 21;

struct contender {
  std::string name;
  std::function<bool(const std::string&)> accepts;
  std::vector<double> times{};
  std::size_t accepted = 0;
};

std::vector<std::string> lines_of(const std::string& path) {
  std::ifstream file{path};
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

config with_each(std::string_view setting, const std::vector<std::string>& values) {
  config settings;
  for (const std::string& each : values) settings.add(setting, each);
  return settings;
}

/// Each look-up gives another address, so that the search among the networks is not always the
/// same.
auto checking(const config& settings) {
  const auto answer = [count = 0U](auto&&... /*query*/) mutable {
    const std::uint32_t bits = ++count * 2'654'435'761U;
    return std::vector{ip_address{std::bit_cast<std::array<std::uint8_t, 4>>(bits)}};
  };
  return [rules = policy{settings}, options = check_options{answer}](const std::string& url) {
    return rules.check(url, options).allowed;
  };
}

auto linting(const linter& checker) {
  return [checker](const std::string& url) { return checker.lint(url).empty(); };
}

linter with_rules(const std::vector<std::string>& patterns) {
  lint_options options;
  for (const std::string& each : patterns) options.pattern_rules.push_back({"own", each, ""});
  return linter{options};
}

void compare(std::string_view title, std::vector<std::string> urls, std::vector<contender> field) {
  std::mt19937 random{1};  // NOLINT(*-seed,cert-*): runs should be comparable
  for (std::size_t round = 0; round < rounds; ++round) {
    std::ranges::shuffle(urls, random);
    for (contender& each : field) {
      const auto start = std::chrono::steady_clock::now();
      each.accepted = static_cast<std::size_t>(std::ranges::count_if(urls, std::ref(each.accepts)));
      const std::chrono::duration<double, std::nano> time =
          std::chrono::steady_clock::now() - start;
      each.times.push_back(time.count() / static_cast<double>(urls.size()));
    }
  }
  std::cout << std::left << std::setw(44) << title << "ns a URL  time, first = 1  accepted\n";
  for (contender& each : field) {
    std::ranges::sort(each.times);
    const double median = each.times[rounds / 2];
    std::cout << "  " << std::left << std::setw(42) << each.name << std::right << std::fixed
              << std::setprecision(0) << std::setw(8) << median << std::setprecision(2)
              << std::setw(17) << median / field.front().times[rounds / 2] << std::setw(10)
              << each.accepted << '\n';
  }
}

void run(const std::string& folder) {
  const std::vector<std::string> urls = lines_of(folder + "/urls.txt");
  const std::vector<std::string> names = lines_of(folder + "/names.txt");
  const std::vector<std::string> patterns = lines_of(folder + "/patterns.txt");
  compare("check", urls,
          {{"no list", checking(config{})},
           {"1,000,000 hosts and 100,000 networks",
            checking(with_each("deny-list", {folder + "/long.txt"}))},
           {"100,000 URL prefixes", checking(with_each("deny-list", {folder + "/prefixes.txt"}))},
           {"1 pattern", checking(with_each("deny-regex", {patterns.front()}))},
           {"100,000 patterns", checking(with_each("deny-regex", patterns))}});
  compare("lint", urls,
          {{"default settings", linting(linter{})},
           {"100,000 trusted names", linting(linter{with_each("trust", names)})},
           {"1 rule of one's own", linting(with_rules({patterns.front()}))},
           {"100,000 rules of one's own", linting(with_rules(patterns))}});
}

}  // namespace
}  // namespace urlward::benchmark

int main(int count, char** values) try {
  if (count != 2) throw std::invalid_argument{"usage: urlward-policy-bench FOLDER"};
  urlward::benchmark::run(values[1]);
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
