#include "output/json_writer.hpp"

#include <unicode/utf16.h>

#include "text/unicode.hpp"

namespace urlward::cli {
namespace {

constexpr byte_set plain_bytes = printable_ascii.without("\"\\");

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

}  // namespace

json_writer::json_writer(std::string& out, const entry& item)
    : out_(out), item_(&item), input_(item.written()) {
  out_ += '{';
  text("source", item.source);
  number("line", item.line);
  start_field("input");
  input_is_utf8_ = append_string(out_, input_);
}

void json_writer::start_field(std::string_view key) {
  out_ += out_.back() == '{' ? "\"" : ",\"";
  out_ += key;
  out_ += "\":";
}

void json_writer::text(std::string_view key, std::optional<std::string_view> value) {
  start_field(key);
  if (value) {
    append_string(out_, *value);
  } else {
    out_ += "null";
  }
}

void json_writer::texts(std::string_view key, const std::vector<std::string>& values) {
  start_field(key);
  out_ += '[';
  for (const std::string& value : values) {
    if (&value != values.data()) out_ += ',';
    append_string(out_, value);
  }
  out_ += ']';
}

void json_writer::number(std::string_view key, std::optional<std::uint64_t> value) {
  start_field(key);
  out_ += value ? std::to_string(*value) : "null";
}

void json_writer::boolean(std::string_view key, bool value) {
  start_field(key);
  out_ += value ? "true" : "false";
}

void json_writer::span(byte_span place) {
  place = item_->locate(place);
  number("start", repaired_offset(place.start));
  number("end", repaired_offset(place.end));
}

// The three bytes of U+FFFD stand in the record for each run of bytes that is not UTF-8.
std::size_t json_writer::repaired_offset(std::size_t offset) const {
  return input_is_utf8_ ? offset : repair_utf8(input_.substr(0, offset)).size();
}

}  // namespace urlward::cli
