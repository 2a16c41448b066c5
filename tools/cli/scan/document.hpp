// A file, piece by piece, with the URLs and findings in each piece.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lint_settings.hpp"
#include "scan/dialect.hpp"
#include "scan/found_url.hpp"
#include "scan/suppressions.hpp"
#include "scan/syntax.hpp"

namespace urlward::cli {

class document {
 public:
  document(syntax kind, dialect for_fixes, const lint_setup& setup)
      : kind_(kind), dialect_(for_fixes), setup_(setup) {}

  /// The finder stands at or before the URL's start.
  using visitor =
      std::function<void(const found_url&, const std::vector<finding>&, position_finder&)>;

  /// Gives each URL of the next piece to `visit`, but a template only if it has findings.
  void read(const std::string& piece, bool more_follows, const visitor& visit);

 private:
  syntax kind_;
  dialect dialect_;
  const lint_setup& setup_;
  position next_{1, 1};
  suppressions excuses_;
};

}  // namespace urlward::cli
