// Contenders take turns, so that a slow moment of the machine falls on all of them, and the median
// round counts. The list is shuffled for each round, so that no branch predictor learns it.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>
#include <span>

#include "contenders.hpp"
#include "workload.hpp"

namespace urlward::benchmark {
namespace {

constexpr std::size_t rounds = 41;

std::vector<pass> measure(const std::vector<contender>& field, input_list urls) {
  std::vector<std::vector<pass>> passes(field.size());
  std::mt19937 random{1};  // NOLINT(*-seed,cert-*): runs should be comparable
  for (std::size_t round = 0; round < rounds; ++round) {
    std::ranges::shuffle(urls, random);
    for (std::size_t i = 0; i < field.size(); ++i) passes[i].push_back(field[i].run(urls));
  }
  std::vector<pass> medians;
  for (std::vector<pass>& of_one : passes) {
    std::ranges::sort(of_one, {}, &pass::nanoseconds_each);
    medians.push_back(of_one[rounds / 2]);
  }
  return medians;
}

void run(const workload& work) {
  const std::vector<contender> field = contenders(work.field);
  const std::vector<pass> results = measure(field, work.inputs);
  std::cout << work.title << ", " << work.inputs.size() << " URLs\n"
            << std::setw(34) << "ns a URL" << std::setw(18) << "speed, Ada = 1" << std::setw(10)
            << "accepted" << '\n';
  for (std::size_t i = 0; i < field.size(); ++i) {
    const double time = results[i].nanoseconds_each;
    std::cout << "  " << std::left << std::setw(24) << field[i].name << std::right << std::fixed
              << std::setprecision(1) << std::setw(8) << time << std::setprecision(2)
              << std::setw(18) << results.front().nanoseconds_each / time << std::setw(10)
              << results[i].accepted << '\n';
  }
}

}  // namespace
}  // namespace urlward::benchmark

int main(int count, char** values) try {
  using namespace urlward::benchmark;
  for (const char* path : std::span{values + 1, values + count}) run(read_workload(path));
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
