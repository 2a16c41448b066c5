// Counts what each operation asks of malloc, ICU's share included. A program of its own, so that
// the counting slows nothing that is timed.
#include <functional>
#include <iomanip>
#include <iostream>
#include <span>

#include <urlward/urlward.hpp>

#include "workload.hpp"

namespace {
std::size_t allocations = 0;
}

// NOLINTBEGIN(*-reserved-identifier,readability-*): glibc's names
extern "C" void* __libc_malloc(std::size_t size);
extern "C" void* malloc(std::size_t size) noexcept {
  ++allocations;
  return __libc_malloc(size);
}
// NOLINTEND(*-reserved-identifier,readability-*)

namespace urlward::benchmark {
namespace {

struct sample {
  std::string_view text;
  parse_options options;
  url parsed;
};

struct operation {
  std::string_view name;
  std::function<void(const sample&)> run;
};

/// The mean, in a second pass: the first has grown the parser's buffers.
double count(const operation& counted, const std::vector<sample>& samples) {
  for (const sample& each : samples) counted.run(each);
  const std::size_t before = allocations;
  for (const sample& each : samples) counted.run(each);
  return static_cast<double>(allocations - before) / static_cast<double>(samples.size());
}

void print_row(const workload& work, const std::vector<operation>& operations) {
  std::vector<url> bases;
  bases.reserve(work.inputs.size());
  std::vector<sample> samples;
  for (const input& each : work.inputs) {
    parse_options options;
    if (!each.base.empty()) options.base = bases.emplace_back(*parse(each.base));
    if (const result<url> parsed = parse(each.text, standard::whatwg, options))
      samples.push_back({each.text, options, *parsed});
  }
  if (samples.empty()) return;
  std::cout << "  " << std::left << std::setw(42) << work.title << std::right;
  for (const operation& each : operations) std::cout << std::setw(10) << count(each, samples);
  std::cout << '\n';
}

void print_table(std::span<char*> paths) {
  parser reused;
  const linter checker;
  const policy guard;
  const std::vector<operation> operations = {
      {"view", [&](const sample& s) { std::ignore = reused.parse(s.text, s.options); }},
      {"owning", [](const sample& s) { std::ignore = parse(s.text, standard::whatwg, s.options); }},
      {"normalize", [](const sample& s) { std::ignore = normalize(s.parsed); }},
      {"key", [](const sample& s) { std::ignore = normalize(s.parsed, normal_level::key); }},
      {"lint",
       [&](const sample& s) {
         std::ignore =
             s.options.base ? checker.lint(s.text, *s.options.base) : checker.lint(s.text);
       }},
      {"check",
       [&](const sample& s) { std::ignore = guard.check(s.parsed.href(), {.offline = true}); }}};
  std::cout << std::left << std::setw(44) << "allocations for a valid URL" << std::right
            << std::fixed << std::setprecision(2);
  for (const operation& each : operations) std::cout << std::setw(10) << each.name;
  std::cout << '\n';
  for (const char* path : paths) print_row(read_workload(path), operations);
}

}  // namespace
}  // namespace urlward::benchmark

int main(int count, char** values) try {
  urlward::benchmark::print_table({values + 1, values + count});
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
