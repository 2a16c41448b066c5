// Scanning a file or a pipe of any size and encoding.
#pragma once

#include <functional>
#include <span>

#include <urlward/lint.hpp>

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
};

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

/// Appends more of a text, and returns false at its end. Throws `io::read_error`.
using text_source = std::function<bool(std::string&)>;

struct scan_request {
  /// "-" is standard input.
  std::string path;
  /// The path within the project, which tells the syntax and whether the file may be fixed.
  std::string_view name;
  scan_options options;

  std::function<void(const scanned_url&)> on_url;
  /// These three report what is not read. The first gets advice on how to unpack the file.
  std::function<void(std::string_view)> on_compressed;
  std::function<void()> on_binary;
  std::function<void(const undecoded&)> on_decoded;
  /// This gets a message or a mailbox, which is then not searched: its start, and the rest.
  std::function<void(std::string, const text_source&)> on_mail;
  suppression_handler on_bad_suppression{};
  /// If set, this is called for a file that may be fixed, with its encoding, and returns the text
  /// to report on.
  std::function<std::string(const text_fixer&, const std::string&)> rewrite{};
};

/// Throws `io::read_error`.
void scan_file(const linter& checker, const scan_request& request);

/// Searches UTF-8 text, such as a part of a message, in the syntax that `name` tells. It offers no
/// fixes.
void scan_text(const linter& checker, std::string text, std::string_view name,
               const scan_options& options, const std::function<void(const scanned_url&)>& on_url);

/// Whether a file's name or its first line says that it is text.
bool is_text_file(std::string_view name, std::string_view start);

}  // namespace urlward::detail
