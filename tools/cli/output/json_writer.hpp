// JSON, appended to a string. Records are the hot path of long lists, so no tree is built.
#pragma once

#include <vector>

#include "entry.hpp"

namespace urlward::cli {

/// Writes one record, from `source`, `line` and `input` to its line end.
class json_writer {
 public:
  json_writer(std::string& out, const entry& item);
  /// Starts a record that is about no input, and so has no spans.
  explicit json_writer(std::string& out) : out_(out) { out_ += '{'; }

  /// An absent value is written as null. Text becomes valid UTF-8 that is harmless on a terminal.
  void text(std::string_view key, std::optional<std::string_view> value);
  void number(std::string_view key, std::optional<std::uint64_t> value);
  void boolean(std::string_view key, bool value);

  /// Writes `start` and `end`, as offsets into `input` as the record gives it.
  void span(byte_span place);

  /// `write` adds the fields of an object for each item.
  template <class Items, class Write>
  void objects(std::string_view key, const Items& items, const Write& write) {
    start_field(key);
    out_ += '[';
    for (const auto& item : items) {
      out_ += out_.back() == '[' ? "{" : ",{";
      write(item);
      out_ += '}';
    }
    out_ += ']';
  }

  void texts(std::string_view key, const std::vector<std::string>& values);

  void object(std::string_view key, const auto& write) { object_or_null(key, true, write); }
  void object_or_null(std::string_view key, bool is_present, const auto& write) {
    start_field(key);
    out_ += is_present ? "{" : "null";
    if (!is_present) return;
    write();
    out_ += '}';
  }

  void finish() { out_ += "}\n"; }

 private:
  void start_field(std::string_view key);
  [[nodiscard]] std::size_t repaired_offset(std::size_t offset) const;

  std::string& out_;
  const entry* item_ = nullptr;
  std::string_view input_;
  bool input_is_utf8_ = true;
};

}  // namespace urlward::cli
