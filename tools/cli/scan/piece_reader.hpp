// A file of any size, in pieces that end between URLs.
#pragma once

#include <string>
#include <string_view>

#include "text_stream.hpp"

namespace urlward::cli {

struct piece {
  std::string text;
  /// It holds the undecoded bytes of a file in UTF-16 or UTF-32.
  bool is_raw = false;
  bool more_follows = false;
};

/// A file that seems to be in UTF-16 or UTF-32 is given both decoded and raw, since a shell runs
/// the raw bytes whatever the first few say. A pipe can be read only once, so the forms interleave.
class piece_reader {
 public:
  /// This and `next` throw `unreadable`.
  explicit piece_reader(const std::string& path);

  [[nodiscard]] bool has_raw_form() const { return stream_.encoding() != nullptr; }

  /// The first 8 KiB of the text, until `next` is called.
  [[nodiscard]] std::string_view start() const;

  /// False at the end.
  bool next(piece& into);

 private:
  void read_more();

  text_stream stream_;
  std::string decoded_;
  std::string raw_;
  bool ended_ = false;
};

}  // namespace urlward::cli
