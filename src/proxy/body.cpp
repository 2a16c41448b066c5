#include "proxy/body.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward::proxy {

body_reader::body_reader(const message_head& head, bool as_chunks)
    : left_(head.content_length.value_or(0)),
      as_chunks_(as_chunks),
      is_response_(head.status != 0) {
  if (!head.has_body) {
    next_ = part::done;
  } else if (head.content_length) {
    next_ = part::sized;
  } else if (head.is_chunked) {
    next_ = part::size_line;
  }
}

progress body_reader::read(std::string_view& input, std::string& out) {
  while (next_ != part::done && !input.empty()) {
    if (next_ == part::until_end || next_ == part::sized || next_ == part::chunk) {
      read_data(input, out);
      continue;
    }
    const std::size_t end = input.find('\n');
    if (trailer_size_ + std::min(end, input.size()) > largest_head) return progress::malformed;
    if (end == text::npos) break;
    if (!read_line(input.substr(0, end), out)) return progress::malformed;
    input.remove_prefix(end + 1);
  }
  return next_ == part::done ? progress::done : progress::need_more;
}

void body_reader::read_data(std::string_view& input, std::string& out) {
  const std::string_view data = next_ == part::until_end ? input : input.substr(0, left_);
  input.remove_prefix(data.size());
  if (as_chunks_) {
    std::array<char, 16> size{};
    const char* const end = std::to_chars(size.begin(), size.end(), data.size(), 16).ptr;
    out.append(size.cbegin(), end).append("\r\n").append(data) += "\r\n";
  } else {
    out += data;
  }
  if (next_ == part::until_end) return;
  left_ -= data.size();
  if (left_ == 0) next_ = next_ == part::sized ? part::done : part::chunk_end;
}

bool body_reader::read_line(std::string_view line, std::string& out) {
  // A proxy before this one might end a request's line elsewhere.
  if (!line.ends_with('\r') && !is_response_) return false;
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (!text::field_bytes.covers(line)) return false;
  if (next_ == part::chunk_end) {
    next_ = part::size_line;
    return line.empty();
  }
  if (next_ == part::trailers) {
    trailer_size_ += line.size() + 1;
    if (line.empty()) next_ = part::done;
    if (line.empty() && as_chunks_) out += "\r\n";
    return true;
  }
  const std::string_view size = text::trim(line.substr(0, line.find(';')), text::blanks);
  const auto [end, failure] = std::from_chars(size.begin(), size.end(), left_, 16);
  if (failure != std::errc{} || end != size.end() || !line.starts_with(size)) return false;
  next_ = left_ == 0 ? part::trailers : part::chunk;
  if (left_ == 0 && as_chunks_) out += "0\r\n";
  return true;
}

bool body_reader::end(std::string_view rest, std::string& out) {
  // Clients differ on how much of the last lines they need, so each gets what there is.
  if (as_chunks_ && (next_ == part::size_line || next_ == part::trailers)) out += rest;
  if (next_ == part::until_end) {
    next_ = part::done;
    if (as_chunks_) out += "0\r\n\r\n";
  }
  return next_ == part::done;
}

}  // namespace urlward::proxy
