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

text_normalizer::workspace text_normalizer::make_workspace(bool is_for_list) const {
  return {.reader = parser{reading_.standard},
          .base_reader = parser{reading_.standard},
          .seen = is_for_list && drops_repeats() ? std::make_unique<key_set>() : nullptr};
}

result<std::string> text_normalizer::normalize(std::string_view text) const {
  workspace space = make_workspace(false);
  std::string out;
  if (const result<bool> done = append(out, text, space); !done) return done.error();
  return out;
}

result<bool> text_normalizer::append(std::string& out, std::string_view text, workspace& space,
                                     std::string_view base) const {
  const bool has_web_scheme = text.starts_with("https://") || text.starts_with("http://");
  const std::string_view scheme =
      has_web_scheme || !base.empty() ? "" : std::string_view{default_scheme_};
  std::optional<url_view> chosen_base = reading_.base;
  if (!base.empty()) {
    const result<url_view> parsed = space.base_reader.parse(base, reading_.options_for_base());
    if (!parsed)
      return error{
          errc::invalid_base, {}, "the base is not a valid URL: " + parsed.error().message};
    chosen_base = *parsed;
  }
  // The parser refuses a text that is too long, which tidying would first copy.
  if ((!refang_ && scheme.empty()) || text.size() > reading_.options.limits.url)
    return append_tidy(out, text, text, space, chosen_base);
  const result<tidy_text> tidied =
      tidy(text, {refang_, base.empty() ? std::string_view{default_scheme_} : ""});
  if (!tidied) return tidied.error();
  result<bool> done = append_tidy(out, tidied->text(), text, space, chosen_base);
  if (done) return done;
  error failure = done.error();
  if (failure.span != byte_span{}) failure.span = tidied->locate(failure.span);
  return failure;
}

result<bool> text_normalizer::append_tidy(std::string& out, std::string_view text,
                                          std::string_view input, workspace& space,
                                          const std::optional<url_view>& base) const {
  // A parser would take the "localhost" of "localhost:3000" for a scheme.
  if (!reading_.options.reference) {
    const result<void> whole = require_scheme(text, base.has_value());
    if (!whole) return whole.error();
  }
  parse_options with_base;
  if (base) (with_base = reading_.options).base = base;
  const result<url_view> parsed = space.reader.parse(text, base ? with_base : reading_.options);
  if (!parsed) return parsed.error();
  const std::size_t start = out.size();
  result<bool> is_kept = rewriter_.append(out, *parsed, input, space.rewriting);
  if (!is_kept || !*is_kept || !space.seen ||
      space.seen->insert(
          rewriter_.key_of(std::string_view{out}.substr(start), input, space.rewriting)))
    return is_kept;
  out.resize(start);
  return false;
}

}  // namespace detail

normalizer::normalizer(const std::vector<std::string>& options, const linter& checker)
    : compiled_(std::make_shared<const detail::text_normalizer>(read_options(options), checker)) {}

result<std::string> normalizer::normalize(std::string_view text) const {
  return compiled_->normalize(text);
}

std::vector<std::optional<std::string>> normalizer::normalize_many(
    std::span<const std::string_view> texts, std::span<const std::string_view> bases) const {
  if (!bases.empty() && bases.size() != texts.size())
    throw std::invalid_argument{"there must be as many bases as URLs, or none"};
  detail::text_normalizer::workspace space = compiled_->make_workspace(true);
  std::vector<std::optional<std::string>> all(texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (!compiled_->append(all[i].emplace(), texts[i], space, bases.empty() ? "" : bases[i])
             .value_or(false))
      all[i].reset();
  }
  return all;
}

}  // namespace urlward
