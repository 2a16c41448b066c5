#include <urlward/explain.hpp>

#include <algorithm>
#include <map>

#include <urlward/lint.hpp>

#include "idna/mapping.hpp"
#include "idna/profiles.hpp"
#include "lint/context.hpp"
#include "lint/queries.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"
#include "url/input.hpp"
#include "url/parts.hpp"
#include "url/whatwg/components.hpp"

namespace urlward {
namespace {

constexpr std::size_t most_characters = 100;

std::vector<written_part> find_parts(const lint::context& url) {
  std::vector<written_part> parts;
  for (const url_part part : all_parts) {
    if (const std::optional<std::string_view> written = url.written(part)) {
      parts.push_back({part, text::span_of(*written, url.text())});
    }
  }
  return parts;
}

/// The character that the escapes at the front of `text` spell, with those escapes as its bytes.
text::character first_escaped_character(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; decoded.size() < 4 && text::has_escape_at(text, at); at += 3) {
    decoded += text::escaped_byte(text, at);
  }
  const text::character first = text::first_character(decoded);
  return {first.value, text.substr(0, 3 * first.bytes.size()), first.valid};
}

std::optional<std::string> fate_in_host(char32_t c) {
  std::string mapped = idna::map(text::to_utf8(c));
  const bool disallowed = text::to_utf32(mapped).find(text::replacement_character) != text::npos;
  if (disallowed || idna::forbidden_in_domain.any_in(mapped)) return std::nullopt;
  return mapped;
}

class character_finder {
 public:
  character_finder(const lint::context& url, const std::vector<written_part>& parts)
      : url_(url), parts_(parts), trimmed_(text::trim(url.text(), text::c0_controls_and_space)) {}

  [[nodiscard]] std::vector<odd_character> find() const {
    constexpr static text::byte_set plain = text::printable_ascii.without(" \\");
    std::vector<odd_character> found;
    std::map<std::optional<url_part>, std::size_t> counts;
    for (std::string_view rest = url_.text(); !rest.empty();) {
      const std::optional<url_part> part = part_at(text::span_of(rest, url_.text()).start);
      const bool escaped = part == url_part::host && text::has_escape_at(rest, 0);
      const text::character c =
          escaped ? first_escaped_character(rest) : text::first_character(rest);
      if ((escaped || !plain.contains(rest.front())) && ++counts[part] <= most_characters) {
        found.push_back({c.value, text::unicode_name(c.value), text::span_of(c.bytes, url_.text()),
                         part, c.valid ? fate_of(c, part) : std::nullopt});
      }
      rest.remove_prefix(c.bytes.size());
    }
    return found;
  }

 private:
  [[nodiscard]] std::optional<url_part> part_at(std::uint32_t offset) const {
    const auto found = std::ranges::find_if(parts_, [&](const written_part& each) {
      return each.span.start <= offset && offset < each.span.end;
    });
    return found == parts_.end() ? std::nullopt : std::optional{found->part};
  }

  [[nodiscard]] std::optional<std::string> fate_of(const text::character& c,
                                                   std::optional<url_part> part) const {
    if (!text::lies_within(c.bytes, trimmed_) || whatwg::tab_or_newline.covers(c.bytes)) return "";
    if (part == url_part::host) return fate_in_host(c.value);
    if (part == url_part::port) return std::nullopt;
    const bool in_userinfo = part == url_part::username || part == url_part::password;
    if (c.value == '\\' && !in_userinfo) return is_slash(part) ? "/" : "\\";
    const std::optional<url_view>& reading = url_.url();
    if (c.value == ' ' && part == url_part::path && reading && whatwg::has_opaque_path(*reading)) {
      return " ";
    }
    std::string escapes;
    text::append_percent_encoded(escapes, c.bytes, whatwg::userinfo_set);
    return escapes;
  }

  [[nodiscard]] bool is_slash(std::optional<url_part> part) const {
    return url_.is_special() && part != url_part::query && part != url_part::fragment;
  }

  const lint::context& url_;
  const std::vector<written_part>& parts_;
  std::string_view trimmed_;
};

}  // namespace

explanation explain(std::string_view text, const parse_options& options) {
  const parse_options used{.base = options.base, .limits = options.limits};
  if (check_request(text, standard::whatwg, used)) return {};
  const lint::lint_data none{{{}, false}};
  const lint::context url{text, used, none};
  explanation told;
  told.parts = find_parts(url);
  told.characters = character_finder{url, told.parts}.find();
  const std::optional<url_view>& reading = url.url();
  if (const std::optional<lint::host_view>& host = url.host(); host && reading) {
    told.host = host->ascii;
    told.port = url.port();
    if (is_portable(reading->href())) told.portable = reading->href();
  }
  return told;
}

std::vector<finding> detail::validate(std::string_view text, std::optional<url_view> base) {
  std::vector<error> errors;
  const result<url> parsed =
      parse(text, standard::whatwg, {.base = base, .validation_errors = &errors});
  if (!parsed) errors.push_back(parsed.error());
  std::vector<finding> findings;
  findings.reserve(errors.size());
  for (error& each : errors) {
    findings.push_back({std::string{name(each.code)},
                        each.fatal ? severity::error : severity::warning, each.span,
                        std::move(each.message)});
  }
  return findings;
}

}  // namespace urlward
