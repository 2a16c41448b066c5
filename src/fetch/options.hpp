// What a caller asks of one transfer. Nothing here needs libcurl.
#pragma once

#include <urlward/fetch.hpp>

#include "text/option.hpp"

namespace urlward::fetch {

/// Returns the one table of a request's options, bound to this request. Its URL, headers and body
/// are no options, since each front end has its own natural form for them.
std::vector<text::option> options_of(request& to);

/// Refers to the arguments of one call of `client::fetch`.
struct arguments {
  const urlward::request& request;
  const fetch_handlers& handlers;

  [[nodiscard]] bool has_body() const {
    return request.body || request.body_file || !request.form.empty();
  }
};

/// Returns the version of the libcurl that is loaded.
std::string libcurl_version();

}  // namespace urlward::fetch
