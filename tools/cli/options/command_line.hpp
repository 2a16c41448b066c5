// A command's options. CLI11 does the work, behind this header since it is slow to compile.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "common.hpp"
#include "options/help.hpp"
#include "text/option.hpp"

namespace urlward::cli {

/// Each declaration binds a variable, whose value so far is the default.
class command_line {
 public:
  using callback = std::function<void(const std::string&)>;

  explicit command_line(const command_help& help);
  command_line(const command_line&) = delete;
  command_line& operator=(const command_line&) = delete;
  ~command_line();

  /// `typed` receives the number of operands that stood before any "--".
  void operands(std::vector<std::string>& values, std::size_t* typed = nullptr);
  /// A row's flags and the name of its value must outlive this.
  void add(const text::option& row);
  void add_all(const std::vector<text::option>& table) {
    for (const text::option& row : table) add(row);
  }

  // These call a function with each value.
  void flag(const std::string& names, const std::function<void()>& on_given,
            const std::string& help);
  void option(const std::string& names, const std::string& value_name, bool may_repeat,
              const callback& store, const std::string& help);
  /// Options of this kind may repeat, and are stored in the order in which they were typed.
  void ordered_option(const std::string& names, const std::string& value_name,
                      const callback& store, const std::string& help);
  /// `choices` has "|" between its words.
  void choice(const std::string& names, std::string_view choices, const callback& store,
              const std::string& help);
  /// Declares a hidden flag, whose use is a usage error with that reason.
  void refused(const std::string& names, const std::string& reason);

  /// Returns false if help was asked for, and appends it to `help`. Throws `usage_error`.
  [[nodiscard]] bool parse(arguments args, std::string& help);

 private:
  struct state;
  std::unique_ptr<state> state_;
};

/// Splits the value of an option that takes a list with commas.
std::vector<std::string> split_commas(const std::string& list);

}  // namespace urlward::cli
