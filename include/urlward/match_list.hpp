// Blocklists as they are published. See docs/lists.md.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/limits.hpp>
#include <urlward/result.hpp>

namespace urlward {

class match_list;

namespace detail {
/// `read` gives the list's text, and messages call it `source`.
result<match_list> read_match_list(const std::string& source,
                                   const std::function<std::string()>& read);
}  // namespace detail

/// A list of names, networks and URL prefixes to match URLs against. It is immutable, cheap to
/// copy, and safe to share between threads.
class URLWARD_API match_list {
 public:
  /// Reads a list. An unreadable file is an error, and so is what a failed download leaves.
  static result<match_list> from_file(const std::string& path);
  /// Reads a list's text in the same way.
  static result<match_list> from_text(std::string_view text);

  /// Returns whether an entry covers the URL, however it is spelled. No name is looked up. Text
  /// that is no URL is an error.
  [[nodiscard]] result<bool> matches(std::string_view text, const limits& bounds = {}) const;

  /// Returns messages on the lines that were skipped, with a line feed after each. They are safe to
  /// print, and valid as long as this list.
  [[nodiscard]] std::string_view warnings() const noexcept;

 private:
  friend result<match_list> detail::read_match_list(const std::string& source,
                                                    const std::function<std::string()>& read);

  struct state;
  explicit match_list(std::shared_ptr<const state> loaded) noexcept : state_(std::move(loaded)) {}

  std::shared_ptr<const state> state_;
};

}  // namespace urlward
