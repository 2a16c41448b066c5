// What becomes of a URL in running text, as far as its line tells more than its region.
#pragma once

#include "extract/search/url_match.hpp"

namespace urlward::extraction {

struct file_facts {
  /// This is the path within the project.
  std::string_view path;
  const file_kind* format;
  /// This is the piece of the file that is being read.
  std::string_view text{};
};

/// Whether a tool would fetch the URL, where a person would only read it or open it in a browser.
bool is_fetched(const url_match& url, const file_facts& file);

/// Whether it names a namespace, a schema or a document type.
bool is_identifier(const url_match& url);

}  // namespace urlward::extraction
