// Where parsers send their errors. A parser names the place of an error by a view of the text
// that it is reading; this class turns that into a span of the caller's input.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <urlward/error.hpp>

#include "text/ascii.hpp"

namespace urlward::text {

class diagnostics {
 public:
  explicit diagnostics(std::string_view input, std::vector<error>* warnings = nullptr,
                       std::size_t warnings_per_code = 0)
      : input_(input), warnings_(warnings), warnings_per_code_(warnings_per_code) {}

  // Views of the stripped copy would not survive a copy or a move.
  diagnostics(const diagnostics&) = delete;
  diagnostics& operator=(const diagnostics&) = delete;
  ~diagnostics() = default;

  /// Returns whether a non-fatal error would be kept, so that a parser can skip looking for it.
  [[nodiscard]] bool wants(errc code) const { return warnings_ != nullptr && has_room(code); }

  void warn(errc code, std::string_view place, std::string_view message) {
    if (wants(code)) add_warning(code, place, message);
  }

  /// Records a fatal error. It returns false, so that a parser can return its result.
  bool fail(errc code, std::string_view place, std::string message);

  [[nodiscard]] error take_failure() { return std::move(failure_); }

  /// Returns a copy of `piece` of the input without the `unwanted` bytes. `locate` accepts views of
  /// that copy. Call it at most once.
  std::string_view strip(std::string_view piece, const byte_set& unwanted);

  /// Makes later errors in text that was derived from `piece` cover all of `piece`.
  void blame(std::string_view piece) { blamed_ = locate(piece); }

  [[nodiscard]] byte_span locate(std::string_view place) const;

 private:
  [[nodiscard]] bool has_room(errc code) const;
  void add_warning(errc code, std::string_view place, std::string_view message);

  std::string_view input_;
  std::vector<error>* warnings_;
  std::size_t warnings_per_code_;
  std::vector<std::pair<errc, std::size_t>> warning_counts_;
  error failure_;
  byte_span blamed_;

  std::string stripped_;
  std::uint32_t stripped_start_ = 0;
  std::vector<std::uint32_t> gaps_;  // for each byte left out, the index in `stripped_` after it
};

}  // namespace urlward::text
