#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include <urlward/export.h>
#include <urlward/result.hpp>

namespace urlward {

namespace detail {
struct list_data;
}

/// Describes one list.
struct list_info {
  /// This names the list, such as "hsts-preload".
  std::string name;
  std::string source;
  /// The date is written "2026-12-17", or "2026-12" if the day is not known.
  std::string date;
  std::size_t entries = 0;
  /// This is true if the list comes from a data folder.
  bool installed = false;
};

/// Holds the HSTS preload list, the public suffixes and the popular names. It is immutable, cheap
/// to copy, and safe to share between threads.
class URLWARD_API lists {
 public:
  /// Refers to the built-in lists, which costs nothing.
  lists() noexcept = default;

  /// Loads the lists that `urlward data update` put in the folder, and uses the built-in ones for
  /// the rest. A missing folder or a damaged list is an error.
  static result<lists> open(const std::string& folder);

  /// Describes each list that is in use.
  [[nodiscard]] std::vector<list_info> info() const;

 private:
  friend detail::list_data;

  struct installed;
  std::shared_ptr<const installed> installed_;
};

}  // namespace urlward
