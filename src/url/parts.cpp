#include "url/parts.hpp"

#include "url/input.hpp"

namespace urlward {
namespace {

void append_part(std::string& out, std::string_view delimiter, const url_parts::part& part) {
  if (part) out.append(delimiter).append(*part);
}

}  // namespace

url_parts parts_of(const url_view& url) {
  return {url.scheme(),
          url.username(),
          url.password(),
          url.host(),
          url.host_kind().value_or(host_kind::empty),
          url.port(),
          url.path(),
          url.query(),
          url.fragment()};
}

detail::layout assemble(const url_parts& parts, standard which, std::string& out) {
  detail::layout layout{.standard = which};
  out = parts.scheme.value_or("");
  layout.scheme_end = offset(out);
  if (parts.scheme) out += ':';
  if (parts.host) {
    out += "//";
    append_part(out, "", parts.username);
    layout.username_end = offset(out);
    append_part(out, ":", parts.password);
    if (parts.username || parts.password) out += '@';
    layout.host_start = offset(out);
    out += *parts.host;
    layout.host_end = offset(out);
    layout.host_kind = parts.kind;
    append_part(out, ":", parts.port);
  }
  layout.path_start = offset(out);
  if (!parts.host && parts.path.starts_with("//")) {
    // Without "/." the path would be read back as an authority. Only the URL Standard keeps the dot
    // out of the path; to RFC 3986 it is a segment like any other.
    out += "/.";
    if (which == standard::whatwg) layout.path_start = offset(out);
  }
  out += parts.path;
  layout.path_end = offset(out);
  append_part(out, "?", parts.query);
  layout.query_end = offset(out);
  append_part(out, "#", parts.fragment);
  return layout;
}

result<url> rebuild(const url_parts& parts, standard which) {
  std::string text;
  assemble(parts, which, text);
  return parse(text, which, {.limits = {.url = longest_input}, .reference = true, .zone_id = true});
}

}  // namespace urlward
