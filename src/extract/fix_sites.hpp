// Which of a rule's fixes may be made at the place where a URL stands. Nothing is changed unless
// the place is known to hold a link, and bytes are escaped or deleted only where the syntax marks
// both of its ends.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <urlward/lint.hpp>

#include "extract/code_spans.hpp"
#include "extract/url_match.hpp"

namespace urlward::extraction {

class fix_sites {
 public:
  /// The text must outlive this.
  fix_sites(std::string_view text, dialect kind) : text_(text), kind_(kind) {}

  /// Takes from the findings each fix that must not be made at `url`.
  void fit_fixes(std::vector<finding>& findings, const url_match& url);

 private:
  bool is_in_code(text_range url);

  std::string_view text_;
  dialect kind_;
  /// The code spans are found only when the first fix is offered.
  std::optional<std::vector<text_range>> code_;
};

}  // namespace urlward::extraction
