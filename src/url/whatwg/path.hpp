#pragma once

#include <string>
#include <string_view>

#include "text/diagnostics.hpp"
#include "url/scheme.hpp"

namespace urlward::whatwg {

/// A drive letter is written "C:" or "C|".
constexpr bool is_drive_letter(std::string_view text) {
  return text.size() == 2 && text::letters.contains(text[0]) && (text[1] == ':' || text[1] == '|');
}

/// Whether a serialised path starts with the segment "C:".
constexpr bool has_drive(std::string_view path) {
  return path.size() >= 3 && is_drive_letter(path.substr(1, 2)) && path[2] == ':' &&
         (path.size() == 3 || path[3] == '/');
}

/// Returns 1 for ".", 2 for "..", and otherwise 0. Escaped dots count too.
constexpr int count_dots(std::string_view segment) {
  int dots = 0;
  for (; dots < 2 && !segment.empty(); ++dots) {
    if (segment.front() == '.') {
      segment.remove_prefix(1);
    } else if (text::equals_ignoring_case(segment.substr(0, 3), "%2e")) {
      segment.remove_prefix(3);
    } else {
      return 0;
    }
  }
  return segment.empty() ? dots : 0;
}

/// Builds a path at the end of `out`, as "/segment" for each segment.
class path_writer {
 public:
  path_writer(std::string& out, scheme_type type, text::diagnostics& report)
      : out_(out), start_(out.size()), type_(type), report_(report) {}

  /// Starts from a path that is serialised already.
  void inherit(std::string_view path) { out_ += path; }

  /// Drops the last segment.
  void shorten();

  /// Adds one segment or more, and resolves dot segments.
  void append_segments(std::string_view written);

  /// Adds a whole path, whose first slash may be missing.
  void append_path(std::string_view written);

 private:
  void append_segment(std::string_view segment, bool last);

  std::string& out_;
  std::size_t start_;
  scheme_type type_;
  text::diagnostics& report_;
};

/// The path of a URL such as "mailto:jo@example.com". `followed` tells whether a query or a
/// fragment comes next.
void append_opaque_path(std::string& out, std::string_view written, bool followed,
                        text::diagnostics& report);

}  // namespace urlward::whatwg
