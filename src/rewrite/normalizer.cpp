#include <urlward/normalizer.hpp>

#include <algorithm>

#include <urlward/tidy.hpp>

#include "lint/linter.hpp"
#include "rewrite/normalizer.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward {
namespace {

detail::normalizer_options read_options(const std::vector<std::string>& texts) {
  detail::normalizer_options options;
  text::set_options(options.table(), texts);
  return options;
}

}  // namespace

namespace detail {

std::vector<text::option> normalizer_options::table() {
  std::vector<text::option> rows = rewriting.table();
  std::ranges::copy(reading.table(), std::back_inserter(rows));
  rows.push_back({"--refang", "", "", &refang});
  rows.push_back({"--default-scheme", "SCHEME", "", &reading.default_scheme});
  return rows;
}

void check_default_scheme(const std::optional<std::string>& scheme, std::string_view shown) {
  if (scheme && (scheme->empty() || !tidy("example.com", {.default_scheme = *scheme})))
    throw text::usage_error{text::concat(shown, " takes a scheme without ':', such as https")};
}

text_normalizer::text_normalizer(const normalizer_options& options, const linter& checker)
    : reading_(options.reading, compiled_linter::of(checker).limits()),
      refang_(options.refang),
      default_scheme_(options.reading.default_scheme.value_or("")),
      rewriter_(options.rewriting, options.reading, checker) {
  check_default_scheme(options.reading.default_scheme, "default_scheme");
}

result<void> text_normalizer::append(std::string& out, std::string_view text,
                                     parser& reader) const {
  const bool has_web_scheme = text.starts_with("https://") || text.starts_with("http://");
  const bool is_tidy = !refang_ && (default_scheme_.empty() || has_web_scheme);
  // The parser refuses a text that is too long, which tidying would first copy.
  if (is_tidy || text.size() > reading_.options.limits.url)
    return append_tidy(out, text, text, reader);
  const result<tidy_text> tidied = tidy(text, {refang_, default_scheme_});
  if (!tidied) return tidied.error();
  const result<void> done = append_tidy(out, tidied->text(), text, reader);
  if (done) return {};
  error failure = done.error();
  if (failure.span != byte_span{}) failure.span = tidied->locate(failure.span);
  return failure;
}

result<void> text_normalizer::append_tidy(std::string& out, std::string_view text,
                                          std::string_view input, parser& reader) const {
  // A parser would take the "localhost" of "localhost:3000" for a scheme.
  if (!reading_.options.reference) {
    const result<void> whole = require_scheme(text, reading_.base.has_value());
    if (!whole) return whole.error();
  }
  parse_options with_base;
  if (reading_.base) (with_base = reading_.options).base = *reading_.base;
  const result<url_view> parsed = reader.parse(text, reading_.base ? with_base : reading_.options);
  if (!parsed) return parsed.error();
  return rewriter_.append(out, *parsed, input);
}

}  // namespace detail

normalizer::normalizer(const std::vector<std::string>& options, const linter& checker)
    : compiled_(std::make_shared<const detail::text_normalizer>(read_options(options), checker)) {}

result<std::string> normalizer::normalize(std::string_view text) const {
  parser reader = compiled_->make_parser();
  std::string out;
  if (const result<void> done = compiled_->append(out, text, reader); !done) return done.error();
  return out;
}

}  // namespace urlward
