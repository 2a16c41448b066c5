// From the lines of a list to entries. It keeps no state, so that threads can share it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "entry.hpp"
#include "input.hpp"
#include "line_block.hpp"

namespace urlward::cli {

class list_entries {
 public:
  explicit list_entries(const input_options& options)
      : options_(options), json_(options.format == "jsonl") {}

  [[nodiscard]] bool is_json() const { return json_; }

  void read(std::string_view source, line_block lines, const entry_handler& handle) const;

  /// For an entry from anywhere: drops unwanted filler, and refuses what is too long.
  void deliver(entry& item, const entry_handler& handle) const;

 private:
  void read_json(entry item, const entry_handler& handle) const;
  void refuse_as_too_long(entry& item) const;

  const input_options& options_;
  bool json_;
};

/// A blank line or a comment. A line that was cut may have more than padding.
inline bool is_filler(std::string_view trimmed, bool was_cut) {
  return trimmed.starts_with('#') || (trimmed.empty() && !was_cut);
}

problem record_fault(std::string_view text, std::string message);

}  // namespace urlward::cli
