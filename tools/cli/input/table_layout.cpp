#include "input/table_layout.hpp"

#include <charconv>

#include "input/log_table.hpp"
#include "input/row_parser.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace urlward::cli {
namespace {

// The one least likely to be a part of a URL comes first.
constexpr std::string_view delimiters = "\t;,|";
constexpr std::size_t longest_preamble = 50;

std::size_t filled_count(const std::vector<std::string>& cells) {
  return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
}

/// Whether a cell is a title such as "URL", "Page link" or "target_urls". A sentence or a URL that
/// holds such a word is not.
bool names_urls(std::string_view cell) {
  const std::string lower = to_nfkc_casefold(cell);
  return lower.find_first_of("./?=:(") == npos && std::ranges::count(lower, ' ') < 2 &&
         contains_any(lower,
                      {"url", "uri", "link", "href", "address", "site", "host", "domain", "page"});
}

bool looks_like_url(std::string_view cell) {
  if (const std::size_t slashes = cell.find("://"); slashes != npos) {
    return cell.substr(0, slashes).find_first_of(" \t;,|") == npos;
  }
  return cell.find_first_of("./:") != npos && cell.find_first_of(" \t") == npos;
}

/// Whether the cell has a scheme or two slashes, which no title has by chance.
bool is_plainly_url(std::string_view cell) {
  const std::size_t colon =
      skip_while(cell, 0, [](char c) { return is_alphanumeric(c) || is_one_of(c, "+-."); });
  const bool has_scheme = byte_at(cell, colon) == ':' && is_letter(cell.front()) &&
                          (byte_at(cell, colon + 1) > ' ' ||
                           is_listed(cell.substr(0, colon), " javascript vbscript http https "));
  return has_scheme || contains_any(cell, {"//", "\\\\"});
}

/// Whether two readings of a cell differ in where they lead, and not only in where they end.
bool lead_apart(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  const std::size_t slashes = one.find("//");
  const bool has_path = one.find_first_of("/?#", slashes == npos ? 0 : slashes + 2) != npos;
  return !other.starts_with(one) || (!has_path && other.find_first_of("@.", one.size()) != npos);
}

std::string listed(const std::vector<std::string>& cells) {
  std::string text;
  for (const std::string& cell : cells) text += (text.empty() ? "" : ", ") + masked(cell, 100);
  return text.substr(0, character_start(text, 300));
}

bool is_same_name(std::string_view one, std::string_view other) {
  return to_nfkc_casefold(one) == to_nfkc_casefold(other);
}

std::string shown(char delimiter) { return "'" + masked({&delimiter, 1}) + "'"; }

class layout_finder {
 public:
  layout_finder(line_reader& lines, const table_options& options)
      : lines_(lines),
        options_(options),
        choices_(options.delimiter ? std::string{*options.delimiter} : std::string{delimiters}) {}

  table_layout find() {
    for (std::size_t row = 0; has_line(row) && ahead_[row].text.starts_with('#'); ++row) {
      if (log_table::names_columns(ahead_[row].text))
        return {.is_log = true, .ahead = std::move(ahead_)};
    }
    // Excel names its delimiter in a line of its own.
    if (has_line(0) && ahead_[0].text.starts_with("sep=") &&
        ahead_[0].text.find_last_not_of('\r') == 4) {
      if (!options_.delimiter) choices_ = ahead_[0].text.substr(4, 1);
      drop_first(1);
    }
    const std::string& column = options_.column;
    const char* const end = column.data() + column.size();
    const std::from_chars_result number = std::from_chars(column.data(), end, found_.index);
    if (number.ec != std::errc{} || number.ptr != end) {
      find_named();
    } else if (found_.index == 0) {
      throw io::read_error{"columns are numbered from 1"};
    } else {
      --found_.index;
      find_numbered();
    }
    found_.ahead = std::move(ahead_);
    std::ranges::sort(found_.dropped, {}, &stored_line::number);
    return std::move(found_);
  }

 private:
  bool has_line(std::size_t row) {
    while (ahead_.size() <= row) {
      const std::optional<line> next = row < longest_preamble ? lines_.next() : std::nullopt;
      if (!next) return false;
      ahead_.emplace_back(*next);
    }
    return true;
  }

  /// Returns an empty cell if the row is too short.
  [[nodiscard]] std::string cell_of(std::size_t row, char delimiter) const {
    std::vector<std::string> cells = row_parser::split_alone(ahead_[row].text, delimiter);
    return found_.index < cells.size() ? std::move(cells[found_.index]) : "";
  }

  /// Returns the row that ends with that line, or no cells if a quote is still open there.
  [[nodiscard]] std::vector<std::string> row_ending_at(std::size_t last, char delimiter) const {
    row_parser parser{delimiter};
    std::vector<std::string> cells;
    for (std::size_t row = 0; row <= last; ++row) {
      const row_parser::state state = parser.feed(ahead_[row].text);
      cells = state == row_parser::state::open ? std::vector<std::string>{} : copied(parser.take());
      if (state == row_parser::state::broken)
        cells = row_parser::split(ahead_[row].text, delimiter);
    }
    return cells;
  }

  [[nodiscard]] bool is_column_name(const std::string& cell) const {
    return is_same_name(cell, options_.column);
  }

  /// Takes the row for the header if it has the column's name and more cells than an earlier one.
  bool try_header(std::size_t row, char delimiter) {
    std::vector<std::string> cells = row_ending_at(row, delimiter);
    if (cells.size() > widest_.size()) widest_ = cells;
    const auto names_column = std::bind_front(&layout_finder::is_column_name, this);
    const auto count = std::ranges::count_if(cells, names_column);
    if (count == 0 || filled_count(cells) <= filled_count(found_.header)) return false;
    if (count > 1) {
      throw io::read_error{"it has two columns '" + masked(options_.column) +
                           "'; give --column a number"};
    }
    found_.index =
        static_cast<std::size_t>(std::ranges::find_if(cells, names_column) - cells.begin());
    found_.delimiter = cells.size() == 1 && !options_.delimiter ? '\n' : delimiter;
    found_.header = std::move(cells);
    found_.header_end = ahead_[row].number;
    return true;
  }

  void find_named() {
    if (options_.has_header == false)
      throw io::read_error{"with --no-header, --column takes a number"};
    std::size_t first_row = 0;
    // The name alone on a line may be a title, until a URL follows it.
    for (std::size_t row = 0; filled_count(found_.header) < 2 && has_line(row); ++row) {
      if (first_row != 0 && could_be_url(cell_of(row, found_.delimiter))) break;
      if (std::ranges::any_of(choices_, [&](char each) { return try_header(row, each); }))
        first_row = row + 1;
    }
    if (first_row == 0 && !ahead_.empty()) {
      throw io::read_error{"it has no column '" + masked(options_.column) +
                           "'; its widest first row is: " + listed(widest_) +
                           (widest_.size() == 1 ? "; --delimiter names another delimiter" : "")};
    }
    for (std::size_t row = first_row; row-- > 0;) {
      const std::string cell = cell_of(row, found_.delimiter);
      const bool is_full = row_parser::split_alone(ahead_[row].text, found_.delimiter).size() ==
                           found_.header.size();
      if (is_full && !is_column_name(cell) && is_plainly_url(cell.substr(0, cell.find(' '))))
        continue;
      drop(row,
           !is_column_name(cell) && (could_be_url(cell) || contains_any(ahead_[row].text, {"://"})),
           "this line is taken for a title above the header");
    }
    std::ranges::reverse(found_.notes);
  }

  void drop(std::size_t row, bool is_doubtful, std::string_view note) {
    if (is_doubtful) found_.notes.push_back({ahead_[row].number, std::string{note}});
    found_.dropped.push_back(std::move(ahead_[row]));
    ahead_.erase(ahead_.begin() + static_cast<std::ptrdiff_t>(row));
  }

  void drop_first(std::size_t count) {
    for (; count > 0; --count) drop(0, false, "");
  }

  /// Rates how well a delimiter explains the line at `row` as the first row of data. 0 rules it
  /// out.
  [[nodiscard]] int score(std::size_t row, char delimiter) const {
    const std::string& text = ahead_[row].text;
    const std::vector<std::string> cells = row_parser::split(text, delimiter);
    const bool single = delimiter == '\n';
    if (found_.index >= cells.size() || ((cells.size() == 1) != single && !options_.delimiter))
      return 0;
    const std::string& cell = cells[found_.index];
    const bool is_script = is_plainly_url(cell.substr(0, cell.find_first_of(" \t;,|")));
    const bool is_comment = text.starts_with("# ") && !is_script;
    if (is_comment || cell.starts_with('#') || !(is_script || looks_like_url(cell))) return 0;
    const auto first = ahead_.begin() + static_cast<std::ptrdiff_t>(row);
    const bool has_header = std::any_of(ahead_.begin(), first, [&](const stored_line& above) {
      if (single) return above.text.find_first_of(delimiters) == npos && names_urls(above.text);
      return row_parser::split(above.text, delimiter).size() == cells.size();
    });
    // If a later line with a URL lacks the delimiter, it was probably a part of this URL.
    const bool dispensable =
        !single && std::any_of(first, ahead_.end(), [&](const stored_line& below) {
          return below.text.find(delimiter) == npos && below.text.find("://") != npos &&
                 !below.text.starts_with("# ");
        });
    return (single ? 2 : 4) + (has_header ? 4 : 0) - (dispensable ? 3 : 0);
  }

  void find_numbered() {
    found_.header_is_ahead = options_.has_header == true;
    if (options_.delimiter) found_.delimiter = *options_.delimiter;
    if (options_.delimiter && options_.has_header) return;
    if (!options_.delimiter) choices_ += '\n';
    for (std::size_t row = found_.header_is_ahead ? 1 : 0; has_line(row); ++row) {
      const auto points = [&](char delimiter) { return score(row, delimiter); };
      if (points(std::ranges::max(choices_, {}, points)) == 0) continue;
      // More rows are consulted where that takes no waiting.
      while (lines_.has_line_at_hand() && has_line(ahead_.size())) {
      }
      found_.delimiter = std::ranges::max(choices_, {}, points);
      for (const char rival : choices_) {
        if (points(rival) == points(found_.delimiter)) weigh_rival(row, rival);
      }
      if (!options_.has_header) drop_preamble(row);
      if (!options_.has_header && found_.header.empty()) doubt_first_row();
      return;
    }
    require_lone_header();
  }

  /// A table without any URL in its first rows may still be a header and no more.
  void require_lone_header() {
    const bool only_header =
        ahead_.size() == 1 && options_.has_header.value_or(is_table_header(ahead_[0].text, false));
    if (!ahead_.empty() && !only_header) {
      throw io::read_error{
          "its first rows have nothing like a URL in column " + std::to_string(found_.index + 1) +
          "; to read it all the same, give --delimiter, and --header or --no-header"};
    }
    if (ahead_.empty()) return;
    found_.header_end = ahead_[0].number;
    const auto width = [&](char each) { return row_parser::split(ahead_[0].text, each).size(); };
    found_.delimiter = std::ranges::max(choices_, {}, width);
    drop_first(1);
  }

  /// Reports a delimiter that explains the row as well as the chosen one does. A tab always wins,
  /// since no URL has one.
  void weigh_rival(std::size_t row, char rival) {
    const std::string chosen = cell_of(row, found_.delimiter);
    const std::string other = cell_of(row, rival);
    if (found_.delimiter == '\t' || other == chosen) return;
    const std::string doubt =
        "the delimiter may be " + shown(found_.delimiter) + " or " + shown(rival);
    if (lead_apart(chosen, other)) throw io::read_error{doubt + "; name it with --delimiter"};
    found_.notes.push_back(
        {ahead_[row].number, doubt + ", and the first is taken; see --delimiter"});
  }

  /// Drops titles, and then one header, from before the first row that could hold a URL.
  void drop_preamble(std::size_t first_row) {
    const std::size_t width = row_parser::split(ahead_[first_row].text, found_.delimiter).size();
    for (; first_row > 0 && found_.header.empty(); --first_row) {
      const std::string& text = ahead_.front().text;
      std::vector<std::string> cells = row_parser::split(text, found_.delimiter);
      const std::string cell = cell_of(0, found_.delimiter);
      const bool is_comment = text.starts_with("# ") && !names_urls(cell);
      if (!is_comment && could_be_url(cell)) return;
      const bool is_full = filled_count(cells) > 0 && cells.size() >= width && !is_comment;
      const bool is_header = is_full && filled_count(cells) >= std::min<std::size_t>(width, 2);
      const bool is_plain_header = is_header && names_urls(cell);
      const bool is_doubtful =
          (is_full && !is_plain_header) || could_be_url(cell) || contains_any(text, {"://"});
      if (is_header) found_.header = std::move(cells);
      if (is_header) found_.header_end = ahead_.front().number;
      if (is_header && take_wrapped_header(first_row)) return;
      drop(0, is_doubtful,
           "this line is taken for a title or the header; --header or --no-header says which lines "
           "are rows");
    }
  }

  /// Drops a header whose quote is closed on a later line, if that is above the first row.
  bool take_wrapped_header(std::size_t first_row) {
    if (!row_ending_at(0, found_.delimiter).empty()) return false;
    for (std::size_t last = 1; last < first_row; ++last) {
      if (could_be_url(cell_of(last, found_.delimiter))) return false;
      std::vector<std::string> cells = row_ending_at(last, found_.delimiter);
      if (cells.empty()) continue;
      if (cells.size() < found_.header.size()) return false;
      found_.header = std::move(cells);
      found_.header_end = ahead_[last].number;
      drop_first(last + 1);
      return true;
    }
    return false;
  }

  /// A header such as "page.url" could be a URL, and so is judged.
  void doubt_first_row() {
    const auto has_scheme = [&](std::size_t row) {
      const std::string cell = cell_of(row, found_.delimiter);
      return is_plainly_url(cell.substr(0, cell.find(' ')));
    };
    if (ahead_.size() > 1 && !has_scheme(0) && has_scheme(1))
      found_.notes.push_back({ahead_[0].number, "this line is taken for a row; see --header"});
  }

  line_reader& lines_;
  const table_options& options_;
  std::string choices_;
  std::deque<stored_line> ahead_;
  std::vector<std::string> widest_;
  table_layout found_;
};

}  // namespace

table_layout find_layout(line_reader& lines, const table_options& options) {
  return layout_finder{lines, options}.find();
}

std::size_t find_column(const std::vector<std::string>& header, const std::string& column) {
  const auto named = std::ranges::find_if(header, std::bind_front(is_same_name, column));
  const std::uint64_t number =
      parse_decimal(column).value_or(static_cast<std::uint64_t>(named - header.begin()) + 1);
  if (number != 0 && number <= header.size()) return number - 1;
  throw io::read_error{"it has no column '" + masked(column) + "'; it has: " + listed(header)};
}

bool could_be_url(std::string_view cell) {
  std::string_view word = cell.substr(0, cell.find(' '));
  word = word.substr(0, word.find_last_not_of(".:") + 1);
  // One number is an IPv4 address too, where a year or a count is too small to be a useful one.
  const bool is_number =
      word.size() > 7 && is_digit(word.front()) && std::ranges::all_of(word.substr(2), is_hex);
  return is_plainly_url(cell) || word.find_first_of("./:\\@") != npos || is_number ||
         is_listed(word, " localhost ");
}

bool is_table_header(std::string_view line, bool may_be_relative) {
  // A comma and a space are more likely to be in a title.
  if (line.find_first_of("/:") != npos || line.find(", ") != npos) return false;
  const bool is_words = !may_be_relative && line.find_first_of(" .") == npos;
  return std::ranges::any_of(delimiters, [&](char delimiter) {
    const std::vector<std::string> cells = row_parser::split(line, delimiter);
    return cells.size() > 1 && (is_words || std::ranges::any_of(cells, names_urls));
  });
}

}  // namespace urlward::cli
