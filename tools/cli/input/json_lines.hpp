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
  /// The line is a sound object, though its URL may be missing or null.
  bool is_object = false;
};

/// `field` is the URL's path, with dots between its names. Only beside "url" is there a "base". It
/// is a fault if the object has a member named `unwanted`.
json_record read_json_record(std::string_view line, std::string_view field = "url",
                             const std::optional<std::string>& unwanted = {});

std::string json_library_version();

}  // namespace urlward::cli
