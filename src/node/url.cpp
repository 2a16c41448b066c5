// Parsing, linting and normalising.
#include <urlward/normalizer.hpp>
#include <urlward/parser.hpp>

#include "node/addon.hpp"
#include "text/usage_error.hpp"

namespace urlward::node {
namespace {

std::optional<url> to_base(Napi::Value value, standard which) {
  const std::optional<std::string> text = to_optional_text(value, "base");
  if (!text) return std::nullopt;
  result<url> base = parse(*text, which);
  if (!base) {
    throw text::usage_error{"the base is not a valid URL: " + base.error().message,
                            errc::invalid_base};
  }
  return *std::move(base);
}

/// Returns the href, and writes where each part starts and ends into the array that is given. An
/// object would take ten times as long to make here as in JavaScript.
Napi::Value parse_url(const arguments& given) {
  const std::string text = to_text(given[0], "a URL");
  const standard which = given[2].ToBoolean() ? standard::rfc3986 : standard::whatwg;
  const std::optional<url> base = to_base(given[1], which);
  parser reader{which};
  const result<url_view> parsed =
      reader.parse(text, {.base = base ? std::optional<url_view>{*base} : std::nullopt});
  if (!parsed) raise(given.Env(), parsed.error(), text);
  std::int32_t* next = given[3].As<Napi::Int32Array>().Data();
  for (int part = 0; part <= static_cast<int>(url_part::fragment); ++part) {
    const std::optional<std::string_view> piece = parsed->get(static_cast<url_part>(part));
    const auto start =
        piece ? static_cast<std::int32_t>(piece->data() - parsed->href().data()) : -1;
    *next++ = start;
    *next++ = start + static_cast<std::int32_t>(piece.value_or("").size());
  }
  return parsed->href() == text ? given[0] : from_text(given.Env(), parsed->href());
}

Napi::Value new_linter(const arguments& given) {
  return to_handle(given.Env(), linter{to_config(given[0], given[1], false)});
}

Napi::Value lint_url(const arguments& given) {
  const auto& checker = from_handle<linter>(given[0]);
  const std::string text = to_text(given[1], "a URL");
  const std::optional<url> base = to_base(given[2], standard::whatwg);
  const std::vector<finding> findings = base ? checker.lint(text, *base) : checker.lint(text);
  return findings.empty() ? Napi::Value{} : from_findings(given.Env(), findings, text);
}

Napi::Value new_normalizer(const arguments& given) {
  return to_handle(given.Env(), normalizer{to_normalizer_flags(given[0])});
}

Napi::Value normalize_url(const arguments& given) {
  const std::string text = to_text(given[1], "a URL");
  const result<std::string> normal = from_handle<normalizer>(given[0]).normalize(text);
  if (!normal) raise(given.Env(), normal.error(), text);
  return *normal == text ? given[1] : from_text(given.Env(), *normal);
}

Napi::Value normalize_urls(const arguments& given) {
  const std::vector<std::string> texts = to_texts(given[1], "a URL");
  const std::vector<std::string_view> views{texts.begin(), texts.end()};
  Napi::Array all = Napi::Array::New(given.Env(), texts.size());
  std::uint32_t count = 0;
  for (const auto& each : from_handle<normalizer>(given[0]).normalize_many(views))
    all[count++] = from_text(given.Env(), each);
  return all;
}

}  // namespace

void bind_url(Napi::Object& exports) {
  define(exports, "parse", parse_url);
  define(exports, "newLinter", new_linter);
  define(exports, "lint", lint_url);
  define(exports, "newNormalizer", new_normalizer);
  define(exports, "normalize", normalize_url);
  define(exports, "normalizeMany", normalize_urls);
}

}  // namespace urlward::node
