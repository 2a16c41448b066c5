// Settings for linters and policies, from a urlward.toml and by name. See docs/library.md.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/result.hpp>

namespace urlward {

namespace detail {
struct config_layers;
}

/// Settings under the names of the command's flags. Pass them to the constructor of `linter` or of
/// `policy`, which checks the values that concern it. A copy is cheap and independent.
class URLWARD_API config {
 public:
  /// Holds the defaults.
  explicit config() noexcept = default;

  /// Reads a urlward.toml. An unreadable file, bad TOML and an unknown top-level key are errors.
  static result<config> from_file(const std::string& path);

  /// Adds one value, as the flag of that name would: `add("allow-net", "10.1.0.0/16")`. A list
  /// grows by it, and a switch takes "true" or "false". Added values count after the file's. Throws
  /// std::invalid_argument if there is no such setting.
  config& add(std::string_view name, std::string_view value);

 private:
  friend detail::config_layers;

  std::shared_ptr<detail::config_layers> layers_;
};

}  // namespace urlward
