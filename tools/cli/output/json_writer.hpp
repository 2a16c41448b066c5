// JSON, appended to a string. Records are the hot path of long lists, so no tree is built.
#pragma once

#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "entry.hpp"
#include "output/terminal.hpp"

namespace urlward::cli {

/// Writes one record, from `source`, `line` and `input` to its line end. The record is collected in
/// a buffer first, since appending each small piece to a string would take most of the time.
class json_writer {
 public:
  /// Starts a record that reports on the input. Its secrets are masked as the style says.
  json_writer(std::string& out, const entry& item, const text_style& style);
  /// Starts a record that is the data itself, and so stays whole.
  json_writer(std::string& out, const entry& item)
      : json_writer(out, item, {.shows_secrets = true}) {}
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
  /// Writes a URL, or a piece of one, with its secrets masked if those of the input are.
  [[gnu::always_inline]] void url(std::string_view key, std::optional<std::string_view> whole) {
    url_piece(key, whole.value_or(""), whole);
  }
  [[gnu::always_inline]] void url_piece(std::string_view key, std::string_view whole,
                                        std::optional<std::string_view> piece) {
    // Most URLs are the input itself, which is searched once.
    if (!piece || !masks_ || (secrets_.empty() && is_input(whole))) {
      text(key, piece);
    } else {
      masked_text(key, whole, *piece);
    }
  }
  /// Returns whether a byte of the entry's text is masked in `input`.
  [[nodiscard]] bool hides(byte_span place) const;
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
  /// Writes the pieces after one test for room.
  template <class... Pieces>
  [[gnu::always_inline]] void put(const Pieces&... pieces) {
    const std::size_t size = (std::string_view{pieces}.size() + ...);
    if (size > buffer_.size() - used_) [[unlikely]] {
      (put_unbuffered(pieces), ...);
      return;
    }
    char* next = buffer_.data() + used_;
    used_ += size;
    ((next = copy_to(next, pieces)), ...);
  }
  [[gnu::always_inline]] static char* copy_to(char* place, std::string_view piece) {
    if (!piece.empty()) std::memcpy(place, piece.data(), piece.size());
    return place + piece.size();
  }
  void put_unbuffered(std::string_view piece);
  [[gnu::always_inline]] void start_field(std::string_view key) {
    if (std::exchange(has_field_, true)) {
      put(",\"", key, "\":");
    } else {
      put("\"", key, "\":");
    }
  }
  void put_object(const auto& write) {
    put("{");
    has_field_ = false;
    write();
    has_field_ = true;
    put("}");
  }
  [[nodiscard]] bool is_input(std::string_view text) const {
    return text.size() == input_.size() && (text.data() == input_.data() || text == input_);
  }
  void masked_text(std::string_view key, std::string_view whole, std::string_view piece);
  /// Returns whether `text` was UTF-8.
  bool put_string(std::string_view text);
  void flush();
  /// An offset inside a secret moves to the start or to the end of its mask.
  [[nodiscard]] std::size_t masked_offset(std::size_t offset, bool is_end) const;
  [[nodiscard]] std::size_t repaired_offset(std::size_t offset) const;

  std::string& out_;
  const entry* item_ = nullptr;
  bool masks_ = false;
  /// These are spans of the input as it was written.
  std::vector<byte_span> secrets_;
  std::string masked_input_;
  /// This is the input as the record gives it.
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
