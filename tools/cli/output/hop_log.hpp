// What a transfer tells on standard error: refusals, the progress, and on request every hop.
#pragma once

#include <chrono>

#include "output/output.hpp"
#include "transfer.hpp"

namespace urlward::cli {

class hop_log {
 public:
  enum class style : std::uint8_t { quiet, text, jsonl };

  hop_log(output& out, style chosen) : out_(out), style_(chosen) {}

  /// The handlers borrow this log.
  fetch_handlers handlers(bool with_progress);

  /// Reports a failure, and returns the exit status.
  status finish(const result<response>& outcome);

  /// Says where the last response leads, if it is a redirect, since its body does not tell.
  void note_redirect();

 private:
  using clock = std::chrono::steady_clock;

  struct step {
    std::size_t number;
    std::string method;
    std::string written;
    verdict made;
    std::optional<int> http_status{};
    std::optional<std::string> location{};
  };

  void begin(const hop& next);
  void write_record(const error* failure);
  void draw_progress(std::uint64_t done, std::optional<std::uint64_t> total);
  void log_line(const std::string& line);

  output& out_;
  style style_;
  std::optional<step> current_;
  clock::time_point next_progress_ = clock::now() + std::chrono::milliseconds{300};
};

}  // namespace urlward::cli
