#include "scan/code_spans.hpp"

#include <array>
#include <utility>

#include "scan/ascii.hpp"
#include "scan/position.hpp"

namespace urlward::cli {
namespace {

/// The first that fits counts.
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

std::size_t run_size(std::string_view text, char sign) {
  return skip_while(text, 0, [&](char c) { return c == sign; });
}

/// With the space after it; 0 if the text starts no item.
std::size_t list_marker_size(std::string_view text) {
  const std::size_t digits = skip_while(text, 0, is_digit<char>);
  const bool is_marker = is_one_of(byte_at(text, digits), digits == 0 ? "-*+" : ".)");
  return is_marker && is_one_of(byte_at(text, digits + 1), " \t") ? digits + 2 : 0;
}

/// What a line holds inside its quotes and list items.
std::string_view content_of(std::string_view line) {
  for (std::size_t size = 1; size != 0; line.remove_prefix(size))
    size = is_one_of(byte_at(line, 0), " \t>") ? 1 : list_marker_size(line);
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

class code_finder {
 public:
  code_finder(std::string_view text, dialect kind)
      : text_(text), kind_(kind), line_end_(line_end_of(text)) {}

  std::vector<text_range> run() {
    std::size_t at = text_.starts_with("\uFEFF") ? 3 : 0;
    // Front matter is data for a program.
    if (const std::string_view first = content_of(line_at(at)); first == "---" || first == "+++")
      at = mark(at, end_of_block(at, [&](std::string_view line) { return line == first; }));
    while (at < text_.size()) {
      const std::size_t end = end_of_code_lines(at);
      at = end == at ? read_line(at) : mark(at, end);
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
    return found == nowhere ? text_.size() : found + closer.size();
  }

  std::size_t mark(std::size_t start, std::size_t end) {
    spans_.push_back({start, end});
    return end;
  }

  /// Past the first line after the one at `at` whose content `closes` the block.
  template <class Test>
  [[nodiscard]] std::size_t end_of_block(std::size_t at, const Test& closes) const {
    at = next_line(at);
    while (at < text_.size() && !closes(content_of(line_at(at)))) at = next_line(at);
    return next_line(at);
  }

  /// `at` itself if no code starts with that line.
  std::size_t end_of_code_lines(std::size_t at) {
    if (kind_ == dialect::html || kind_ == dialect::xml) return at;
    const std::string_view line = line_at(at);
    const std::string_view content = content_of(line);
    const char sign = byte_at(content, 0);
    const std::size_t size = run_size(content, sign);
    // Elsewhere a row of tildes underlines a heading.
    const bool is_fence = size >= 3 && (sign == '`' ? content.find('`', size) == nowhere
                                                    : sign == '~' && kind_ == dialect::markdown);
    if (is_fence) {
      in_paragraph_ = false;
      return end_of_block(at, [&](std::string_view last) {
        return last.size() >= size && run_size(last, sign) == last.size();
      });
    }
    if (kind_ == dialect::asciidoc) {
      if (size >= 4 && size == content.size() && is_one_of(sign, "-.+/"))
        return end_of_block(at, [&](std::string_view last) { return last == content; });
      if (starts_literal_paragraph(content, at)) return end_of_block(at, is_blank);
    }
    const bool is_code = kind_ == dialect::markdown ? is_indented_code(line) : is_displayed(line);
    const bool is_aligned = kind_ == dialect::text && depends_on_columns(line, at);
    return is_code || is_aligned || content.starts_with("$ ") ? next_line(at) : at;
  }

  /// In AsciiDoc, a style that no delimited block follows applies to the paragraph.
  [[nodiscard]] bool starts_literal_paragraph(std::string_view content, std::size_t at) const {
    if (!content.starts_with('[') || !content.ends_with(']')) return false;
    const std::string_view style = content.substr(1, skip_while(content, 1, is_letter<char>) - 1);
    return is_listed(style, " source listing literal pass ") &&
           !is_one_of(byte_at(text_, next_line(at)), "-.+[");
  }

  /// Plain text, reStructuredText and AsciiDoc all set code off by indenting it.
  static bool is_displayed(std::string_view line) {
    return is_one_of(byte_at(line, 0), " \t") || line.starts_with(">>> ");
  }

  /// A row of a table, or a heading with its underline, breaks when its length changes.
  [[nodiscard]] bool depends_on_columns(std::string_view line, std::size_t at) const {
    const std::string_view next = content_of(line_at(next_line(at)));
    const bool is_underlined = next.size() >= 4 && !is_alphanumeric(next.front()) &&
                               run_size(next, next.front()) == next.size();
    return is_underlined || line.starts_with('|') ||
           content_of(line).find("  ", content_of(line).find("://")) != nowhere;
  }

  bool is_indented_code(std::string_view line) {
    while (line.starts_with('>')) line.remove_prefix(line.starts_with("> ") ? 2 : 1);
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    const std::string_view rest = line.substr(indent.size());
    const bool is_deep = indent.size() >= 4 || indent.find('\t') != nowhere;
    const bool is_item = list_marker_size(rest) != 0 && (in_list_ || !is_deep);
    const bool is_code = is_deep && !is_item && !in_paragraph_;
    in_list_ = is_item || (in_list_ && (!indent.empty() || is_blank(rest)));
    in_paragraph_ =
        !is_code && rest.find_first_not_of("=- \r") != nowhere && !rest.starts_with('#');
    return is_code;
  }

  /// Gives the start of the next line that is outside all code.
  std::size_t read_line(std::size_t at) {
    while (at < text_.size() && text_[at] != line_end_) {
      if (text_[at] == '`') {
        at = read_backticks(at);
      } else {
        at = is_one_of(text_[at], "<{") ? read_markup(at) : at + 1;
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
    return mark(content, end);
  }

  std::string_view text_;
  dialect kind_;
  char line_end_;
  bool in_list_ = false;
  bool in_paragraph_ = false;
  std::vector<text_range> spans_;
};

}  // namespace

std::vector<text_range> find_code_spans(std::string_view text, dialect kind) {
  if (kind == dialect::table || kind == dialect::shell) return {};
  return code_finder{text, kind}.run();
}

}  // namespace urlward::cli
