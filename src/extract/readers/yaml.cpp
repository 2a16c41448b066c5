// The scalars and comments of YAML. A parser would refuse templates, and give no offsets in a
// scalar.
#include "extract/readers/readers.hpp"
#include "text/lines.hpp"

namespace urlward::extraction {
namespace {

constexpr byte_set yaml_blanks{" \t\r\n"};

class yaml_reader {
 public:
  yaml_reader(const region& whole, const region_sink& take)
      : whole_(whole),
        text_(whole.text_to_end()),
        line_end_(line_end_of(whole.text())),
        writer_(whole, take, read_quoted_links) {}

  void run() {
    std::size_t line = whole_.start;
    for (std::size_t at = line; at < text_.size();) {
      for (; at < text_.size() && yaml_blanks.contains(text_[at]); ++at) {
        if (text_[at] == line_end_) line = at + 1;
      }
      if (at < text_.size()) at = read_token(at, at - line);
    }
    writer_.finish();
  }

 private:
  [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
    return std::min(text_.find(line_end_, at), text_.size());
  }
  [[nodiscard]] bool is_blank_at(std::size_t at) const {
    return at >= text_.size() || yaml_blanks.contains(text_[at]);
  }

  std::size_t read_token(std::size_t at, std::size_t column) {
    const char first = text_[at];
    if (first == '#') return add(whole_.part(at, end_of_line(at), region_kind::comment));
    if (is_one_of(first, "[{")) ++flow_depth_;
    if (is_one_of(first, "]}") && flow_depth_ != 0) --flow_depth_;
    if (is_one_of(first, "[]{},")) return at + 1;
    if (is_one_of(first, "-?:") && (is_blank_at(at + 1) || (first == ':' && flow_depth_ != 0))) {
      least_indent_ = (first == ':' ? key_column_ : column) + 1;
      return at + 1;
    }
    if (is_one_of(first, "!&")) return yaml_blanks.find(text_, at);
    if (is_one_of(first, "|>")) return read_block(at);
    key_column_ = column;
    return is_one_of(first, "\"'") ? read_quoted(at) : read_plain(at);
  }

  std::size_t add(const region& marked) {
    if (may_hold_url(marked.text())) writer_.add(marked, read_quoted_links);
    return marked.end;
  }

  /// A line break in a scalar stands for a space, and one after a backslash for nothing.
  void add_folded(std::size_t start, std::size_t end, const escapes& known) {
    const std::string_view scalar = text_.substr(0, end);
    if (!may_hold_url(scalar.substr(start))) return;
    if (scalar.find(line_end_, start) == npos) {
      add(as_value(whole_.part(start, end), known));
      return;
    }
    const auto folded = std::make_shared<passage>(whole_.from);
    while (start < end) {
      const std::string_view line = scalar.substr(start, scalar.find(line_end_, start) - start);
      const std::size_t size = line.find_last_not_of(" \t\r") + 1;
      const bool is_joined =
          known.data && (size - (line.substr(0, size).find_last_not_of('\\') + 1)) % 2 != 0;
      const std::size_t next = yaml_blanks.skip(scalar, start + line.size());
      folded->copy(start, start + size - (is_joined ? 1 : 0), known);
      if (!is_joined && next < end) folded->put(" ", start + size, next);
      start = next;
    }
    add(as_value(whole_.over(folded), {}));
  }

  std::size_t read_quoted(std::size_t at) {
    const bool has_escapes = text_[at] == '"';
    std::size_t end = has_escapes ? closing_quote(text_, at + 1) : text_.find('\'', at + 1);
    while (!has_escapes && end != npos && byte_at(text_, end + 1) == '\'')
      end = text_.find('\'', end + 2);
    if (end >= text_.size()) return text_.size();
    const bool is_doubled = !has_escapes && text_.find('\'', at + 1) < end;
    add_folded(at + 1, end,
               has_escapes ? data_escapes : escapes{.doubled_quote = is_doubled ? '\'' : '\0'});
    return end + 1;
  }

  /// Returns the line after the line end at `end` without its indentation, if that is deep enough.
  [[nodiscard]] std::string_view deeper_line(std::size_t end) const {
    const std::size_t next = yaml_blanks.skip(text_, end);
    const bool is_deeper = next - (text_.rfind(line_end_, next) + 1) >= least_indent_;
    return is_deeper ? text_.substr(next, end_of_line(next) - next) : "";
  }

  std::size_t read_block(std::size_t at) {
    const std::size_t start = end_of_line(at);
    std::size_t end = start;
    while (!deeper_line(end).empty()) end = end_of_line(yaml_blanks.skip(text_, end));
    // A literal block mostly holds a script.
    region block = whole_.part(start, end);
    block.format = &format_named("");
    if (text_[at] == '|') writer_.add(block, read_code);
    if (text_[at] == '>') add_folded(std::min(yaml_blanks.skip(text_, start), end), end, {});
    return end;
  }

  std::size_t read_plain(std::size_t start) {
    constexpr static byte_set stops{":#,[]{}\r\n"};
    std::size_t end = start + 1;
    for (; (end = stops.find(text_, end)) < text_.size(); ++end) {
      if (text_[end] == ':' || text_[end] == '#') {
        if (is_blank_at(text_[end] == ':' ? end + 1 : end - 1)) break;
      } else if (is_one_of(text_[end], "\r\n")) {
        // Only a value goes on, and only in a line that starts nothing else.
        const std::string_view line = least_indent_ == 0 ? "" : deeper_line(end);
        if (line.empty() || is_one_of(line.front(), "#-") || line.ends_with(':') ||
            contains_any(line, {": ", ":\r"}))
          break;
        end = yaml_blanks.skip(text_, end);
      } else if (flow_depth_ != 0) {
        break;
      }
    }
    // A template's braces may have been taken for a mapping, so such text stays as it is.
    if (flow_depth_ == 0 && text_.substr(start, end - start).find("://") != npos)
      add_folded(start, end, {});
    if (byte_at(text_, end) == line_end_ && key_column_ == 0) flow_depth_ = 0;
    return end;
  }

  const region& whole_;
  std::string_view text_;
  char line_end_;
  region_writer writer_;
  std::size_t flow_depth_ = 0;
  std::size_t key_column_ = 0;
  /// A line that goes on with the current value has at least this indentation.
  std::size_t least_indent_ = 0;
};

}  // namespace

void read_yaml(const region& whole, const region_sink& take) { yaml_reader{whole, take}.run(); }

}  // namespace urlward::extraction
