// Cutting text into views. Every view, even an empty one, points into the text that it came from,
// so that an error can say where it lies.
#pragma once

#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <string_view>

#include <urlward/error.hpp>

#include "text/ascii.hpp"

namespace urlward::text {

constexpr std::string_view start_of(std::string_view text) { return text.substr(0, 0); }
constexpr std::string_view end_of(std::string_view text) { return text.substr(text.size()); }

constexpr std::string_view trim(std::string_view text, const byte_set& padding) {
  text.remove_prefix(padding.skip(text));
  while (!text.empty() && padding.contains(text.back())) text.remove_suffix(1);
  return text;
}

/// Shortens `text` to what precedes the first `delimiter`, and gives what follows it.
constexpr std::optional<std::string_view> cut_after(std::string_view& text, char delimiter) {
  const std::size_t at = text.find(delimiter);
  if (at == npos) return std::nullopt;
  const std::string_view tail = text.substr(at + 1);
  text = text.substr(0, at);
  return tail;
}

inline bool lies_within(std::string_view piece, std::string_view whole) {
  const std::less_equal<> not_after;
  return not_after(whole.data(), piece.data()) &&
         not_after(piece.data() + piece.size(), whole.data() + whole.size());
}

/// `piece` lies within `whole`.
inline byte_span span_of(std::string_view piece, std::string_view whole) {
  const auto start = static_cast<std::uint32_t>(piece.data() - whole.data());
  return {start, start + static_cast<std::uint32_t>(piece.size())};
}

constexpr std::string_view slice(std::string_view whole, byte_span span) {
  return whole.substr(span.start, span.end - span.start);
}

/// A range of the pieces between delimiters, empty ones included.
class split {
 public:
  constexpr split(std::string_view text, char delimiter)
      : rest_(text), piece_size_(text.find(delimiter)), delimiter_(delimiter) {}

  [[nodiscard]] constexpr split begin() const { return *this; }
  [[nodiscard]] static constexpr std::default_sentinel_t end() { return {}; }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return done_; }
  constexpr std::string_view operator*() const { return rest_.substr(0, piece_size_); }
  constexpr void operator++() {
    done_ = piece_size_ == npos;
    if (done_) return;
    rest_.remove_prefix(piece_size_ + 1);
    piece_size_ = rest_.find(delimiter_);
  }

 private:
  std::string_view rest_;
  std::size_t piece_size_;
  char delimiter_;
  bool done_ = false;
};

}  // namespace urlward::text
