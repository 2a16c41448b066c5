// Edits of the scheme, the authority and the path, and of whole parts. The URL is put together
// around the new part and parsed again, and must then have every other part as before.
#include <urlward/edit.hpp>

#include <urlward/idna.hpp>

#include "text/percent.hpp"
#include "url/parts.hpp"
#include "url/rfc3986/grammar.hpp"
#include "url/whatwg/components.hpp"
#include "url/whatwg/path.hpp"

namespace urlward {
namespace {

error refusal(std::string message) { return {errc::edit_refused, {}, std::move(message)}; }

/// Encodes what cannot stand in the part. Escapes stay, and a stray "%" becomes one.
std::string encode_around_escapes(std::string_view value, const text::byte_set& encoded) {
  const text::byte_set with_percent = encoded.with("%");
  std::string out;
  for (std::size_t at = text::find_escape(value); at != text::npos; at = text::find_escape(value)) {
    text::append_percent_encoded(out, value.substr(0, at), with_percent);
    out += value.substr(at, 3);
    value.remove_prefix(at + 3);
  }
  text::append_percent_encoded(out, value, with_percent);
  return out;
}

result<std::string> encode_host(std::string_view value, standard which) {
  constexpr static text::byte_set delimiters = text::c0_controls_and_space.with("/\\?#@");
  if (delimiters.any_in(value) || whatwg::find_port_colon(value) != text::npos) {
    return refusal("a host has no port, user name, path or spaces; an IPv6 address needs brackets");
  }
  if (which == standard::whatwg || text::is_ascii(value)) return std::string{value};
  const result<std::string> ascii = domain_to_ascii(value);
  return ascii ? ascii : refusal(ascii.error().message);
}

result<std::string> encode_path(std::string_view value, const url_view& target) {
  const bool strict = target.standard() == standard::rfc3986;
  std::string path =
      encode_around_escapes(value, strict ? ~rfc3986::path_bytes : whatwg::path_set.with("\\"));
  const bool rooted = target.host() || target.path().starts_with('/');
  if (rooted && !path.empty() && !path.starts_with('/')) path.insert(0, "/");
  return path;
}

result<std::string> encode(url_part part, std::string_view value, const url_view& target) {
  const bool strict = target.standard() == standard::rfc3986;
  std::string out;
  switch (part) {
    case url_part::scheme:
      if (leading_scheme(text::concat(value, ":")) == value) return std::string{value};
      return refusal("a URL needs a scheme: a letter, then letters, digits, '+', '-' or '.'");
    case url_part::username:
    case url_part::password:
      text::append_percent_encoded(out, value, ~rfc3986::unreserved);
      return out;
    case url_part::host: return encode_host(value, target.standard());
    case url_part::port:
      if (text::digits.covers(value)) return std::string{value};
      return refusal("a port is a decimal number");
    case url_part::path: return encode_path(value, target);
    case url_part::query:
      return encode_around_escapes(value, strict ? ~rfc3986::query_bytes : whatwg::query_set);
    case url_part::fragment:
      return encode_around_escapes(value, strict ? ~rfc3986::query_bytes : whatwg::fragment_set);
  }
  return out;
}

/// Says why the parts cannot form one URL, if they cannot.
std::optional<std::string_view> find_conflict(const url_parts& parts, standard which) {
  const scheme_type type = type_of(text::lowered(parts.scheme.value_or("")));
  const bool has_host = !parts.host.value_or("").empty();
  if (which == standard::whatwg && is_network(type) && !has_host)
    return "a URL of this scheme needs a host";
  if (parts.host && !parts.path.empty() && !parts.path.starts_with('/')) {
    return "a URL whose path does not start with '/' has no host";
  }
  if (!parts.username && !parts.password && !parts.port) return std::nullopt;
  if (which == standard::whatwg && type == scheme_type::file)
    return "a file URL has no user information or port";
  if (!has_host && (which == standard::whatwg || !parts.host))
    return "user information and a port need a host";
  return std::nullopt;
}

/// A new scheme brings its own default port, and its own way to write a host and an empty path.
bool is_kept(url_part part, const url_view& before, const url_view& after, bool new_scheme) {
  const url_parts::part old_value = before.get(part);
  const url_parts::part new_value = after.get(part);
  if (old_value == new_value || !new_scheme) return old_value == new_value;
  if (part == url_part::port) return !new_value;
  if (part == url_part::path && old_value == "") return true;
  const auto plain = [](url_parts::part value) {
    return text::lowered(text::percent_decode(value.value_or("")));
  };
  return plain(old_value) == plain(new_value);
}

result<url> replace(const url_view& target, url_part part, std::string_view encoded) {
  url_parts parts = parts_of(target);
  const url_parts::part value = encoded.empty() ? url_parts::part{} : encoded;
  switch (part) {
    case url_part::scheme: parts.scheme = value; break;
    case url_part::username: parts.username = value; break;
    case url_part::password: parts.password = value; break;
    case url_part::host: parts.host = value; break;
    case url_part::port: parts.port = value; break;
    case url_part::path: parts.path = encoded; break;
    case url_part::query: parts.query = value; break;
    case url_part::fragment: parts.fragment = value; break;
  }
  if (parts.username == "" && !parts.password && part == url_part::password) parts.username.reset();
  if (const auto conflict = find_conflict(parts, target.standard()))
    return refusal(std::string{*conflict});
  result<url> edited = rebuild(parts, target.standard());
  if (!edited) return refusal(edited.error().message);
  for (const url_part other : all_parts) {
    // A password needs a user name before it, if only an empty one.
    const bool is_edited =
        other == part || (other == url_part::username && part == url_part::password);
    if (!is_edited && !is_kept(other, target, *edited, part == url_part::scheme)) {
      return refusal(text::concat("that would also change the ", name(other)));
    }
  }
  return edited;
}

}  // namespace

result<url> set_part(const url_view& target, url_part part, std::string_view value) {
  const result<std::string> encoded = encode(part, value, target);
  return encoded ? replace(target, part, *encoded) : encoded.error();
}

result<url> append_path(const url_view& target, std::string_view segment) {
  if (segment == "." || segment == "..") return refusal("a dot segment would not add to the path");
  if (target.scheme() && whatwg::has_opaque_path(target))
    return refusal("this URL's path has no segments");
  if (segment.empty() && target.path().ends_with('/'))
    return refusal("the path ends with '/' already");
  std::string path{target.path()};
  if (!path.ends_with('/') && (!path.empty() || target.host())) path += '/';
  // Some servers take ";" for the start of parameters, as in "..;".
  text::append_percent_encoded(path, segment, ~rfc3986::path_bytes.without("/;"));
  return replace(target, url_part::path, path);
}

}  // namespace urlward
