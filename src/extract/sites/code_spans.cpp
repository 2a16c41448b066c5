#include "extract/sites/code_spans.hpp"

#include <array>
#include <optional>
#include <utility>

#include "text/lines.hpp"
#include "text/utf8.hpp"

namespace urlward::extraction {
namespace {

/// The first opener that matches wins.
constexpr auto enclosures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"<!--", "-->"},
    {"<![CDATA[", "]]>"},
    {"<?", "?>"},
    {"<%", "%>"},
    {"{% highlight", "endhighlight"},
    {"{%", "%}"},
    {"{{< highlight", "/highlight"},
    {"{{", "}}"},
});

constexpr std::string_view code_elements =
    " pre code tt kbd samp textarea script style source programlisting screen ";

bool is_blank(std::string_view line) { return std::ranges::all_of(line, is_space<char>); }

std::string_view without_final_blanks(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

std::size_t run_size(std::string_view text, char marker) {
  return skip_while(text, 0, [&](char c) { return c == marker; });
}

/// The size includes the space after the marker. It is 0 if the text starts no list item.
std::size_t list_marker_size(std::string_view text) {
  const std::size_t digits = skip_while(text, 0, is_digit<char>);
  const bool is_marker = is_one_of(byte_at(text, digits), digits == 0 ? "-*+" : ".)");
  return is_marker && is_one_of(byte_at(text, digits + 1), " \t") ? digits + 2 : 0;
}

/// Returns the line without the markers of block quotes and list items.
std::string_view content_of(std::string_view line) {
  for (std::size_t size = 1; size != 0; line.remove_prefix(size))
    size = is_one_of(byte_at(line, 0), " \t>") ? 1 : list_marker_size(line);
  return without_final_blanks(line);
}

/// Returns those markers and the indentation.
std::string_view margin_of(std::string_view line) {
  return line.substr(0, static_cast<std::size_t>(content_of(line).data() - line.data()));
}

/// A rule is four or more of one punctuation mark, and nothing else.
bool is_rule(std::string_view line) {
  line = without_final_blanks(line);
  return line.size() >= 4 && !is_alphanumeric(line.front()) &&
         run_size(line, line.front()) == line.size();
}

std::size_t width_of(std::string_view margin) {
  return margin.size() + (3 * static_cast<std::size_t>(std::ranges::count(margin, '\t')));
}

struct fence {
  char marker;
  std::size_t size;
  std::size_t indent;
  std::ptrdiff_t quotes;
};

/// A fence that is indented further, or stands in another quote or item, is part of the code.
bool closes_fence(const fence& opening, std::string_view line) {
  const std::string_view last = content_of(line);
  const std::string_view margin = margin_of(line);
  return last.size() >= opening.size && run_size(last, opening.marker) == last.size() &&
         width_of(margin) < opening.indent + 4 && margin.find_first_not_of(" \t>") == npos &&
         std::ranges::count(margin, '>') == opening.quotes;
}

/// Each quoted cell that holds more than one word, and so may be a sentence or a list.
std::vector<text_range> find_quoted_text(std::string_view table) {
  std::vector<text_range> spans;
  for (std::size_t open = table.find('"'); open != npos;) {
    std::size_t close = table.find('"', open + 1);
    while (close != npos && byte_at(table, close + 1) == '"') close = table.find('"', close + 2);
    close = std::min(close, table.size());
    if (table.substr(open, close - open).find_first_of(" \t\r\n,;") != npos)
      spans.push_back({open, close});
    open = table.find('"', close + 1);
  }
  return spans;
}

class code_finder {
 public:
  code_finder(std::string_view text, dialect kind, bool only_blocks)
      : text_(text), kind_(kind), line_end_(line_end_of(text)), only_blocks_(only_blocks) {}

  std::vector<text_range> run() {
    std::size_t at = text_.starts_with("\uFEFF") ? 3 : 0;
    // Front matter is data for a program.
    if (const std::string_view first = content_of(line_at(at)); first == "---" || first == "+++")
      at = mark(at, end_of_block(at, [&](std::string_view line) {
                  return without_final_blanks(line) == first;
                }));
    while (at < text_.size()) {
      is_block_ = true;
      const std::size_t end = end_of_code_lines(at);
      at = end == at ? read_line(at) : mark(at, end, is_block_);
    }
    return std::move(spans_);
  }

 private:
  [[nodiscard]] std::size_t next_line(std::size_t at) const {
    return std::min(text_.find(line_end_, at), text_.size() - 1) + 1;
  }
  [[nodiscard]] std::string_view line_at(std::size_t at) const {
    return text_.substr(at, text_.find(line_end_, at) - at);
  }
  [[nodiscard]] std::size_t after(std::string_view closer, std::size_t at) const {
    const std::size_t found = text_.find(closer, at);
    return found == npos ? text_.size() : found + closer.size();
  }

  std::size_t mark(std::size_t start, std::size_t end, bool is_block = false) {
    if (is_block || !only_blocks_) spans_.push_back({start, end});
    return end;
  }

  /// Returns the end of a line that may be code, but is no block of it.
  std::size_t doubtful_line(std::size_t at) {
    is_block_ = false;
    return next_line(at);
  }

  /// Returns the offset past the first later line for which `closes` is true.
  template <class Test>
  [[nodiscard]] std::size_t end_of_block(std::size_t at, const Test& closes) const {
    at = next_line(at);
    while (at < text_.size() && !closes(line_at(at))) at = next_line(at);
    return next_line(at);
  }

  /// Returns `at` itself if no code starts with that line.
  std::size_t end_of_code_lines(std::size_t at) {
    if (kind_ == dialect::html || kind_ == dialect::xml) return at;
    const std::string_view line = line_at(at);
    const std::string_view content = content_of(line);
    const char marker = byte_at(content, 0);
    const std::size_t size = run_size(content, marker);
    // Elsewhere a row of tildes underlines a heading.
    const bool is_fence =
        size >= 3 && (marker == '`' ? content.find('`', size) == npos
                                    : marker == '~' && kind_ == dialect::markdown);
    if (is_fence) {
      in_paragraph_ = false;
      const std::string_view margin = margin_of(line);
      const fence opening{marker, size, width_of(margin), std::ranges::count(margin, '>')};
      return end_of_block(at, [&](std::string_view last) { return closes_fence(opening, last); });
    }
    if (content.starts_with("$ ")) return next_line(at);
    if (kind_ == dialect::markdown) {
      if (!is_indented_code(line)) return at;
      return in_list_ ? doubtful_line(at) : next_line(at);
    }
    if (kind_ == dialect::text && is_in_literal_block(line)) return next_line(at);
    // Plain text, reStructuredText and AsciiDoc all set code off by indenting it.
    if (is_one_of(byte_at(line, 0), " \t")) return doubtful_line(at);
    return kind_ == dialect::asciidoc ? end_of_asciidoc_code(at) : end_of_text_code(at);
  }

  /// In reStructuredText, such a block is what is indented further than a line that ends in "::".
  bool is_in_literal_block(std::string_view line) {
    if (is_blank(line)) return false;
    const std::size_t indent = skip_while(line, 0, is_space<char>);
    if (literal_indent_ && indent > *literal_indent_) return true;
    const std::string_view rest = without_final_blanks(line.substr(indent));
    const bool opens_block =
        rest.starts_with(".. ")
            ? is_listed(rest.substr(3, rest.find("::") - 3), " code code-block sourcecode ")
            : rest.ends_with("::");
    literal_indent_ = opens_block ? std::optional{indent} : std::nullopt;
    return false;
  }

  std::size_t end_of_asciidoc_code(std::size_t at) {
    const auto is_delimiter = [](std::string_view line) {
      return without_final_blanks(line) == "--" || (is_rule(line) && is_one_of(line[0], "-.+/"));
    };
    const std::string_view line = without_final_blanks(line_at(at));
    is_block_ = line.starts_with("----") || line.starts_with("....") || line.starts_with('[');
    if (is_delimiter(line))
      return end_of_block(at, [&](auto last) { return without_final_blanks(last) == line; });
    if (line.starts_with("//")) return next_line(at);
    // An underline is as long as its heading, give or take one, and opens no block.
    const std::string_view next = without_final_blanks(line_at(next_line(at)));
    if (is_rule(next) && !is_one_of(byte_at(line, 0), "[.") &&
        next.size() + 1 - count_characters(line) <= 2)
      return next_line(next_line(at));
    if (!line.starts_with('[') ||
        !is_listed(line.substr(1, skip_while(line, 1, is_letter<char>) - 1),
                   " source listing literal pass "))
      return at;
    // The style applies to the next block or paragraph, after any title and further attributes.
    while (is_one_of(byte_at(text_, at), "[.") && !is_delimiter(line_at(at))) at = next_line(at);
    return is_delimiter(line_at(at)) ? at : end_of_block(at, is_blank);
  }

  std::size_t end_of_text_code(std::size_t at) {
    const std::string_view line = without_final_blanks(line_at(at));
    is_block_ = line.starts_with(">>> ");
    if (line.starts_with(">>> ")) return end_of_block(at, is_blank);
    // In reStructuredText this starts a link's target, a footnote, a directive or else a comment.
    if (line.starts_with(".. ")) {
      const bool is_comment = !is_one_of(byte_at(line, 3), "_[") && line.find("::") == npos;
      return is_comment ? next_line(at) : at;
    }
    if (line.ends_with("::") && !only_blocks_) return end_of_block(next_line(at), is_blank);
    // A row of a table, or a heading with its underline, breaks when its length changes.
    const bool is_aligned = is_rule(line_at(next_line(at))) || line.starts_with('|') ||
                            line.find("  ", line.find("://")) != npos;
    return is_aligned ? next_line(at) : at;
  }

  bool is_indented_code(std::string_view line) {
    while (line.starts_with('>')) line.remove_prefix(line.starts_with("> ") ? 2 : 1);
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    const std::string_view rest = line.substr(indent.size());
    const bool is_deep = indent.size() >= 4 || indent.find('\t') != npos;
    const bool is_item = list_marker_size(rest) != 0 && (in_list_ || !is_deep);
    const bool is_code = is_item ? rest.substr(list_marker_size(rest)).starts_with("    ")
                                 : is_deep && !in_paragraph_;
    in_list_ = is_item || (in_list_ && (!indent.empty() || is_blank(rest)));
    in_paragraph_ = !is_code && rest.find_first_not_of("=- \r") != npos && !rest.starts_with('#');
    return is_code;
  }

  /// Gives the start of the next line that is outside all code.
  std::size_t read_line(std::size_t at) {
    // Plain text has no markup that opens a block within a line.
    if (only_blocks_ && kind_ == dialect::text) return next_line(at);
    constexpr static byte_set marks{"`<{\r\n"};
    while (at < text_.size() && text_[at] != line_end_) {
      if (text_[at] == '`') {
        at = read_backticks(at);
      } else {
        at = is_one_of(text_[at], "<{") ? read_markup(at) : marks.find(text_, at + 1);
      }
    }
    return at + 1;
  }

  /// The span ends at as many backticks, or with the paragraph.
  std::size_t read_backticks(std::size_t start) {
    const std::size_t size = run_size(text_.substr(start), '`');
    if (kind_ == dialect::html || kind_ == dialect::xml) return start + size;
    std::size_t at = start + size;
    while (at < text_.size()) {
      if (text_[at] == line_end_) {
        const std::string_view next = content_of(line_at(at + 1));
        if (next.empty() || next.starts_with("```") || next.starts_with("~~~")) break;
      }
      const std::size_t closers = run_size(text_.substr(at), '`');
      at += std::max<std::size_t>(closers, 1);
      if (closers == size) break;
    }
    // In reStructuredText, "`text <target>`_" is a link.
    const bool is_link = kind_ == dialect::text && size == 1 && byte_at(text_, at) == '_';
    return is_link ? at : mark(start, at);
  }

  std::size_t read_markup(std::size_t at) {
    const std::string_view rest = text_.substr(at);
    for (const auto& [opener, closer] : enclosures) {
      if (rest.starts_with(opener)) return mark(at, after(closer, at + opener.size()));
    }
    const std::string_view name = rest.substr(1, skip_while(rest, 1, is_alphanumeric<char>) - 1);
    // In HTML, <source> is a video's; in documents written in XML it holds code.
    if (rest.front() != '<' || !is_listed(name, code_elements) ||
        (is_listed(name, " source ") && kind_ != dialect::xml))
      return at + 1;
    // The start tag is no code, and may have a `src`.
    const std::size_t content = after(">", at);
    if (text_[content - 2] == '/') return content;
    std::size_t end = content;
    do {
      end = after("</", end);
    } while (end < text_.size() && lowered(text_.substr(end, name.size())) != lowered(name));
    return mark(content, end, !is_listed(name, " code tt textarea "));
  }

  std::string_view text_;
  dialect kind_;
  char line_end_;
  bool only_blocks_;
  /// Whether the lines that `end_of_code_lines` found last are a block of code.
  bool is_block_ = false;
  std::optional<std::size_t> literal_indent_;
  bool in_list_ = false;
  bool in_paragraph_ = false;
  std::vector<text_range> spans_;
};

}  // namespace

std::vector<text_range> find_code_spans(std::string_view text, dialect kind) {
  return kind == dialect::table ? find_quoted_text(text) : code_finder{text, kind, false}.run();
}

std::vector<text_range> find_code_blocks(std::string_view text, dialect kind) {
  return kind == dialect::table ? std::vector<text_range>{} : code_finder{text, kind, true}.run();
}

}  // namespace urlward::extraction
