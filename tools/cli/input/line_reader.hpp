#pragma once

#include <functional>

#include "common.hpp"
#include "io/text_stream.hpp"
#include "text/lines.hpp"

namespace urlward::cli {

/// Reads lines in bounded memory.
class line_reader {
 public:
  /// `before_reading` is told before each read whether that will block.
  line_reader(const std::string& path, const std::string& encoding, std::size_t longest,
              std::function<void(bool)> before_reading)
      : stream_(path, encoding),
        before_reading_(std::move(before_reading)),
        at_hand_{.line_end = '\n', .longest = longest} {}

  /// What these return is valid until the next call of any.
  std::optional<line> next();
  std::optional<line_block> next_lines(std::size_t most);
  /// Stops before the first line that fails the test, and so may return none.
  line_block next_lines_while(std::size_t most, const auto& passes) {
    if (!has_line_at_hand()) read_whole_lines();
    line_block taken = at_hand_;
    for (line_block rest = at_hand_;
         most > 0 && !rest.text.empty() && passes(rest.take_line().text); --most)
      at_hand_ = rest;
    taken.text.remove_suffix(at_hand_.text.size());
    return taken;
  }

  [[nodiscard]] bool has_line_at_hand() const { return !at_hand_.text.empty(); }
  /// This is known once a line has been taken.
  [[nodiscard]] bool has_byte_order_mark() const { return has_byte_order_mark_; }
  [[nodiscard]] std::uint64_t lines_taken() const { return at_hand_.lines_before; }

 private:
  bool read_whole_lines();
  bool fill();
  void choose_line_end(bool at_end);

  io::text_stream stream_;
  std::function<void(bool)> before_reading_;
  std::string buffer_;
  /// The size of the whole lines at the buffer's start.
  std::size_t whole_size_ = 0;
  line_block at_hand_;
  bool line_end_chosen_ = false;
  bool has_byte_order_mark_ = false;
};

}  // namespace urlward::cli
