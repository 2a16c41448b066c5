// The C API: errors and URLs.
#include <urlward/normalize.hpp>
#include <urlward/unwrap.hpp>

#include "c/boundary.hpp"

using namespace urlward;
using namespace urlward::c;

namespace {

result<void> hand_over(result<url> parsed, urlward_url** out) {
  if (!parsed) return parsed.error();
  *out = new urlward_url{*std::move(parsed)};
  return {};
}

}  // namespace

const char* urlward_version() { return URLWARD_VERSION; }

const char* urlward_code_name(urlward_code code) {
  if (code == URLWARD_OK) return "ok";
  // Each name is a whole string literal, and so has its NUL.
  return name(code < 0 || code > UINT16_MAX ? errc{} : static_cast<errc>(code)).data();
}

urlward_text urlward_error_message(const urlward_error* error) {
  return lend(error == nullptr ? std::string_view{"out of memory"} : error->message);
}

urlward_span urlward_error_span(const urlward_error* error) {
  return error == nullptr ? urlward_span{} : urlward_span{error->span.start, error->span.end};
}

void urlward_error_free(urlward_error* error) { delete error; }

urlward_code urlward_parse(const char* text, size_t size, int32_t standard, urlward_url** url,
                           urlward_error** error) {
  return guarded(url, error, [&] {
    if (standard != URLWARD_WHATWG && standard != URLWARD_RFC3986)
      throw std::invalid_argument{"the standard is none of enum urlward_standard"};
    return hand_over(parse(read_text(text, size), static_cast<urlward::standard>(standard)), url);
  });
}

urlward_code urlward_resolve(const urlward_url* base, const char* text, size_t size,
                             urlward_url** url, urlward_error** error) {
  return guarded(url, error, [&] {
    const url_view from = required(base, "the base").value;
    return hand_over(parse(read_text(text, size), from.standard(), {.base = from}), url);
  });
}

urlward_code urlward_normalize(const urlward_url* url, int32_t level, urlward_url** normal,
                               urlward_error** error) {
  return guarded(normal, error, [&] {
    if (level < URLWARD_LEVEL_STANDARD || level > URLWARD_LEVEL_KEY)
      throw std::invalid_argument{"the level is none of enum urlward_level"};
    return hand_over(normalize(required(url, "the URL").value, static_cast<normal_level>(level)),
                     normal);
  });
}

urlward_code urlward_unwrap(const urlward_url* url, urlward_url** target, urlward_error** error) {
  return guarded(target, error,
                 [&] { return hand_over(unwrap(required(url, "the URL").value), target); });
}

urlward_text urlward_url_get(const urlward_url* url, int32_t part) {
  if (part == URLWARD_PART_HREF) return lend(url->value.href());
  if (part < URLWARD_PART_SCHEME || part > URLWARD_PART_FRAGMENT) return {};
  return lend(url->value.get(static_cast<url_part>(part - URLWARD_PART_SCHEME)));
}

void urlward_url_free(urlward_url* url) { delete url; }
