#pragma once

#include <optional>
#include <vector>

#include <urlward/lint.hpp>
#include <urlward/tidy.hpp>

#include "common.hpp"

namespace urlward::cli {

enum class row_kind : std::uint8_t {
  data,
  header,
  /// This is a title, a comment, a blank line, or a row that is damaged.
  other,
  /// Only its start was read.
  cut,
};

/// Says how a line or a table row that is handed on whole can take one more field.
struct row_shape {
  row_kind kind = row_kind::data;
  /// This is '\n' for a table with one column, and NUL for a JSON line.
  char delimiter = '\0';
  /// The row has this many cells fewer than the table is wide, or this many blank ones more.
  std::uint32_t missing_cells = 0;
  std::uint32_t extra_cells = 0;
};

/// One input of a command.
struct entry {
  /// A file's name, "<stdin>" or "<argument>".
  std::string_view source;
  /// This counts from 1. For an argument it is the place among the URLs.
  std::uint64_t line = 0;
  /// The number of characters that were trimmed from the line's start.
  std::size_t indent = 0;
  std::string_view text;
  std::optional<std::string_view> base{};
  /// If set, this says why `text` must not be read as a URL.
  std::optional<finding> refusal{};
  /// The entry is a blank line or a comment.
  bool filler = false;
  /// These two are set when `text` was refanged or given a scheme.
  const tidy_text* tidied = nullptr;
  std::string_view original{};
  /// If the command asked for it, this is the whole line or table row, up to its last line feed.
  std::string_view row{};
  row_shape shape{};
  /// The next entry comes from the same row, as the values of a JSON array do.
  bool has_next_in_row = false;

  [[nodiscard]] std::string_view written() const { return tidied == nullptr ? text : original; }
  /// Turns a span of `text` into one of `written`.
  [[nodiscard]] byte_span locate(byte_span span) const {
    return tidied == nullptr ? span : tidied->locate(span);
  }
};

/// The result of parsing an entry.
struct reading {
  /// These are valid until the next entry is read.
  std::optional<url_view> url;
  std::optional<url_view> base;
  /// These have an error's code as their rule. Without a URL, the last one is an error.
  std::vector<finding> problems;
  /// The entry was refused before its URL was looked at.
  bool unread = false;
};

}  // namespace urlward::cli
