// Fields that tell which URLs of a crawl are alike. None of them is a URL to fetch.
#pragma once

#include <string>

#include "url/draft.hpp"

namespace urlward::rewrite {

// Each appends to `out`. A `spare` draft is used for the work.

/// Appends a text such as "https://example.com/item/{id}?page&q".
void append_shape(std::string& out, const url_view& target, url_draft& spare);

/// Appends a text such as "example.com/docs?q=a%20b".
void append_page(std::string& out, const url_view& target, url_draft& spare);

/// Appends the extension of the path's last segment, in lower case and without its dot.
void append_extension(std::string& out, const url_view& target);

void append_query_names(std::string& out, const url_view& target);

}  // namespace urlward::rewrite
