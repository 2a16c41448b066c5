// The values of settings as they were given, before they are understood. A TOML file, the flags and
// the arguments of C or Python all become a table of these.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/error.hpp>

namespace urlward::settings {

/// Asking a value for another type than it has throws `usage_error`.
struct value {  // NOLINT(misc-no-recursion): a copy is as deep as the value, which is bounded
  enum class source : std::uint8_t { file, flag, argument };
  enum class kind : std::uint8_t { text, number, boolean, list, table, other };

  source from = source::argument;
  /// This is "path:line" for a value from a file.
  std::string place{};
  /// The setting's name, as its source spells it.
  std::string key{};
  kind type = kind::table;
  /// A text, a number or a boolean, as text.
  std::string content{};
  std::vector<value> children{};

  /// Throws `usage_error`, with the place and the key before the reason.
  [[noreturn]] void refuse(const std::string& reason, errc code = errc::invalid_argument) const;

  [[nodiscard]] const std::string& text() const;
  /// Returns the text, or refuses it with the message of the std::invalid_argument that `check`
  /// throws.
  [[nodiscard]] const std::string& checked_text(void (*check)(const std::string&)) const;
  void append_texts_to(std::vector<std::string>& texts) const;
  [[nodiscard]] bool boolean() const;
  /// A single value counts as a list of one.
  [[nodiscard]] std::span<const value> list() const;
  /// A key that is not `known` is refused, with the nearest one that is.
  [[nodiscard]] std::span<const value> table(const std::vector<std::string_view>& known) const;
  /// Returns null if the table has no such key.
  [[nodiscard]] const value* find(std::string_view name) const;
};

/// In a file of this name, the settings stand under [tool.urlward].
inline bool is_pyproject(std::string_view path) {
  return path.substr(path.rfind('/') + 1) == "pyproject.toml";
}

/// Parses the text of a urlward.toml or a pyproject.toml, and checks its top-level keys. The paths
/// in its [policy] table are made to count from its folder. Throws `usage_error`.
value parse_toml(const std::string& path, std::string_view text);

}  // namespace urlward::settings
