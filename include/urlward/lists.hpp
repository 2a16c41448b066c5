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

struct list_info {
  /// Such as "hsts-preload".
  std::string name;
  std::string source;
  /// "2026-12-17", or "2026-12" where the day is not known.
  std::string date;
  std::size_t entries = 0;
  /// It comes from a data folder.
  bool installed = false;
};

/// The HSTS preload list, the public suffixes and the popular names. Immutable, cheap to copy, and
/// shareable between threads.
class URLWARD_API lists {
 public:
  /// The built-in ones, at no cost.
  lists() noexcept = default;

  /// Those that `urlward data update` put in the folder, and for the rest the built-in ones. A
  /// missing folder or a damaged list is an error.
  static result<lists> open(const std::string& folder);

  [[nodiscard]] std::vector<list_info> info() const;

 private:
  friend detail::list_data;

  struct installed;
  std::shared_ptr<const installed> installed_;
};

}  // namespace urlward
