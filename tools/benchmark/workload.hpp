// The files that workloads.py writes.
#pragma once

#include <fstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "input.hpp"

namespace urlward::benchmark {

struct workload {
  std::string title;
  std::string field;
  input_list inputs;
};

inline workload read_workload(const std::string& path) {
  std::ifstream file{path};
  std::string line;
  std::getline(file, line);
  const auto head = nlohmann::json::parse(line);
  workload read{head.at("title"), head.at("field"), {}};
  while (std::getline(file, line)) {
    const auto record = nlohmann::json::parse(line);
    read.inputs.push_back({record.at("url"), record.value("base", "")});
  }
  return read;
}

}  // namespace urlward::benchmark
