// Tells the passwords of manuals, templates and tests from real ones.
#pragma once

#include "extract/search/url_match.hpp"
#include "lint/context.hpp"

namespace urlward::extraction {

/// Whether what stands in the place of a secret is none.
bool is_no_secret(const url_match& url, byte_span span, const lint::context& parsed);

/// What a URL stands in its file for.
enum class purpose : std::uint8_t { use, explanation, test };

/// Whether the secret is one, but only an example.
bool is_sample_password(const lint::context& url, std::string_view secret, purpose where);

}  // namespace urlward::extraction
