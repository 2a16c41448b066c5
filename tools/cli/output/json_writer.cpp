#include "output/json_writer.hpp"

#include <charconv>

#include <unicode/utf16.h>

#include "output/excerpt.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"
#include "text/unicode.hpp"

namespace urlward::cli {
namespace {

constexpr byte_set plain_bytes = printable_ascii.without("\"\\");

/// This is `plain_bytes.covers`, sixteen bytes at a time.
bool is_plain(std::string_view text) {
  if (text.size() < 16) return plain_bytes.covers(text);
  return !passes_anywhere(text, [](auto bytes) {
    return (bytes < ' ') | (bytes > '~') | (bytes == '"') | (bytes == '\\');
  });
}

void append_escaped_unit(std::string& out, unsigned unit) {
  out += "\\u";
  for (const unsigned shift : {12U, 8U, 4U, 0U}) out += "0123456789abcdef"[(unit >> shift) & 0xFU];
}

void append_special(std::string& out, const character& c) {
  if (c.value == '"' || c.value == '\\') {
    (out += '\\') += c.bytes;
  } else if (c.valid && !is_control_or_format(c.value)) {
    out += c.bytes;
  } else if (c.value > 0xFFFF) {
    append_escaped_unit(out, U16_LEAD(c.value));
    append_escaped_unit(out, U16_TRAIL(c.value));
  } else {
    append_escaped_unit(out, c.value);
  }
}

/// Returns whether `text` was UTF-8.
bool append_string(std::string& out, std::string_view text) {
  bool valid = true;
  out += '"';
  while (!text.empty()) {
    const std::size_t plain = plain_bytes.skip(text);
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const character c = first_character(text);
    text.remove_prefix(c.bytes.size());
    valid = valid && c.valid;
    append_special(out, c);
  }
  out += '"';
  return valid;
}

std::vector<byte_span> secrets_of(const entry& item) {
  const std::string_view written = item.written();
  if (!item.refusal && item.tidied == nullptr) return find_secrets(written);
  // A line that was cut short may have lost the "@" after its password.
  if (item.refusal && item.refusal->rule == name(errc::url_too_long))
    return find_secrets(concat(written, "@"));
  // In a defanged URL, a password shows only once the marks are undone.
  std::vector<byte_span> secrets = find_secrets(item.text);
  for (byte_span& each : secrets) each = item.locate(each);
  return secrets;
}

}  // namespace

std::string json_string(std::string_view text) {
  std::string out;
  append_string(out, text);
  return out;
}

json_writer::json_writer(std::string& out, const entry& item, const text_style& style)
    : out_(out), item_(&item), masks_(!style.shows_secrets), input_(item.written()) {
  if (masks_) secrets_ = secrets_of(item);
  if (!secrets_.empty()) input_ = masked_input_ = mask_spans(input_, input_, secrets_);
  input_is_plain_ = is_plain(input_);
  put("{");
  text("source", item.source);
  number("line", item.line);
  start_field("input");
  input_is_utf8_ = put_string(input_);
}

bool json_writer::put_string(std::string_view text) {
  // Most values are pieces of the input, which is checked once.
  if (!(input_is_plain_ && lies_within(text, input_)) && !is_plain(text)) [[unlikely]] {
    flush();
    return append_string(out_, text);
  }
  put("\"", text, "\"");
  return true;
}

void json_writer::put_unbuffered(std::string_view piece) {
  flush();
  out_ += piece;
}

void json_writer::flush() { out_.append(buffer_.data(), std::exchange(used_, 0)); }

void json_writer::texts(std::string_view key, const std::vector<std::string>& values) {
  start_field(key);
  put("[");
  for (const std::string& value : values) {
    if (&value != values.data()) put(",");
    put_string(value);
  }
  put("]");
}

void json_writer::number(std::string_view key, std::optional<std::uint64_t> value) {
  start_field(key);
  if (!value) {
    put("null");
    return;
  }
  constexpr std::size_t most_digits = 20;
  if (buffer_.size() - used_ < most_digits) flush();
  char* const start = buffer_.data() + used_;
  used_ += static_cast<std::size_t>(std::to_chars(start, start + most_digits, *value).ptr - start);
}

void json_writer::span(byte_span place) {
  place = item_->locate(place);
  number("start", repaired_offset(masked_offset(place.start, false)));
  number("end", repaired_offset(masked_offset(place.end, true)));
}

void json_writer::masked_text(std::string_view key, std::string_view whole,
                              std::string_view piece) {
  const bool is_written = whole == item_->written();
  const std::vector<byte_span> others = is_written ? std::vector<byte_span>{} : find_secrets(whole);
  const std::vector<byte_span>& secrets = is_written ? secrets_ : others;
  if (secrets.empty()) {
    text(key, piece);
  } else {
    text(key, mask_spans(whole, piece, secrets));
  }
}

bool json_writer::hides(byte_span place) const {
  return span_around(secrets_, item_->locate(place).start).has_value();
}

std::size_t json_writer::masked_offset(std::size_t offset, bool is_end) const {
  std::size_t moved = offset;
  for (const byte_span secret : secrets_) {
    if (secret.start >= offset) break;
    moved -= std::min<std::size_t>(secret.end, offset) - secret.start;
    if (secret.end <= offset || is_end) moved += secret_mask.size();
  }
  return moved;
}

// The three bytes of U+FFFD stand in the record for each run of bytes that is not UTF-8.
std::size_t json_writer::repaired_offset(std::size_t offset) const {
  return input_is_utf8_ ? offset : repair_utf8(input_.substr(0, offset)).size();
}

}  // namespace urlward::cli
