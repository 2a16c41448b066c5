// What `scan` does with one file.
#pragma once

#include "files/baseline.hpp"
#include "files/converters.hpp"
#include "files/fixer.hpp"
#include "files/walker.hpp"
#include "output/report.hpp"

namespace urlward::cli {

/// The threads share this.
struct scan_state {
  limits bounds;
  report shown;
  fixer fixes;
  skipped_files skipped;
  baseline accepted;
  detail::scan_options options;
  bool reports_unused_suppressions = false;
  converters programs;
};

status scan_one_file(scan_state& state, const file_job& job, output& to);

}  // namespace urlward::cli
