#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "line_block.hpp"
#include "text_stream.hpp"

namespace urlward::cli {

/// Reads lines in bounded memory.
class line_reader {
 public:
  /// `before_reading` is told before each read whether that will have to wait.
  line_reader(const std::string& path, std::size_t longest,
              std::function<void(bool)> before_reading)
      : stream_(path), before_reading_(std::move(before_reading)), at_hand_{.longest = longest} {}

  /// What these give is valid until the next call of either.
  std::optional<line> next();
  std::optional<line_block> next_lines(std::size_t most);

  [[nodiscard]] bool has_line_at_hand() const { return !at_hand_.text.empty(); }

 private:
  bool read_whole_lines();
  bool fill();
  void choose_line_end(bool at_end);

  text_stream stream_;
  std::function<void(bool)> before_reading_;
  std::string buffer_;
  std::size_t whole_size_ = 0;  // of the lines at the buffer's start
  line_block at_hand_;
  bool line_end_chosen_ = false;
};

}  // namespace urlward::cli
