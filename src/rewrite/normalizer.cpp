#include <urlward/normalizer.hpp>

#include <algorithm>
#include <array>

#include <urlward/tidy.hpp>

#include "lint/linter.hpp"
#include "rewrite/normalizer.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward {
namespace {

using detail::normalizer_options;
using detail::parse_assignment;
using text::usage_error;

void require_sound(const normalizer_options& options) {
  if (options.standard == standard::whatwg && (options.reference || options.zone_id))
    throw usage_error{"a relative reference or a zone identifier needs the standard rfc3986"};
  if (options.standard == standard::rfc3986 && options.rewriting.idna != idna_profile::uts46)
    throw usage_error{"an IDNA profile needs the standard whatwg"};
  if (!options.default_scheme) return;
  if (options.base || options.reference)
    throw usage_error{"a default scheme does not go with a base or with relative references"};
  if (options.default_scheme->empty() ||
      !tidy("example.com", {.default_scheme = *options.default_scheme}))
    throw usage_error{"the default scheme is a scheme without ':', such as https"};
}

struct option {
  std::string_view name;
  /// An option has one of these, as it is a switch or takes a value.
  void (*turn)(normalizer_options&, bool) = nullptr;
  void (*take)(normalizer_options&, const std::string&) = nullptr;
};

// clang-format off
constexpr auto options_by_name = std::to_array<option>({
    {"reference", [](auto& to, bool on) { to.reference = on; }},
    {"zone-id", [](auto& to, bool on) { to.zone_id = on; }},
    {"refang", [](auto& to, bool on) { to.refang = on; }},
    {"unwrap", [](auto& to, bool on) { to.rewriting.unwrap = on; }},
    {"strip-tracking", [](auto& to, bool on) { to.rewriting.strip_tracking = on; }},
    {"sort-query", [](auto& to, bool on) { to.rewriting.sort_query = on; }},
    {"hsts-upgrade", [](auto& to, bool on) { to.rewriting.hsts_upgrade = on; }},
    {"unicode", [](auto& to, bool on) { to.rewriting.print.unicode = on; }},
    {"defang", [](auto& to, bool on) { to.rewriting.print.defang = on; }},
    {"icann-only", [](auto& to, bool on) {
       to.rewriting.print.section = on ? suffix_list::icann : suffix_list::all; }},
    {"standard", nullptr, [](auto& to, auto& text) { to.standard = detail::standard_named(text); }},
    {"base", nullptr, [](auto& to, auto& text) { to.base = text; }},
    {"default-scheme", nullptr, [](auto& to, auto& text) { to.default_scheme = text; }},
    {"level", nullptr, [](auto& to, auto& text) { to.rewriting.level = detail::level_named(text); }},
    {"idna", nullptr, [](auto& to, auto& text) { to.rewriting.idna = detail::profile_named(text); }},
    {"get", nullptr, [](auto& to, auto& text) { to.rewriting.print.pattern = text; }},
    {"append-path", nullptr, [](auto& to, auto& text) { to.rewriting.append_path.push_back(text); }},
    {"drop-query", nullptr, [](auto& to, auto& text) { to.rewriting.drop_query.push_back(text); }},
    {"set", nullptr, [](auto& to, auto& text) {
       to.rewriting.set.push_back(parse_assignment("set", text)); }},
    {"set-query", nullptr, [](auto& to, auto& text) {
       to.rewriting.set_query.push_back(parse_assignment("set-query", text)); }},
    {"append-query", nullptr, [](auto& to, auto& text) {
       to.rewriting.append_query.push_back(parse_assignment("append-query", text)); }},
});
// clang-format on

normalizer_options read_options(const std::vector<std::string>& texts) {
  normalizer_options options;
  for (const std::string& each : texts) {
    const auto [name, value] = parse_assignment("an option", each);
    const auto* const known = std::ranges::find(options_by_name, name, &option::name);
    if (known == options_by_name.end())
      throw usage_error{"there is no option " + text::quote(name)};
    if (known->turn != nullptr) {
      if (value && value != "true" && value != "false")
        throw usage_error{"the option " + name + " is true or false"};
      known->turn(options, value != "false");
    } else {
      if (!value) throw usage_error{"the option " + name + " needs a value after '='"};
      known->take(options, *value);
    }
  }
  return options;
}

}  // namespace

namespace detail {

standard standard_named(std::string_view name) {
  if (name == "whatwg") return standard::whatwg;
  if (name == "rfc3986") return standard::rfc3986;
  throw usage_error{"the standard is 'whatwg' or 'rfc3986', not " + text::quote(name)};
}

text_normalizer::text_normalizer(const normalizer_options& options, const linter& checker)
    : standard_(options.standard),
      parsing_{.limits = compiled_linter::of(checker).limits(),
               .idna = options.rewriting.idna,
               .zone_id = options.zone_id},
      refang_(options.refang),
      default_scheme_(options.default_scheme.value_or("")),
      rewriter_(options.rewriting, checker) {
  require_sound(options);
  if (options.base) {
    result<url> base = parse(*options.base, standard_, parsing_);
    if (!base)
      throw usage_error{"the base is not a valid URL: " + base.error().message, errc::invalid_base};
    base_ = *std::move(base);
  }
  parsing_.reference = options.reference;
}

result<void> text_normalizer::append(std::string& out, std::string_view text,
                                     parser& reader) const {
  const bool has_web_scheme = text.starts_with("https://") || text.starts_with("http://");
  const bool is_tidy = !refang_ && (default_scheme_.empty() || has_web_scheme);
  // The parser refuses a text that is too long, which tidying would first copy.
  if (is_tidy || text.size() > parsing_.limits.url) return append_tidy(out, text, text, reader);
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
  if (!parsing_.reference) {
    const result<void> whole = require_scheme(text, base_.has_value());
    if (!whole) return whole.error();
  }
  parse_options with_base;
  if (base_) (with_base = parsing_).base = *base_;
  const result<url_view> parsed = reader.parse(text, base_ ? with_base : parsing_);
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
