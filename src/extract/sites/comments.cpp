#include "extract/sites/comments.hpp"

#include <array>
#include <utility>

#include "text/lines.hpp"

namespace urlward::extraction {
namespace {

struct block_marks {
  std::string_view opener;
  std::string_view closer;
  /// It counts only at the start of a line.
  bool starts_line = false;
};

constexpr auto blocks = std::to_array<block_marks>({
    {"/*", "*/"},
    {"<!--", "-->"},
    {"--[[", "]]"},
    {"{- ", "-}"},
    {"{#", "#}"},
    {"<#", "#>"},
    {"(* ", "*)"},
    {R"(""")", R"(""")", true},
    {"'''", "'''", true},
    {"=begin", "\n=end", true},
    {"=head", "\n=cut", true},
    {"=pod", "\n=cut", true},
});

constexpr byte_set mark_starts{"/<-{(\"'=`#"};

class comment_finder {
 public:
  comment_finder(std::string_view text, std::size_t start, std::vector<text_range>& comments)
      : text_(text),
        line_end_(line_end_of(text.substr(start))),
        start_(start),
        comments_(comments) {}

  void run() {
    for (std::size_t at = start_; at < text_.size();) {
      if (at >= end_of_line_) start_line(at);
      at = first_ != npos && at <= first_ ? first_
                                          : mark_starts.find(text_.substr(0, end_of_line_), at);
      if (at < end_of_line_) at = std::max(read_at(at), at + 1);
    }
  }

 private:
  void start_line(std::size_t at) {
    end_of_line_ = std::min(text_.find(line_end_, at), text_.size() - 1) + 1;
    const bool is_whole_line = at == start_ || text_[at - 1] == line_end_;
    first_ = is_whole_line ? skip_while(text_.substr(0, end_of_line_), at, is_space<char>) : npos;
    if (first_ != npos && text_.substr(first_).starts_with("\uFEFF")) first_ += 3;
    open_quotes_.clear();
  }

  /// Returns the end of the comment or the string that starts there, or else `at`.
  std::size_t read_at(std::size_t at) {
    std::size_t end = end_of_block(at);
    if (end == at && starts_line_comment(at)) end = end_of_line_;
    if (end == at) return end_of_string(at);
    comments_.push_back({at, end});
    return end;
  }

  [[nodiscard]] bool starts_word(std::size_t at) const {
    return at == first_ || is_space(text_[at - 1]) || is_one_of(text_[at - 1], ";,(){}");
  }

  [[nodiscard]] bool starts_line_comment(std::size_t at) const {
    const std::string_view rest = text_.substr(at, 16);
    if (at != first_) {
      return (rest.starts_with("//") && starts_word(at)) ||
             (rest.starts_with("# ") && is_space(text_[at - 1]));
    }
    const std::string_view word = rest.substr(0, skip_while(rest, 1, is_letter<char>));
    if (rest.starts_with('#')) return !is_listed(word, " #define ") && !rest.starts_with("#[");
    const std::string_view before =
        text_.substr(0, at).substr(at - std::min<std::size_t>(at - start_, 64));
    if (before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with('\\')) return false;
    // An option starts with two hyphens too.
    return is_one_of(rest.front(), ";%") || rest.starts_with("//") || rest.starts_with("::") ||
           rest.starts_with("-- ") || rest.starts_with("* ") || is_listed(word, " rem @rem dnl ");
  }

  std::size_t end_of_block(std::size_t at) {
    const std::string_view rest = text_.substr(at);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      const auto& [opener, closer, starts_line] = blocks.at(i);
      if (rest.front() != opener.front() || !rest.starts_with(opener) || is_unclosed_.at(i))
        continue;
      // In a shell, "a/*" is a pattern and "${#" a length.
      if (at > start_ && !starts_word(at) && opener != "<!--" && !is_one_of(opener.front(), "\"'"))
        return at;
      if (opener == "/*" && is_argument(at)) return at;
      const std::size_t close = text_.find(closer, at + opener.size());
      is_unclosed_.at(i) = close == npos;
      if (close == npos) return at;
      if (!starts_line || is_statement(at)) return close + closer.size();
      if (is_one_of(opener.front(), "\"'")) long_string_end_ = close + closer.size();
    }
    return at;
  }

  /// Whether it is like the pattern in "rm -rf /*", which no comment's text follows.
  [[nodiscard]] bool is_argument(std::size_t at) const {
    const std::string_view rest = text_.substr(at + 2, 2);
    return at > start_ + 1 && text_[at - 1] == ' ' && is_letter(text_[at - 2]) && at != first_ &&
           !(rest.starts_with(' ') && is_alphanumeric(byte_at(rest, 1))) && !rest.starts_with('*');
  }

  /// A docstring stands by itself, where another string is a part of an expression.
  [[nodiscard]] bool is_statement(std::size_t at) const {
    if (at != first_ && (at != first_ + 1 || text_[first_] != 'r')) return false;
    std::size_t last = first_;
    while (last > start_ && is_space(text_[last - 1])) --last;
    return last == start_ || !is_one_of(text_[last - 1], "([{,=+%\\");
  }

  /// Other strings end on their line, or else the quote is an apostrophe or a part of a pattern.
  std::size_t end_of_string(std::size_t at) {
    if (long_string_end_ > at) return long_string_end_;
    const char quote = text_[at];
    const bool is_apostrophe =
        quote == '\'' && at > start_ + 1 && is_letter(text_[at - 1]) && is_letter(text_[at - 2]);
    if (!is_one_of(quote, "\"'`") || is_apostrophe || open_quotes_.find(quote) != npos) return at;
    for (std::size_t end = at + 1; end < end_of_line_; end += text_[end] == '\\' ? 2U : 1U) {
      if (text_[end] == quote) return end + 1;
    }
    open_quotes_ += quote;
    return at;
  }

  std::string_view text_;
  char line_end_;
  std::size_t start_;
  std::vector<text_range>& comments_;
  std::size_t end_of_line_ = 0;
  /// This is the offset of the line's first character that is no space.
  std::size_t first_ = 0;
  std::size_t long_string_end_ = 0;
  /// These two remember what does not close, so that it is not sought again.
  std::array<bool, blocks.size()> is_unclosed_{};
  std::string open_quotes_;
};

}  // namespace

void find_comments(std::string_view text, text_range code, std::vector<text_range>& comments) {
  comment_finder{text.substr(0, code.end), code.start, comments}.run();
}

}  // namespace urlward::extraction
