// The URLs in one JSON record, which is a line or a whole document.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common.hpp"

namespace urlward::cli {

struct json_value {
  std::string_view text;
  /// It starts at this offset in the record.
  std::size_t offset;
};

struct json_record {
  /// There are several, or none, if the field lies in an array.
  std::vector<json_value> urls;
  std::optional<std::string_view> base;
  /// This is empty when the record is well formed.
  std::string fault;
  /// The record is a sound object, though its URL may be missing or null.
  bool is_object = false;
};

class json_reader {
 public:
  /// `field` is the URL's path, with dots between its names. Without one, the URL is the member
  /// "url". Only beside "url" is there a "base". It is a fault if the object has a member named
  /// `unwanted`. Both must outlive this.
  json_reader(const std::optional<std::string>& field, const std::optional<std::string>& unwanted);
  json_reader(const json_reader&) = delete;
  json_reader& operator=(const json_reader&) = delete;
  ~json_reader();

  /// The record is valid until the next call.
  const json_record& read(std::string_view text);

 private:
  class state;
  std::unique_ptr<state> state_;
};

std::string json_library_version();

}  // namespace urlward::cli
