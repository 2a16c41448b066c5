#include "rewrite/page_keys.hpp"

#include <algorithm>

#include "rewrite/lookup_keys.hpp"
#include "text/percent.hpp"
#include "text/swar.hpp"

namespace urlward::rewrite {
namespace {

using text::npos;

constexpr std::string_view id_mark = "{id}";
/// Git's short hashes have this many digits.
constexpr std::size_t shortest_hash = 7;

std::string_view host_and_port(const url_view& target) {
  const std::string_view host = target.host().value_or("");
  const std::optional<std::string_view> port = target.port();
  return {host.data(), host.size() + (port ? 1 + port->size() : 0)};
}

/// A single-page application keeps its path in the fragment.
std::string_view route_in_fragment(const url_view& target) {
  const std::string_view fragment = target.fragment().value_or("");
  return fragment.size() > 1 && text::is_one_of(fragment.front(), "/!") ? fragment : "";
}

/// Returns the extension as it is written. A name such as ".env" has none.
std::string_view extension_of(std::string_view path) {
  std::size_t start = path.size();
  while (start != 0 && text::alphanumerics.contains(path[start - 1])) --start;
  const bool has_name = start > 2 && path[start - 1] == '.' && path[start - 2] != '/';
  return has_name && path.starts_with('/') ? path.substr(start) : "";
}

bool starts_with_uuid(std::string_view rest) {
  constexpr std::string_view form = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  return !text::is_alphanumeric(text::byte_at(rest, form.size())) &&
         std::ranges::equal(form, rest.substr(0, form.size()), [](char wanted, char byte) {
           return wanted == 'x' ? text::is_hex(byte) : byte == '-';
         });
}

bool is_version(std::string_view word) {
  const std::size_t end = text::digits.skip(word, 1);
  return word.front() == 'v' && end > 1 && end <= 3 &&
         (end == word.size() || word.substr(end).starts_with("alpha") ||
          word.substr(end).starts_with("beta"));
}

void append_without_numbers(std::string& out, std::string_view word) {
  while (!word.empty()) {
    const std::size_t number = text::digits.find(word);
    out += word.substr(0, number);
    if (number != word.size()) out += id_mark;
    word.remove_prefix(text::digits.skip(word, number));
  }
}

void append_without_ids(std::string& out, std::string_view path) {
  // "mp3" and "mp4" are kinds of file.
  const std::string_view extension = extension_of(path);
  const bool keeps_extension = extension.size() < shortest_hash && text::letters.any_in(extension);
  const std::string_view rest =
      path.substr(0, path.size() - (keeps_extension ? extension.size() : 0));
  std::size_t done = 0;
  // Only a word with a digit can change.
  constexpr static text::byte_set stops = text::digits.with("%");
  for (std::size_t at = stops.find(rest), floor = 0; at < rest.size();
       at = stops.find(rest, floor = at)) {
    if (rest[at] == '%') {
      at += text::has_escape_at(rest, at) ? 3U : 1U;
      continue;
    }
    std::size_t start = at;
    while (start > floor && text::alphanumerics.contains(rest[start - 1])) --start;
    // The first groups of a UUID may have no digit.
    for (const std::size_t back : {0U, 9U, 14U}) {
      if (start >= done + back && text::byte_at(rest, start - back + 8) == '-' &&
          starts_with_uuid(rest.substr(start - back))) {
        out.append(rest.substr(done, start - back - done)) += id_mark;
        at = done = start - back + 36;
      }
    }
    if (done > start) continue;
    at = text::alphanumerics.skip(rest, at);
    const std::string_view word = rest.substr(start, at - start);
    // Two versions of an interface are not the same endpoint.
    if (is_version(word)) continue;
    out += rest.substr(done, start - done);
    if (word.size() >= shortest_hash && text::hex_digits.covers(word)) {
      out += id_mark;
    } else {
      append_without_numbers(out, word);
    }
    done = at;
  }
  out += path.substr(done);
}

/// A server that cannot set a cookie writes its session's ID into each link.
bool is_session_name(std::string_view name) {
  constexpr auto names = std::to_array<std::string_view>(
      {"cfid", "cftoken", "jsessionid", "oscsid", "phpsessid", "zenid"});
  return text::equals_ignoring_case(name.substr(0, 12), "aspsessionid") ||
         std::ranges::any_of(names, std::bind_front(text::equals_ignoring_case, name));
}

/// With a short value, the vaguer names are as often those of a story, a shop or a talk.
bool is_session_pair(std::string_view pair) {
  const std::string_view value = text::cut_after(pair, '=').value_or("");
  return is_session_name(pair) ||
         (value.size() >= 20 && text::is_listed(pair, " sessid session_id sessionid sid "));
}

std::string_view without_index_file(std::string_view path) {
  const std::string_view extension = extension_of(path);
  if (extension.empty()) return path;
  const std::size_t start = path.rfind('/') + 1;
  const std::string_view stem = path.substr(start, path.size() - extension.size() - 1 - start);
  const bool is_index =
      (text::equals_ignoring_case(stem, "index") || text::equals_ignoring_case(stem, "default")) &&
      text::is_listed(extension, " asp aspx cfm cgi htm html jsp php shtml ");
  return is_index ? path.substr(0, start) : path;
}

/// Returns the path without a session's ID, in `storage` if it had one.
std::string_view without_session(std::string_view path, std::string& storage) {
  if (!text::has_any<';', '('>(path)) return path;
  storage = path;
  for (std::size_t at = storage.find(';'); at != npos; at = storage.find(';', at)) {
    const std::size_t size = std::min(storage.find_first_of(";/", at + 1), storage.size()) - at;
    if (is_session_pair(std::string_view{storage}.substr(at + 1, size - 1))) {
      storage.erase(at, size);
    } else {
      at += size;
    }
  }
  drop_session_segments(storage);
  return storage;
}

}  // namespace

void append_shape(std::string& out, const url_view& target, url_draft& spare) {
  if (const std::optional<std::string_view> scheme = target.scheme())
    out.append(*scheme) += target.host() ? "://" : ":";
  out += host_and_port(target);
  std::string storage;
  append_without_ids(out, without_session(target.path(), storage));
  spare.start(target);
  spare.sort_pairs();
  std::optional<std::string_view> last;
  for (const std::string_view pair : text::split{spare.view().query().value_or(""), '&'}) {
    const std::string_view name = pair.substr(0, pair.find('='));
    if (pair.empty() || name == last) continue;
    (out += last ? '&' : '?') += name;
    last = name;
  }
  if (const std::string_view route = route_in_fragment(target); !route.empty())
    append_without_ids(out += '#', route.substr(0, route.find('?')));
}

void append_page(std::string& out, const url_view& target, url_draft& spare) {
  spare.start(target);
  spare.normalize(normal_level::key);
  const url_view& key = spare.view();
  const std::string_view scheme = key.scheme().value_or("http");
  if (scheme != "http" && scheme != "https") out.append(scheme) += key.host() ? "://" : ":";
  std::string_view site = host_and_port(key);
  if (site.starts_with("www.") && site.find('.', 4) != npos) site.remove_prefix(4);
  std::string storage;
  std::string_view path = without_index_file(without_session(key.path(), storage));
  if (path.ends_with('/')) path.remove_suffix(1);
  out.append(site) += path;
  char separator = '?';
  for (const std::string_view pair : text::split{key.query().value_or(""), '&'}) {
    if (pair.empty() || is_session_pair(pair)) continue;
    std::string_view between{&separator, 1};
    for (const std::string_view word : text::split{pair, '+'})
      out.append(std::exchange(between, "%20")) += word;
    separator = '&';
  }
  if (const std::string_view route = route_in_fragment(target); !route.empty())
    (out += '#') += route;
}

void append_extension(std::string& out, const url_view& target) {
  const std::string_view path = target.path();
  const std::size_t parameters = path.find(';') == npos ? npos : path.find(';', path.rfind('/'));
  text::append_lower(out, extension_of(path.substr(0, parameters)));
}

void append_query_names(std::string& out, const url_view& target) {
  std::string_view separator;
  for (const std::string_view pair : text::split{target.query().value_or(""), '&'}) {
    if (!pair.empty()) out.append(std::exchange(separator, "&")) += pair.substr(0, pair.find('='));
  }
}

}  // namespace urlward::rewrite
