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
  /// Rust keeps a module's tests at the end of its file, from this offset on.
  std::size_t tests_start = npos;
};

/// Returns the end of the line that stands before the offset.
std::string_view line_up_to(std::string_view text, std::size_t at);

/// Whether a command in the URL's line takes it as an argument.
bool is_argument_of_command(const url_match& url, const file_facts& file);

/// Whether the URL has no TLS, and what it leads to is run or installed (downloads.cpp).
bool loads_code_in_clear(const url_match& url, const file_facts& file);

/// Whether a tool would fetch the URL, where a person would only read it or open it in a browser.
bool is_fetched(const url_match& url, const file_facts& file);

/// Whether it names a namespace, a schema or a document type.
bool is_identifier(const url_match& url);

}  // namespace urlward::extraction
