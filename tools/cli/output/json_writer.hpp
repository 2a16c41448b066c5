// JSON, appended to a string. Records are the hot path of long lists, so no tree is built.
#pragma once

#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "entry.hpp"

namespace urlward::cli {

/// Writes one record, from `source`, `line` and `input` to its line end. The record is collected in
/// a buffer first, since appending each small piece to a string would take most of the time.
class json_writer {
 public:
  json_writer(std::string& out, const entry& item);
  /// Starts a record that is about no input, and so has no spans.
  explicit json_writer(std::string& out) : out_(out) { put("{"); }

  /// An absent value is written as null. Text becomes valid UTF-8 that is harmless on a terminal.
  [[gnu::always_inline]] void text(std::string_view key, std::optional<std::string_view> value) {
    start_field(key);
    if (value) {
      put_string(*value);
    } else {
      put("null");
    }
  }
  void number(std::string_view key, std::optional<std::uint64_t> value);
  void boolean(std::string_view key, bool value) {
    start_field(key);
    put(value ? "true" : "false");
  }

  /// Writes `start` and `end`, as offsets into `input` as the record gives it.
  void span(byte_span place);

  /// `write` adds the fields of an object for each item.
  template <class Items, class Write>
  void objects(std::string_view key, const Items& items, const Write& write) {
    start_field(key);
    put("[");
    bool is_first = true;
    for (const auto& item : items) {
      if (!std::exchange(is_first, false)) put(",");
      put_object([&] { write(item); });
    }
    put("]");
  }

  void texts(std::string_view key, const std::vector<std::string>& values);

  void object(std::string_view key, const auto& write) { object_or_null(key, true, write); }
  void object_or_null(std::string_view key, bool is_present, const auto& write) {
    start_field(key);
    if (is_present) {
      put_object(write);
    } else {
      put("null");
    }
  }

  /// Nothing is sure to be in `out` before this call.
  void finish() {
    put("}\n");
    flush();
  }

 private:
  [[gnu::always_inline]] void put(std::string_view piece) {
    if (piece.size() > buffer_.size() - used_) [[unlikely]] {
      flush();
      out_ += piece;
      return;
    }
    std::memcpy(buffer_.data() + used_, piece.data(), piece.size());
    used_ += piece.size();
  }
  [[gnu::always_inline]] void start_field(std::string_view key) {
    if (std::exchange(has_field_, true)) put(",");
    put("\"");
    put(key);
    put("\":");
  }
  void put_object(const auto& write) {
    put("{");
    has_field_ = false;
    write();
    has_field_ = true;
    put("}");
  }
  /// Returns whether `text` was UTF-8.
  bool put_string(std::string_view text);
  void flush();
  [[nodiscard]] std::size_t repaired_offset(std::size_t offset) const;

  std::string& out_;
  const entry* item_ = nullptr;
  std::string_view input_;
  bool input_is_plain_ = false;
  bool input_is_utf8_ = true;
  bool has_field_ = false;
  std::size_t used_ = 0;
  std::array<char, 1024> buffer_;  // Clearing it would take as long as a short record.
};

/// Returns the text in quotes, as a record would have it.
std::string json_string(std::string_view text);

}  // namespace urlward::cli
