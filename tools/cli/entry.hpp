#pragma once

#include <optional>
#include <vector>

#include <urlward/tidy.hpp>
#include <urlward/url.hpp>

#include "common.hpp"

namespace urlward::cli {

/// An error as the command reports it: the library's, or one of its own about a line.
struct problem {
  std::string_view code;
  byte_span span;
  std::string message;
  bool fatal = true;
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
  std::optional<problem> refusal{};
  /// The entry is a blank line or a comment.
  bool filler = false;
  /// These two are set when `text` was refanged or given a scheme.
  const tidy_text* tidied = nullptr;
  std::string_view original{};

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
  /// Without a URL, the last one is fatal.
  std::vector<problem> problems;
  /// The entry was refused before its URL was looked at.
  bool unread = false;
};

}  // namespace urlward::cli
