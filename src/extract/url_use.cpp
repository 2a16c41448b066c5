#include "extract/url_use.hpp"

#include "extract/paths.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

/// No more of the text before a URL is looked at, so that the total time stays linear.
std::string_view text_before(std::string_view text, std::size_t at) {
  return text.substr(0, at).substr(at - std::min<std::size_t>(at, 512));
}

/// Whether the line ends in a command that takes a URL, and does not only speak of one.
bool ends_in_command(std::string_view line) {
  enum class state : std::uint8_t { outside, needs_verb, ready, takes_anything } now{};
  for (std::string_view word : split{line, ' '}) {
    word.remove_prefix(word.find_last_of("`\"'(>!\t") + 1);
    if (word.empty()) continue;
    // A program's name with a capital starts a sentence about it.
    if (is_listed(word, lower_case.covers(word) ? " curl wget iwr irm "
                                                : " invoke-webrequest invoke-restmethod aria2c ")) {
      now = state::ready;
    } else if (is_listed(word, " git svn hg pip pip3 npm yarn gem helm kubectl rpm yum dnf ")) {
      now = state::needs_verb;
    } else if (now == state::outside || now == state::takes_anything) {
      continue;
    } else if (word.starts_with('-') || is_listed(word, " add set-url ")) {
      now = word.size() > 1 ? state::takes_anything : state::outside;
    } else {
      const bool is_verb = is_listed(
          word, " apply checkout clone co create fetch install pull push remote repo submodule ");
      now = is_verb ? state::ready : state::outside;
    }
  }
  return now == state::ready || now == state::takes_anything;
}

/// Whether the words before the URL, in its string or on its line, are those of a sentence.
bool ends_in_sentence(std::string_view line) {
  line.remove_prefix(line.find_last_of("\"`=>") + 1);
  if (line.ends_with('\'')) return false;
  if (!is_ascii(line.substr(line.size() - std::min<std::size_t>(line.size(), 4)))) return true;
  bool has_word = false;
  for (const std::string_view word : split{line, ' '}) {
    has_word =
        has_word || is_listed(trim(word, byte_set{"':,.("}),
                              " see visit please by the of at is are more details information ");
  }
  return has_word;
}

/// Whether the URL is the value of a setting that is only shown to people.
bool follows_key_for_people(std::string_view line) {
  // The value may be a sentence in quotes.
  if (std::ranges::count(line, '"') % 2 != 0) line = line.substr(0, line.rfind('"'));
  line = line.substr(0, line.find_last_not_of(" \t\"':=>") + 1);
  const std::size_t key = line.find_last_of(" \t\"'<.{,@") + 1;
  return is_listed(
      line.substr(key),
      " home homepage home_page website bugs documentation description html_url id profile href ");
}

/// Whether a program only looks for the URL in another text.
bool is_compared(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \"'(") + 1);
  return line.ends_with("==") || line.ends_with("!=") ||
         is_listed(
             line.substr(line.find_last_of(". (!") + 1),
             " contains includes startswith starts_with start_with? hasprefix equals indexof ");
}

bool starts_with_url(std::string_view text) {
  line_block lines{text.substr(0, start_size)};
  std::optional<line> first = lines.take_item();
  while (first && first->text.starts_with('#')) first = lines.take_item();
  return first && first->text.find(' ') == npos && first->text.find("://") != npos;
}

/// In such a file a URL is a page about the project, unless it names something to download.
bool is_package_page(const url_match& url, std::string_view key, std::string_view path) {
  const bool is_manifest =
      is_listed(file_name_of(path),
                " setup.py setup.cfg pyproject.toml cargo.toml package.json composer.json "
                "bower.json pubspec.yaml chart.yaml mix.exs project.clj ") ||
      is_listed(extension_of(path), " gemspec podspec nuspec csproj cabal opam ");
  return is_manifest &&
         !contains_any(lowered(key), {"index", "registry", "download", "depend", "git "}) &&
         !contains_any(url.text, {".git", ".tar", ".tgz", ".zip", ".whl", "/simple"});
}

}  // namespace

std::string_view line_up_to(std::string_view text, std::size_t at) {
  const std::string_view before = text_before(text, at);
  return without_byte_order_mark(before.substr(before.find_last_of("\r\n") + 1));
}

bool is_argument_of_command(const url_match& url, const file_facts& file) {
  // In a document, people copy a command even from a comment.
  return !url.is_target && ends_in_command(line_up_to(url.place->from->text(), url.start)) &&
         (url.place->kind != region_kind::comment || file.format->content != region_kind::code);
}

bool is_fetched(const url_match& url, const file_facts& file) {
  const region& place = *url.place;
  if (url.is_target) return place.kind == region_kind::resource;
  const std::string_view line = line_up_to(place.from->text(), url.start);
  if (is_argument_of_command(url, file)) return true;
  if (place.kind != region_kind::code && place.kind != region_kind::unknown) return false;
  const std::string path = lowered(std::string_view{url.text}.substr(url.authority_end, 64));
  const bool is_pattern =
      line.ends_with('^') || is_compared(line) || url.authority().starts_with('*');
  if (is_pattern || contains_any(path, {"license", "licence", "/legal/"}) ||
      contains_any(line, {"schemaLocation="}) || ends_in_sentence(line) ||
      follows_key_for_people(line_up_to(file.text, url.span().start)))
    return false;
  // A document shows a long link on a line of its own, or prints one.
  if (place.is_sample && (place.format->has_commands ? contains_any(line, {"echo ", "printf "})
                                                     : c0_controls_and_space.covers(line)))
    return false;
  // Angle brackets set a URL off from the text around it.
  if (place.kind == region_kind::code)
    return !line.ends_with('<') &&
           !is_package_page(url, line_up_to(file.text, url.span().start), file.path);
  if (line.empty()) return starts_with_url(file.text);
  const std::string_view lead = line.substr(0, line.find_last_not_of(" \"'") + 1);
  return !lead.starts_with('#') &&
         (lead.ends_with('=') || (is_one_of(line.back(), "\"'") && lead.ends_with('(')));
}

bool is_identifier(const url_match& url) {
  if (url.place->kind == region_kind::identifier) return true;
  const std::string_view text = url.place->from->text();
  std::string_view before = text_before(text, url.start);
  const std::string_view rest = text.substr(url.start, 200);
  // Java's properties escape the colon in a key.
  if (rest.starts_with("http\\:") && line_up_to(text, url.start).empty()) return true;
  // This is Clark's notation, "{namespace}name".
  if (const std::size_t close = rest.find_first_of("} \n"); before.ends_with('{'))
    return byte_at(rest, close) == '}' && is_letter(byte_at(rest, close + 1));
  if (before.empty() || !is_one_of(before.back(), "\"'")) return false;
  const std::size_t type = before.rfind("<!DOCTYPE");
  if (type != npos && before.find('>', type) == npos) return true;
  before = before.substr(0, before.find_last_not_of(" \t\n\"':=\\") + 1);
  const std::string_view key = before.substr(before.find_last_of(" \t\n\"'(.,{") + 1);
  return key.starts_with("xmlns") ||
         is_listed(key, " $id $schema @context namespace targetnamespace rdf:about rdf:resource ");
}

}  // namespace urlward::extraction
