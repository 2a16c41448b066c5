#include "input/line_reader.hpp"

namespace urlward::cli {

std::optional<line> line_reader::next() {
  if (!has_line_at_hand() && !read_whole_lines()) return std::nullopt;
  return at_hand_.take_line();
}

std::optional<line_block> line_reader::next_lines(std::size_t most) {
  if (!has_line_at_hand() && !read_whole_lines()) return std::nullopt;
  return at_hand_.take_lines(most);
}

bool line_reader::read_whole_lines() {
  buffer_.erase(0, whole_size_);
  for (std::size_t searched = 0;;) {
    const std::size_t end = std::string_view{buffer_}.substr(searched).rfind(at_hand_.line_end);
    if (end != npos) {
      whole_size_ = searched + end + 1;
      break;
    }
    // One byte too many shows that the line was cut.
    if (buffer_.size() > at_hand_.longest && line_end_chosen_) buffer_.resize(at_hand_.longest + 1);
    searched = line_end_chosen_ ? buffer_.size() : 0;
    whole_size_ = buffer_.size();
    if (!fill()) break;
  }
  at_hand_.text = std::string_view{buffer_}.substr(0, whole_size_);
  return has_line_at_hand();
}

/// Returns false when nothing is left to be found.
bool line_reader::fill() {
  before_reading_(stream_.would_block());
  const bool more = stream_.append_to(buffer_);
  if (line_end_chosen_) return more;
  has_byte_order_mark_ = buffer_.starts_with("\uFEFF");
  choose_line_end(!more);
  return true;
}

// A lone CR ends lines only in a file that starts with 64 KiB without LF, as old Mac files do.
// Anywhere else it stays in its line, where it may be the very trick that is looked for.
void line_reader::choose_line_end(bool at_end) {
  constexpr std::size_t sample_size = std::size_t{64} << 10U;
  const std::string_view sample = std::string_view{buffer_}.substr(0, sample_size);
  const bool has_line_feed = sample.find('\n') != npos;
  line_end_chosen_ = has_line_feed || at_end || buffer_.size() > sample_size;
  // A CR in the sample's last place may be half of a CRLF.
  if (line_end_chosen_ && !has_line_feed && sample.find('\r') < sample_size - 1)
    at_hand_.line_end = '\r';
}

}  // namespace urlward::cli
