// Which of a rule's fixes may be made at the place where a URL stands. Nothing is changed unless
// the place is known to hold a link, and bytes are escaped or deleted only where the syntax marks
// both of its ends.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include <urlward/lint.hpp>

#include "extract/sites/code_spans.hpp"
#include "extract/url_match.hpp"

namespace urlward::extraction {

/// Telling a file's dialect takes about as long as searching a small file, so it waits until a fix
/// is offered.
using dialect_source = std::function<dialect()>;

class fix_sites {
 public:
  /// Both arguments must outlive this.
  fix_sites(std::string_view text, const dialect_source& kind) : text_(text), find_kind_(kind) {}

  /// Takes from the findings each fix that must not be made at `url`.
  void fit_fixes(std::vector<finding>& findings, const url_match& url);

 private:
  bool is_in_code(text_range url, dialect kind);

  std::string_view text_;
  const dialect_source& find_kind_;
  std::optional<dialect> kind_;
  /// The code spans are found only when the first fix is offered.
  std::optional<std::vector<text_range>> code_;
};

}  // namespace urlward::extraction
