// What is known of a URL that was found in a file, beyond the URL itself.
#pragma once

#include <span>

#include <urlward/lint.hpp>

#include "lint/context.hpp"

namespace urlward::lint {

/// Drops and lowers findings because of where their URL stands.
class finding_filter {
 public:
  finding_filter() = default;
  finding_filter(const finding_filter&) = delete;
  finding_filter& operator=(const finding_filter&) = delete;
  virtual ~finding_filter() = default;

  /// This may lower the finding. `parsed` is the URL that it concerns, which `is_inner` if it
  /// stands inside the one in the file.
  virtual bool keeps(finding& found, const context& parsed, bool is_inner) const = 0;
  /// This gets a finding on a URL in a parameter, with its span in the outer URL.
  [[nodiscard]] virtual bool excuses_parameter(const finding& found) const = 0;
};

struct occurrence {
  std::string_view written;
  /// This is the same with its placeholders filled in, and is what the rules see.
  std::string_view text;
  /// What a reader sees in its place, if it is the target of links.
  std::span<const std::string> link_texts;
  usage use;
  bool is_in_mail;
  const finding_filter& filter;
};

}  // namespace urlward::lint
