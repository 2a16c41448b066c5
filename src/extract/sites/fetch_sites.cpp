#include "extract/sites/fetch_sites.hpp"

#include "extract/sites/comments.hpp"
#include "extract/sites/notebook.hpp"
#include "extract/sites/paths.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

/// This much of the text before a URL is looked at, so that the total time stays linear.
constexpr std::size_t reach = 512;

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
                              " see visit please the of at is are more details information ");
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
      " home homepage home_page website bugs documentation description html_url id profile ");
}

/// Returns the name of the tag that the URL stands in, or empty text.
std::string_view tag_around(std::string_view before) {
  const std::size_t open = before.find_last_of("<>");
  if (byte_at(before, open) != '<' || before.find('=', open) == npos) return {};
  return before.substr(open + 1, skip_while(before, open + 1, is_letter<char>) - open - 1);
}

/// Whether it names a licence, a schema of which editors have a copy, or a pattern.
bool is_reference(const url_match& url, std::string_view before) {
  const std::string path = lowered(std::string_view{url.text}.substr(url.authority_end, 64));
  const std::string_view attribute = before.substr(0, before.find_last_of("\"'<>"));
  return contains_any(path, {"license", "licence", "/legal/"}) ||
         attribute.ends_with("chemaLocation=") || before.ends_with('^') ||
         url.authority().starts_with('*');
}

/// Maven fetches the <url> of a repository, and only shows those of a project and its people.
bool is_maven_link(std::string_view path, std::string_view before) {
  if (!before.ends_with("<url>") || !is_listed(file_name_of(path), " pom.xml ")) return false;
  return std::ranges::none_of(std::array{"epository>", "onfiguration>"},
                              [&](std::string_view name) {
                                const std::size_t tag = before.rfind('<', before.rfind(name));
                                return before.find(name) != npos && byte_at(before, tag + 1) != '/';
                              });
}

bool starts_with_url(std::string_view text) {
  line_block lines{text.substr(0, start_size)};
  std::optional<line> first = lines.take_item();
  while (first && first->text.starts_with('#')) first = lines.take_item();
  return first && first->text.find(' ') == npos && first->text.find("://") != npos;
}

}  // namespace

fetch_sites::content fetch_sites::classify() {
  if (is_test_or_vendored(path_)) return content::test_or_vendored;
  const std::string name = lowered(file_name_of(path_));
  if (kind_.dialect_of != nullptr)
    dialect_ = kind_.dialect_of(name, lowered(text_.substr(0, 2048)));
  const std::string_view extension = extension_of(name);
  if (extension == "ipynb") {
    read_notebook();
    return content::document;
  }
  // A source map holds copies of files, with their comments, in strings.
  if (name.ends_with(".js.map") || name.ends_with(".css.map")) return content::test_or_vendored;
  if (kind_.is_prose) return content::document;
  if (kind_.is_program() || kind_.has_commands ||
      (extension == "txt" && contains_any(name, {"requirements", "constraints"})))
    return content::code;
  const bool is_prose = is_named_like_licence(name) || digits.covers(extension) ||
                        is_listed(name.substr(0, name.find('.')), " readme changelog news ") ||
                        is_listed(extension,
                                  " asc org pod rdoc textile texi texinfo wiki mediawiki qmd sgml "
                                  "xlf xliff resx strings log patch diff ");
  if (dialect_ == dialect::text && extension != "rst" && !is_prose) return content::plain_text;
  const bool is_data = dialect_ == dialect::none || dialect_ == dialect::xml;
  return is_data && !is_prose ? content::code : content::document;
}

void fetch_sites::find_code() {
  if (content_ == content::code) {
    set_code({{0, text_.size()}});
  } else {
    set_code(find_code_blocks(text_, dialect_ == dialect::none ? dialect::text : dialect_));
  }
}

void fetch_sites::read_notebook() {
  std::vector<text_range> code;
  notebook read{text_};
  text_ = cell_text_ = std::move(read.text);
  for (const auto& [source, is_code] : read.cells) {
    if (is_code) {
      code.push_back(source);
      continue;
    }
    const std::string_view cell = text_.substr(source.start, source.end - source.start);
    for (const text_range block : find_code_blocks(cell, dialect::markdown))
      code.push_back({source.start + block.start, source.start + block.end});
  }
  set_code(std::move(code));
}

void fetch_sites::set_code(std::vector<text_range> code) {
  for (const text_range each : code) find_comments(text_, each, comments_);
  code_ = std::move(code);
  knows_code_ = true;
}

bool fetch_sites::is_fetched(const url_match& url) {
  const std::string_view before =
      text_.substr(0, url.start).substr(url.start - std::min(url.start, reach));
  const std::string_view line =
      without_byte_order_mark(before.substr(before.find_last_of("\r\n") + 1));
  const std::string_view tag = tag_around(before);
  const bool is_link = !url.link_texts.empty() || line.ends_with("](") ||
                       is_listed(tag, " a area img meta ulink ") ||
                       (line.ends_with("href=\"") && !is_listed(tag, " link "));
  const bool is_command = !is_link && ends_in_command(line);
  if (is_command && content_ != content::code) return true;
  if (!is_command && (is_link || is_reference(url, before) || ends_in_sentence(line) ||
                      follows_key_for_people(line) || is_maven_link(path_, before)))
    return false;
  if (!knows_code_) find_code();
  const text_range place{url.start, url.start + 1};
  if (overlaps(code_, place)) return !overlaps(comments_, place);
  if (is_listed(tag, " script iframe form link ")) return true;
  if (content_ != content::plain_text) return false;
  if (line.empty()) return starts_with_url(text_);
  const std::string_view lead = line.substr(0, line.find_last_not_of(" \"'") + 1);
  return !lead.starts_with('#') &&
         (lead.ends_with('=') || (is_one_of(line.back(), "\"'") && lead.ends_with('(')));
}

lint::url_use fetch_sites::use_of(const url_match& url) {
  if (!content_) content_ = classify();
  if (content_ == content::test_or_vendored) return lint::url_use::test_or_vendored;
  return is_fetched(url) ? lint::url_use::fetched : lint::url_use::read;
}

}  // namespace urlward::extraction
