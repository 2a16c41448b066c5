// One line of `--input jsonl`.
#pragma once

#include <optional>

#include "common.hpp"

namespace urlward::cli {

struct json_record {
  std::string url;
  std::optional<std::string> base;
  /// This is empty when the line is well formed.
  std::string fault;
};

json_record read_json_record(std::string_view line);

std::string json_library_version();

}  // namespace urlward::cli
