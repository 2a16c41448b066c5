// Programs and their settings. Only the marks of the file's own language start a comment.
#include "extract/readers/readers.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"

namespace urlward::extraction {
namespace {

class code_reader {
 public:
  /// With `decodes_strings`, each string is a value with the escapes of TOML and JSON.
  code_reader(const region& whole, const region_sink& take, bool decodes_strings)
      : whole_(whole),
        text_(whole.text_to_end()),
        marks_(whole.format->comments),
        line_end_(line_end_of(whole.text())),
        decodes_strings_(decodes_strings),
        writer_(whole, take, read_quoted_links) {}

  void run() {
    // Only a URL without TLS or with a user is judged by whether it is in a comment, so the rest
    // stays unread.
    std::size_t last = decodes_strings_ ? text_.size() : 0;
    for (std::size_t at = whole_.start;
         !decodes_strings_ && (at = find_scheme_end(text_, at)) < text_.size(); ++at) {
      const std::string_view near = text_.substr(std::min(at + 3, text_.size()), 64);
      if (to_lower(byte_at(text_, at - 1)) != 's' ||
          near.substr(0, near.find('/')).find('@') != npos)
        last = at;
    }
    if (last != 0) read_up_to(last);
    writer_.finish();
  }

 private:
  void read_up_to(std::size_t last) {
    std::string firsts{marks_.quotes};
    for (const std::string_view list : {marks_.line, marks_.block}) {
      for (const std::string_view mark : split{list, ' '}) firsts += mark.substr(0, 1);
    }
    const byte_set stops{firsts + (firsts.find('r') == npos ? "" : "R")};
    const std::string_view lexed = text_.substr(0, last);
    for (std::size_t at = whole_.start; (at = stops.find(lexed, at)) < last;) at = read_at(at);
  }

  [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
    return std::min(text_.find(line_end_, at), text_.size());
  }

  /// Returns the end of the comment or the string that starts there, or else the next offset.
  std::size_t read_at(std::size_t at) {
    const std::string_view rest = text_.substr(at);
    const char before = at == whole_.start ? '\n' : text_[at - 1];
    const bool starts_word = is_space(before) || is_one_of(before, ";,(){}\xBF");
    for (auto mark = split{marks_.block, ' '}; mark != std::default_sentinel; ++mark) {
      const std::string_view opener = *mark;
      if (++mark, mark == std::default_sentinel) break;
      if (!rest.starts_with(opener) || (opener.front() == '=' && before != line_end_)) continue;
      const std::size_t close = text_.find(*mark, at + opener.size());
      const std::size_t end = close == npos ? text_.size() : close + (*mark).size();
      return is_one_of(opener.front(), "\"'") && !is_docstring(at) ? end : add_comment(at, end);
    }
    for (const std::string_view mark : split{marks_.line, ' '}) {
      const bool is_cut =
          !mark.empty() && is_letter(mark.back()) && !is_space(byte_at(rest, mark.size()));
      // In "${#a}" and "https://" the mark is a part of a word.
      if (!mark.empty() && starts_word && (before != '{' || mark != "#") && !is_cut &&
          equals_ignoring_case(rest.substr(0, mark.size()), mark))
        return add_comment(at, end_of_line(at));
    }
    return is_one_of(rest.front(), marks_.quotes) ? read_string(at) : at + 1;
  }

  /// A docstring stands by itself, where another string is a part of an expression.
  [[nodiscard]] bool is_docstring(std::size_t at) const {
    const std::string_view before = text_.substr(whole_.start, at - whole_.start);
    const std::size_t last = before.find_last_not_of(" \t\r\nr\uFEFF");
    return last == npos ||
           (before.find(line_end_, last) != npos && !is_one_of(before[last], "([{,=+%\\"));
  }

  std::size_t add_comment(std::size_t start, std::size_t end) {
    if (text_.substr(start, end - start).find("://") != npos)
      writer_.add(whole_.part(start, end, region_kind::comment), read_quoted_links);
    return end;
  }

  std::size_t read_string(std::size_t at) {
    const char quote = text_[at];
    if (decodes_strings_) return read_value(at, quote);
    // A quote that does not close on its line is an apostrophe, or a part of a pattern.
    if (at >= line_limit_) {
      line_limit_ = end_of_line(at);
      unclosed_.clear();
    }
    if (unclosed_.find(quote) != npos) return at + 1;
    const std::size_t close = closing_quote(text_.substr(0, line_limit_), at + 1, quote);
    if (close == line_limit_) unclosed_ += quote;
    return close < line_limit_ ? close + 1 : at + 1;
  }

  /// In TOML, three quotes start a string of several lines, and single quotes one without escapes.
  std::size_t read_value(std::size_t at, char quote) {
    const std::string marks(text_.substr(at).starts_with(std::string(3, quote)) ? 3 : 1, quote);
    const bool is_literal = quote == '\'' && marks_.block.empty();
    const std::size_t start = at + marks.size();
    std::size_t end = start;
    while ((end = is_literal ? text_.find(quote, end) : closing_quote(text_, end, quote)) <
               text_.size() &&
           !text_.substr(end).starts_with(marks))
      ++end;
    end = std::min(end, text_.size());
    const region content = whole_.part(start, end);
    if (may_hold_url(content.text()))
      writer_.add(as_value(content, is_literal ? escapes{} : data_escapes), read_quoted_links);
    return end + marks.size();
  }

  const region& whole_;
  std::string_view text_;
  const comment_marks& marks_;
  char line_end_;
  bool decodes_strings_;
  region_writer writer_;
  /// These quotes do not close before the end of the current line.
  std::string unclosed_;
  std::size_t line_limit_ = 0;
};

/// Hands on the targets of "url(...)".
void read_css_targets(const region& whole, const region_sink& take) {
  const std::string_view text = whole.text_to_end();
  region_writer writer{whole, take};
  for (std::size_t open = whole.start + 3;
       (open = text.find('(', std::max(open, writer.done()))) != npos; ++open) {
    if (!equals_ignoring_case(text.substr(open - 3, 3), "url")) continue;
    std::size_t start = c0_controls_and_space.skip(text, open + 1);
    const char closer = is_one_of(byte_at(text, start), "\"'") ? text[start++] : ')';
    const region_kind kind =
        whole.kind == region_kind::code ? region_kind::resource : region_kind::image;
    region target =
        whole.part(start, closing_quote(text, start, closer), kind).decoded({.css = true});
    target.is_exact = target.text().find_first_of("\"'\n") == npos;
    writer.add(target);
  }
  writer.finish();
}

}  // namespace

void read_code(const region& whole, const region_sink& take) {
  code_reader{whole, take, false}.run();
}

void read_data_strings(const region& whole, const region_sink& take) {
  code_reader{whole, take, true}.run();
}

void read_css(const region& whole, const region_sink& take) {
  read_code(whole, [&](const region& each) {
    each.is_target() || each.from != whole.from ? take(each) : read_css_targets(each, take);
  });
}

void read_sample(const region& code, const region_sink& take) {
  const region_sink without_texts = [&](const region& each) {
    region target = each.part(each.start, each.end, each.kind);
    target.link_texts.clear();
    target.is_sample = true;
    take(target);
  };
  (code.kind == region_kind::code ? read_code : read_quoted_links)(code, without_texts);
}

}  // namespace urlward::extraction
