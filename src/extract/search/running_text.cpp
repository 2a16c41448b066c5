// URLs that stand anywhere, and are known by their scheme.
#include "extract/search/defanged.hpp"
#include "url/scheme_use.hpp"

namespace urlward::extraction {
namespace {

/// Google's sign-in gives an app a scheme of about 70 characters.
constexpr std::size_t longest_dotted_scheme = 96;

/// Reads "http" or "https" with an escape such as "\u0070" for a letter.
std::string_view escaped_scheme_before(const search& in, std::size_t colon) {
  std::string scheme;
  for (std::size_t start = colon; start > in.done && scheme.size() < 5;) {
    const std::string_view escape = in.before(start, 6);
    const unit c =
        read_unit(escape.starts_with("\\u") ? escape : in.before(start, 1), {.strings = true});
    start -= c.size;
    scheme.insert(0, 1, is_letter(c.value) ? static_cast<char>(c.value) : '?');
    if (is_listed(scheme, " http https ") && start >= in.done)
      return in.text.substr(start, colon - start);
  }
  return {};
}

/// Apps name their schemes like "com.example.app". But a sentence may also end just before a URL.
std::string_view with_dotted_start(const search& in, std::string_view word, std::size_t colon) {
  std::string_view whole =
      in.word_before(colon, [](char c) { return scheme_bytes.contains(c); }, longest_dotted_scheme);
  if (const std::size_t dots = whole.rfind(".."); dots != npos) whole.remove_prefix(dots + 2);
  const std::size_t start = colon - whole.size();
  const bool is_reversed_name = is_listed(whole.substr(0, whole.find('.')), " com net org ");
  const bool stands_alone = is_connecting_scheme(word) || is_listed(word, " file ");
  const bool is_escaped = is_one_of(byte_at(in.text, start - 1), "\\%$");
  return is_lower(byte_at(whole, 0)) && !is_escaped && !is_web_scheme(word) &&
                 (is_reversed_name || !stands_alone)
             ? whole
             : word;
}

/// Returns the scheme without a word or an escape that runs into it, as in "\nhttps:" and
/// "see-https:".
std::string_view scheme_before(const search& in, std::size_t colon) {
  std::string_view word = in.word_before(colon, is_scheme_byte<char>, longest_dotted_scheme);
  if (word == "https" || word == "http") return word;
  const char before = byte_at(in.text, colon - word.size() - 1);
  if (!is_one_of(before, "\\%$") && is_mistyped_scheme(word)) return word;
  const std::string lower = lowered(word);
  for (const std::string_view known : {"https", "http"}) {
    if (lower.ends_with(known) && byte_at(word, word.size() - known.size() - 1) != '+')
      return word.substr(word.size() - known.size());
  }
  if (is_one_of(before, "%$")) return {};
  if (before == '.') word = with_dotted_start(in, word, colon);
  if (word.find('.') != npos) return word;
  word = word.substr(word.size() - std::min(word.size(), longest_scheme));
  if (before == '\\' && word.starts_with("u00")) return escaped_scheme_before(in, colon);
  if (before == '\\' && word.size() > 2) word.remove_prefix(1);
  return word.substr(skip_while(word, 0, [](char c) { return !is_letter(c); }));
}

bool is_argument(const search& in, std::size_t start) {
  const std::string_view line = in.line_before(start);
  if (in.place.format->has_commands) return line.find('#') == npos;
  return line.find("curl ") != npos || line.find("wget ") != npos;
}

escapes escapes_of(const search& in, std::size_t start, std::size_t colon, char closer) {
  const std::string_view rest = in.text.substr(colon, 1024);
  const bool nested = rest.starts_with(R"(:\\/\\/)") || rest.starts_with(R"(:\\\/\\\/)");
  // Escapes in the URL itself show that it is in a string, as in a page's script or in JSON in a
  // log.
  const bool shows_escapes =
      nested || rest.starts_with('\\') || rest.starts_with(":\\/") || rest.starts_with(":\\u") ||
      in.text.substr(start, colon - std::min(start, colon)).find('\\') != npos;
  escapes known = in.place.known;
  const bool has_commands = in.place.format->has_commands;
  known.strings = known.strings || shows_escapes || (is_one_of(closer, "\"'") && !has_commands);
  known.punctuation = known.punctuation || known.strings || in.options.refang;
  known.nested = nested;
  known.continuations = true;
  known.joins = known.joins || (!has_commands && has_joined_host(rest));
  // If "\u002f@" is no escape after all, the host is what follows it.
  const std::string_view authority =
      rest.substr(0, skip_while(rest, 3, [](char c) { return !is_one_of(c, "/\"' \n"); }));
  const std::size_t at_sign = authority.find('@');
  if (!shows_escapes && at_sign != npos && authority.find('\\') < at_sign)
    known.strings = known.punctuation = false;
  return known;
}

std::optional<url_match> url_with_slashes(search& in, std::size_t colon) {
  const std::string_view scheme = scheme_before(in, colon);
  if (scheme.size() < 2) return std::nullopt;
  const std::size_t start = colon - scheme.size();
  const surroundings around = surroundings_of(in, start, colon);
  std::string head;
  for (std::size_t at = colon; head.size() < 3;) {
    const unit c = read_unit(in.text.substr(at), around.known);
    head += c.value < 0x80 ? static_cast<char>(c.value) : '?';
    at += c.size;
  }
  // Browsers take any slashes, or one, after a web scheme.
  const bool is_sloppy = head != "://";
  if (is_sloppy && (head[0] != ':' || !is_one_of(head[1], "/\\") || !is_web_scheme(scheme)))
    return std::nullopt;
  // This is the end of a regular expression, as in "/^https:/.test(url)".
  if (is_sloppy && (head == ":/." || in.before(start, 2) == "/^")) return std::nullopt;
  std::optional<url_match> url = in.read(start, around);
  if (!url) return url;
  const bool names_host = url->text.find('.') < url->authority_end && url->placeholders.empty();
  return is_sloppy && !names_host ? std::nullopt : std::move(url);
}

/// Reads the "//host" of "{scheme}://host", "%s://host" or "$SCHEME://host".
std::optional<url_match> url_after_placeholder(search& in, std::size_t colon) {
  const std::string_view word =
      in.word_before(colon, [](char c) { return is_letter(c) || c == '_'; });
  const char before = byte_at(in.text, colon - word.size() - 1);
  if (!in.text.substr(colon).starts_with("://") || !is_one_of(before, word.empty() ? "}" : "$%"))
    return std::nullopt;
  std::optional<url_match> url = in.read(colon + 1, surroundings_of(in, colon + 1, colon));
  if (url) url->needs = evidence::deception;
  return url;
}

std::optional<url_match> mail_url(search& in, std::size_t colon) {
  const std::string_view scheme = in.word_before(colon, is_scheme_byte<char>);
  if (!is_listed(scheme, " mailto ")) return std::nullopt;
  const std::size_t start = colon - scheme.size();
  std::optional<url_match> url = in.read(start, surroundings_of(in, start, colon));
  return url && contains_any(url->text, {"@", "%40"}) ? std::move(url) : std::nullopt;
}

/// A "javascript:" or "data:" counts only if a script or a page follows it.
std::optional<url_match> url_with_content(search& in, std::size_t colon) {
  const std::string_view rest = in.text.substr(colon + 1, 64);
  const std::size_t name_end =
      skip_while(rest, 0, [](char c) { return is_alphanumeric(c) || is_one_of(c, "._$"); });
  const bool is_call = name_end > 0 && byte_at(rest, name_end) == '(';
  const bool is_page = rest.starts_with("text/html") && is_one_of(byte_at(rest, 9), ",;");
  if (!is_call && !is_page) return std::nullopt;
  const std::string_view scheme = in.word_before(colon, is_scheme_byte<char>);
  if (!is_listed(scheme, is_call ? " javascript vbscript " : " data ")) return std::nullopt;
  return in.read(colon - scheme.size(), surroundings_of(in, colon - scheme.size(), colon));
}

std::optional<url_match> url_at_colon(search& in, std::size_t colon) {
  const char before = byte_at(in.text, colon - 1);
  const std::string_view rest = in.text.substr(colon);
  if (rest.front() == ':' && (before == '[' || is_one_of(byte_at(rest, 1), "/\\"))) {
    if (const std::optional<std::size_t> start = find_defanged_start(in, colon))
      return in.read(*start, surroundings_of(in, *start, colon));
  }
  if (before == '}') return url_after_placeholder(in, colon);
  if (!is_alphanumeric(before)) return std::nullopt;
  if (rest.front() != ':') {
    const bool is_colon =
        read_unit(rest, {.entities = true, .strings = true, .punctuation = true}).value == ':';
    return is_colon ? url_with_slashes(in, colon) : std::nullopt;
  }
  if (is_one_of(byte_at(rest, 1), "/\\&")) {
    std::optional<url_match> url = url_with_slashes(in, colon);
    return url || in.done > colon ? std::move(url) : url_after_placeholder(in, colon);
  }
  if (is_one_of(before, "oO")) return mail_url(in, colon);
  return is_one_of(before, "taTA") ? url_with_content(in, colon) : std::nullopt;
}

}  // namespace

char closer_before(const search& in, std::size_t start) {
  constexpr std::string_view openers = "\"'`<([{,|";
  constexpr std::string_view closers = "\"'`>)]},|";
  const std::size_t index = openers.find(byte_at(in.text, start - 1));
  return index == npos ? '\0' : closers[index];
}

surroundings surroundings_of(const search& in, std::size_t start, std::size_t colon) {
  const region& place = in.place;
  const bool is_whole_value =
      place.is_value && start == skip_while(in.text, place.start, is_space<char>);
  surroundings around{.place = &place, .closer = is_whole_value ? '"' : closer_before(in, start)};
  around.known = escapes_of(in, start, colon, is_whole_value ? '\0' : around.closer);
  around.known.were_undone = place.is_value;
  around.is_word = is_argument(in, start);
  around.known.quotes = around.is_word && !place.known.strings;
  if (is_one_of(around.closer, "\"'`>")) {
    const std::string_view rest = in.text.substr(start, 2048);
    const std::size_t end =
        skip_while(rest, 0, [&](char c) { return c != around.closer && !is_space(c); });
    around.is_word |= byte_at(rest, end) == around.closer || start + end == place.end;
  }
  // In sed's "s@old@new@", the "@" starts no host.
  const std::string_view line = place.format->is_shell ? in.line_before(start) : "";
  const std::string_view word = line.substr(line.find_last_of(" \t'\"") + 1);
  if (word.ends_with("s@") || (word.starts_with("s@") && word.ends_with('@'))) around.closer = '@';
  return around;
}

void read_at_colon(search& in, std::size_t colon) { in.report(url_at_colon(in, colon)); }

}  // namespace urlward::extraction
