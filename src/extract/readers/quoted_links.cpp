// Links in the notations that programs, logs and messages quote. No parser can say where such a
// piece starts, so each is read around a sign, and only if it is plainly whole.
#include "extract/readers/page.hpp"
#include "extract/search/characters.hpp"
#include "text/regex.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"

namespace urlward::extraction {
namespace {

/// No more than this is read on either side of a sign, so that the time stays linear.
constexpr std::size_t link_reach = 2048;

/// The signs are "](", the end of "href=", "src=", "action=" or "HYPERLINK(", and the start of
/// "<http" or "<mailto".
constexpr auto is_link_sign = [](auto first, auto second, auto third) {
  const auto letter = first | 0x20;
  return (((first == ']') | (letter == 'k')) & (second == '(')) |
         (((letter == 'f') | (letter == 'c') | (letter == 'n')) & (second == '=')) |
         ((first == '<') &
          (((second == 'h') & (third == 't')) | ((second == 'm') & (third == 'a'))));
};

bool starts_with_scheme(std::string_view target) {
  const std::size_t colon = letters.skip(target.substr(0, 16));
  return byte_at(target, colon) == ':' && byte_at(target, colon + 1) != ':' &&
         (byte_at(target, colon + 1) == '/' ||
          is_listed(target.substr(0, colon), " mailto javascript data "));
}

/// In Slack's "<url|text>", a "|" may be a part of the URL too: in user information, or in a query.
bool is_slack_text(std::string_view url, std::string_view text) {
  if (contains_any(url, {" "}) || contains_any(text, {"|"})) return false;
  const bool has_path = url.find('/', url.find_first_not_of("/\\", url.find(':') + 1)) != npos;
  if (!has_path && !url.starts_with("mailto:") && text.find('@') < text.find_first_of(" /"))
    return false;
  return url.find('?') == npos || text.starts_with("http") ||
         (contains_any(text, {".", " "}) && !contains_any(text, {"&", "="}));
}

std::string_view last_word(std::string_view text) {
  std::string_view word = text.substr(text.find_last_of(" \t\r\n<>\"'`[]()") + 1);
  for (const character c : characters{word}) {
    if (is_unspaced(c.value)) word = text.substr(span_of(c.bytes, text).end);
  }
  return word;
}

class quoted_link_reader {
 public:
  quoted_link_reader(const region& whole, const region_sink& take)
      : whole_(whole), text_(whole.text_to_end()), writer_(whole, take) {}

  void run(std::size_t at) {
    for (; at < text_.size();
         at = find_three_bytes(text_, std::max(at + 1, writer_.done()), is_link_sign)) {
      if (text_[at] == ']') {
        read_markdown_link(at);
      } else if (text_[at] == '<') {
        read_angle_brackets(at);
      } else if (text_[at + 1] == '(') {
        read_formula(at + 2);
      } else {
        read_tag(at + 1);
      }
    }
    writer_.finish();
  }

 private:
  [[nodiscard]] std::string_view before(std::size_t at, std::size_t least) const {
    const std::size_t size = std::min(at - least, link_reach);
    return text_.substr(at - size, size);
  }
  [[nodiscard]] region part(std::string_view piece) const {
    const auto [start, end] = span_of(piece, text_);
    return whole_.part(start, end);
  }

  /// A URL in running text gets the link's text, and ends by the rules for such text.
  void add_link(std::string_view target, std::string_view text) {
    const region written = part(target);
    region link = link_to(written, text.empty() ? "" : part(text).decoded(whole_.known).text());
    link.is_exact = false;
    link.names = bare_names::none;
    writer_.add(link);
  }

  void read_markdown_link(std::size_t close) {
    const std::size_t start = c0_controls_and_space.skip(text_.substr(0, close + 32), close + 2);
    if (!starts_with_scheme(text_.substr(start))) return;
    const std::string_view near = text_.substr(0, close + link_reach);
    const std::size_t end = end_of_markdown_target(near, start);
    const std::string_view target = near.substr(start, end - start);
    if (!is_one_of(byte_at(near, end), ") ") || target.find_first_of("\"'`") != npos) return;
    const std::string_view lead = before(close, whole_.start);
    const std::size_t open = lead.find_last_of("[]");
    std::string shown;
    if (byte_at(lead, open) == '[' && byte_at(lead, open - 1) != '!')
      shown = part(lead.substr(open + 1))
                  .decoded({.entities = true, .strings = whole_.known.strings})
                  .text();
    std::erase_if(shown, [](char c) { return is_one_of(c, "*`~"); });
    escapes known = whole_.known;
    known.entities = known.punctuation = true;
    region link = link_to(part(target).decoded(known), shown);
    if (byte_at(lead, open - 1) == '!') link.kind = region_kind::image;
    link.names = bare_names::none;
    writer_.add(link);
  }

  /// Reads a spreadsheet's =HYPERLINK("url", "text").
  void read_formula(std::size_t start) {
    static const regex arguments{R"(^\s*"[^"\n]*"\s*[,;]\s*"[^"\n]*)"};
    if (start < writer_.done() + 11 ||
        !equals_ignoring_case(text_.substr(start - 11, 11), "=hyperlink("))
      return;
    const std::optional<std::string_view> found = arguments.find(text_.substr(start, link_reach));
    if (!found) return;
    const std::string_view rest = found->substr(found->find('"') + 1);
    writer_.add(link_to(part(rest.substr(0, rest.find('"'))), rest.substr(rest.rfind('"') + 1)));
  }

  void read_angle_brackets(std::size_t open) {
    const std::string_view rest = text_.substr(open + 1, link_reach);
    if (!starts_with_scheme(rest)) return;
    const std::size_t close = rest.find_first_of("<>");
    if (byte_at(rest, close) != '>') return;
    std::string_view url = rest.substr(0, close);
    const std::string_view lead = before(open, whole_.start);
    const std::string_view whole_url = url;
    const std::optional<std::string_view> slack_text = cut_after(url, '|');
    if (whole_url.find('\n') != npos) {
      if (whole_.is_in_mail) join_lines(whole_url);
    } else if (rest.substr(close).starts_with(">`_") && lead.rfind('`') != npos) {
      // This is the "`text <url>`_" of reStructuredText, as in Python's docstrings.
      add_link(whole_url, lead.substr(lead.rfind('`') + 1));
    } else if (slack_text && is_slack_text(url, *slack_text)) {
      add_link(url, *slack_text);
    } else if (may_hold_url(last_word(lead))) {
      // Outlook writes "text<url>". Only the last word is known to be the link's.
      add_link(whole_url, last_word(lead));
    }
  }

  /// In mail, a URL in angle brackets goes on after a line break (RFC 3986, appendix C).
  void join_lines(std::string_view url) {
    const auto joined = std::make_shared<passage>(whole_.from);
    for (std::string_view line : split{url, '\n'}) {
      line = trim(line, c0_controls_and_space);
      if (line.find(' ') != npos) return;
      joined->copy(span_of(line, text_).start, span_of(line, text_).end);
    }
    writer_.add(link_to(whole_.over(joined), ""));
  }

  void read_tag(std::size_t equals) {
    const std::string_view lead = before(equals, std::max(writer_.done(), failed_until_));
    const std::string_view name = lead.substr(lead.find_last_of(" \t\r\n:\"'/") + 1);
    if (!is_listed(name, " href src action formaction ")) return;
    const std::size_t open = lead.rfind('<');
    failed_until_ = equals;
    if (open == npos || !is_letter(lead[open + 1])) return;
    // A link is read with its text, up to the next anchor's tag.
    const std::size_t start = equals - lead.size() + open;
    const std::string_view near = text_.substr(0, equals + (4 * link_reach));
    const std::size_t quote = equals + (byte_at(near, equals + 1) == '\\' ? 2 : 1);
    const bool is_quoted = is_one_of(byte_at(near, quote), "\"'");
    std::size_t end = near.find('>', is_quoted ? near.find(near[quote], quote + 1) : equals);
    for (std::size_t at = equals;
         lowered(name) == "href" && (at = near.find('<', at + 1)) != npos;) {
      const std::size_t letter =
          skip_while(near, at + 1, [](char c) { return is_one_of(c, "/\\"); });
      const std::size_t name_end =
          skip_while(near, letter, [](char c) { return is_letter(c) || c == ':'; });
      const std::string_view tag = near.substr(letter, name_end - letter);
      if (!is_listed(tag, " a ") && !tag.starts_with("v:")) continue;
      if (letter > at + 1) end = near.find('>', at);
      break;
    }
    if (end == npos) return;
    escapes known = whole_.known;
    known.joins = known.strings;
    writer_.add(whole_.part(start, end + 1).decoded(known),
                [](const region& markup, const region_sink& take) {
                  page piece{markup, take, page::dialect::quoted};
                  piece.read_markup(markup);
                  piece.finish();
                });
  }

  const region& whole_;
  std::string_view text_;
  region_writer writer_;
  /// No tag that starts before this is worth another try.
  std::size_t failed_until_ = 0;
};

}  // namespace

void read_quoted_links(const region& whole, const region_sink& take) {
  const std::size_t first = find_three_bytes(whole.text_to_end(), whole.start, is_link_sign);
  first == whole.end ? take(whole) : quoted_link_reader{whole, take}.run(first);
}

}  // namespace urlward::extraction
