// Scanning a file or a pipe of any size and encoding.
#pragma once

#include <functional>
#include <span>

#include <urlward/lint.hpp>

#include "extract/readers/mail/mail.hpp"

namespace urlward::detail {

/// Both count from 1, and columns count characters.
struct position {
  std::uint64_t line;
  std::uint64_t column;
};

/// `end` is just past the last character.
struct region {
  position start;
  position end;
};

struct scanned_url {
  std::string_view text;
  /// Its host or its port has a placeholder.
  bool is_template;
  /// It is like "//example.com/x" or "example.com:8443".
  bool lacks_scheme;
  const std::vector<finding>& findings;
  /// These are notes because of the URL's place, and nobody has asked to see them.
  const std::vector<finding>& hidden_notes;
  /// Turns a span of `text` into its place in the file.
  std::function<region(byte_span)> locate;
  /// Turns it into a span of the text that was searched.
  std::function<byte_span(byte_span)> locate_bytes;
  /// This is null outside mail.
  const mail_part* part = nullptr;
};

using url_handler = std::function<void(const scanned_url&)>;

/// Fixes a text, with the unsafe fixes too if asked, and returns the number of fixes.
using text_fixer = std::function<std::uint64_t(std::string&, bool)>;

struct scan_options {
  bool heeds_suppressions = false;
  bool refang = false;
  bool bare_hosts = false;
  /// These rules are off for this file.
  std::span<const std::string> ignored_rules{};
  /// This is for a file that has neither a byte-order mark nor a declaration.
  std::string encoding{};
  /// Without this, URLs are only found.
  bool lints = true;
  bool may_fix = true;
  bool is_mail_part = false;
  /// A mail reader makes a link of "www." in a body.
  bool links_www = false;
};

/// Says what is left in a decoded text that is not UTF-8.
struct undecoded {
  bool exists = false;
  /// This is the first piece of it that may be a URL.
  std::optional<std::string_view> url{};
};

undecoded find_undecoded(std::string_view text, bool bare_hosts = false);

/// A suppression comment that is misspelt or malformed, or that silenced nothing.
struct bad_suppression {
  position place;
  std::string message;
  bool is_unused = false;
};

using suppression_handler = std::function<void(const bad_suppression&)>;

struct scan_request {
  /// The path within the project, which tells the format and whether the file may be fixed.
  std::string_view name;
  scan_options options;

  url_handler on_url;
  /// This gets what is not read, or not all of it. The part is null for the file itself, and the
  /// text is advice for some reasons.
  std::function<void(skip_reason, const mail_part*, std::string_view)> on_skip;
  std::function<void(const undecoded&)> on_decoded{};
  suppression_handler on_bad_suppression{};
  /// If set, this is called for a file that may be fixed, with its encoding, and returns the text
  /// to report on.
  std::function<std::string(const text_fixer&, const std::string&)> rewrite{};
  attachment_converter convert{};
};

/// "-" is standard input. Throws `io::read_error`.
void scan_file(const linter& checker, const std::string& path, const scan_request& request);

/// Scans a message, or else a text in UTF-8, in one piece.
void scan_text(const linter& checker, std::string_view text, const scan_request& request);

}  // namespace urlward::detail
