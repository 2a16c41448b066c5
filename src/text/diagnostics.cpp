#include "text/diagnostics.hpp"

#include <algorithm>

#include "text/split.hpp"

namespace urlward::text {

bool diagnostics::has_room(errc code) const {
  const auto counted =
      std::ranges::find(warning_counts_, code, &std::pair<errc, std::size_t>::first);
  return (counted == warning_counts_.end() ? 0 : counted->second) < warnings_per_code_;
}

void diagnostics::add_warning(errc code, std::string_view place, std::string_view message) {
  const auto counted =
      std::ranges::find(warning_counts_, code, &std::pair<errc, std::size_t>::first);
  if (counted == warning_counts_.end()) {
    warning_counts_.emplace_back(code, 1);
  } else {
    ++counted->second;
  }
  warnings_->push_back({code, locate(place), std::string{message}, false});
}

bool diagnostics::fail(errc code, std::string_view place, std::string message) {
  failure_.code = code;
  failure_.span = locate(place);
  failure_.message = std::move(message);
  return false;
}

std::string_view diagnostics::strip(std::string_view piece, const byte_set& unwanted) {
  stripped_start_ = span_of(piece, input_).start;
  stripped_.reserve(piece.size());
  for (const char byte : piece) {
    if (unwanted.contains(byte)) {
      gaps_.push_back(static_cast<std::uint32_t>(stripped_.size()));
    } else {
      stripped_ += byte;
    }
  }
  return stripped_;
}

byte_span diagnostics::locate(std::string_view place) const {
  if (!gaps_.empty() && lies_within(place, stripped_)) {
    const auto original = [&](std::uint32_t index) {
      const auto left_out = std::ranges::upper_bound(gaps_, index) - gaps_.begin();
      return stripped_start_ + index + static_cast<std::uint32_t>(left_out);
    };
    const byte_span span = span_of(place, stripped_);
    const std::uint32_t start = original(span.start);
    return {start, place.empty() ? start : original(span.end - 1) + 1};
  }
  return lies_within(place, input_) ? span_of(place, input_) : blamed_;
}

}  // namespace urlward::text
