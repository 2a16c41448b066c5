#pragma once

#include <vector>

#include <urlward/lint.hpp>

#include "lint/context.hpp"
#include "text/regex.hpp"

namespace urlward::lint {

class user_rule {
 public:
  /// Throws std::invalid_argument.
  explicit user_rule(const pattern_rule& definition);

  void check(const context& url, std::vector<finding>& findings) const;

 private:
  std::string name_;
  std::string message_;
  severity severity_;
  text::regex pattern_;
};

}  // namespace urlward::lint
