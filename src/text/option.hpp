// An option is one row of a table. Its flag, its name in C and its Python keyword follow from that.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <urlward/export.h>

namespace urlward::text {

/// This is a name, and the value after its "=" if there is one.
using assignment = std::pair<std::string, std::optional<std::string>>;

/// Throws `usage_error` if there is no name. `option` is for that message.
assignment parse_assignment(std::string_view option, std::string_view text);

struct option {
  struct number {
    std::size_t* value;
    std::size_t smallest;
    std::size_t largest;
  };

  /// This is like "-m,--max-time".
  std::string_view flags;
  /// "FILE" makes a text a path. A plain string takes one of the words here, as in "text|jsonl".
  std::string_view value_name;
  std::string_view help;
  /// The option sets this variable, whose value so far is the default. A bare integer counts bytes.
  std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*,
               std::vector<assignment>*, std::chrono::milliseconds*, number, std::uint64_t*>
      value;
  /// This is Python's keyword, unless that follows from the name.
  std::string_view own_keyword{};

  [[nodiscard]] std::string_view name() const { return flags.substr(flags.rfind("--") + 2); }
  [[nodiscard]] std::string keyword() const;

  /// Sets the variable from text, or appends to it. Throws `usage_error`, which calls the option
  /// by `shown`.
  void set(const std::string& text, std::string_view shown) const;
};

/// Applies texts like "max-time=2.5", or "fail" for a switch. Throws `usage_error`. It is exported
/// for liburlward-fetch.
URLWARD_API void set_options(std::span<const option> table, std::span<const std::string> texts);

}  // namespace urlward::text
