// Markdown in GitHub's dialect. md4c says what is a link, code or HTML, and the rest is prose. Its
// own autolinks are off, since they end a URL at the very characters that tricks use.
#include <md4c.h>

#include <exception>
#include <map>
#include <span>

#include "extract/readers/page.hpp"
#include "text/lines.hpp"
#include "text/regex.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

constexpr escapes markdown_escapes{.entities = true, .any_punctuation = true};

/// Returns the target that follows the "](" or "]:" at `close`, without angle brackets.
std::string_view target_after(std::string_view text, std::size_t close) {
  constexpr static byte_set margin{" \t\r\n>"};
  const std::size_t start = margin.skip(text, close + 2);
  if (byte_at(text, start) != '<')
    return text.substr(start, end_of_markdown_target(text, start) - start);
  std::size_t end = start + 1;
  while (end < text.size() && !is_one_of(text[end], "<>\r\n")) end += text[end] == '\\' ? 2U : 1U;
  return text.substr(start + 1, end - start - 1);
}

/// Blanks out each run of backquotes and each "<" that nothing in the cell closes.
void close_cell(std::span<char> cell) {
  const std::string_view text{cell.data(), cell.size()};
  const auto run_at = [&](std::size_t at) {
    return std::min(text.find_first_not_of('`', at), text.size()) - at;
  };
  std::map<std::size_t, std::size_t> last_of_size;
  for (std::size_t at = 0; (at = text.find('`', at)) != npos; at += run_at(at))
    last_of_size[run_at(at)] = at;
  for (std::size_t at = 0, open = 0, size = 0; (at = text.find('`', at)) != npos; at += size) {
    size = open == 0 && byte_at(text, at - 1) == '\\' ? 1 : run_at(at);
    if (open != 0) {
      open = size == open ? 0 : open;
    } else if (last_of_size[size] <= at) {
      std::ranges::fill(cell.subspan(at, size), ',');
    } else if (byte_at(text, at - 1) != '\\') {
      open = size;
    }
  }
  std::ranges::replace(cell.subspan(text.rfind('>') + 1), '<', ',');
}

/// GitHub splits a row into cells first, whereas md4c lets code and tags run on into the next cell.
void close_cells(std::string& copy) {
  constexpr static byte_set in_rule{" \t\r>|:-"};
  std::string_view previous;
  bool is_in_table = false;
  for (const std::string_view line : split{copy, '\n'}) {
    const bool is_row = line.find('|') != npos;
    const bool is_rule = is_row && in_rule.covers(line) && line.find('-') != npos;
    const std::string_view row = is_rule && !is_in_table ? previous : line;
    is_in_table = is_row && (is_in_table || (is_rule && previous.find('|') != npos));
    previous = line;
    for (std::size_t start = 0, end = 0; is_in_table && start < row.size(); start = ++end) {
      while ((end = std::min(row.find('|', end), row.size())) < row.size() &&
             byte_at(row, end - 1) == '\\')
        ++end;
      close_cell(std::span{copy}.subspan(span_of(row, copy).start + start, end - start));
    }
  }
}

/// md4c knows neither footnotes nor the admonitions of MkDocs. Both hold indented Markdown, so in
/// the copy that it reads they start like a list's item. The padding covers reads past the end.
std::string copy_for_parser(std::string_view text) {
  std::string copy = concat(text, "\n\n\n");
  if (copy.starts_with("\uFEFF")) copy.replace(0, 3, "\n\n\n");
  for (const std::string_view mark : {"[^", "!!! ", "??? "}) {
    for (std::size_t at = 0; (at = copy.find(mark, at)) != npos; ++at) {
      const std::size_t end = copy.find_first_of("] \n[", at + 1);
      if ((at == 0 || copy[at - 1] == '\n') && (mark != "[^" || copy.compare(end, 2, "]:") == 0))
        copy.replace(at, 4, "-   ");
    }
  }
  if (contains_any(copy, {"|"})) close_cells(copy);
  return copy;
}

/// In one paragraph, md4c may take time for each bracket times the paragraph's size. This errs on
/// the high side: a paragraph ends only at a blank line, at a list's next item, or at a table's
/// next row.
bool has_too_many_brackets(std::string_view text) {
  constexpr std::size_t budget = 1'000'000'000;
  if (text.size() * static_cast<std::size_t>(std::ranges::count(text, '[')) < budget) return false;
  static const regex item{R"(^(- |\* |\+ |\d+\. )\S)"};
  static const regex table_rule{R"(^\|? *:?---+:? *(\| *:?---+:? *)*\|?\s*$)"};
  std::size_t cost = 0;
  std::size_t size = 0;
  std::size_t brackets = 0;
  std::size_t item_end = 0;
  bool is_in_table = false;
  for (const std::string_view line : split{text, line_end_of(text)}) {
    const std::size_t indent = c0_controls_and_space.skip(line);
    const std::string_view rest = line.substr(indent);
    const bool may_interrupt =
        !is_digit(byte_at(rest, 0)) || rest.starts_with("1.") || indent < item_end;
    const bool is_item = indent < item_end + 4 && may_interrupt && item.find(rest.substr(0, 16));
    if (is_item || indent < item_end) item_end = is_item ? indent + 2 : 0;
    is_in_table =
        !rest.empty() && (is_in_table || (rest.find('|') != npos && table_rule.find(rest)));
    if (rest.empty() || is_item || is_in_table)
      cost += std::exchange(size, 0) * std::exchange(brackets, 0);
    size += line.size();
    brackets += static_cast<std::size_t>(std::ranges::count(line, '['));
  }
  return cost + (size * brackets) >= budget;
}

class markdown_reader {
 public:
  markdown_reader(const region& whole, const region_sink& take)
      : whole_(whole),
        copy_(copy_for_parser(whole.text())),
        text_(std::string_view{copy_}.substr(0, whole.end - whole.start)),
        page_(whole, take, page::dialect::markdown) {}

  void run() {
    const MD_PARSER parser{0,
                           MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS,
                           call<&markdown_reader::enter_block>,
                           call<&markdown_reader::leave_block>,
                           call<&markdown_reader::enter_span>,
                           call<&markdown_reader::leave_span>,
                           [](MD_TEXTTYPE type, const char* piece, MD_SIZE size, void* self) {
                             std::string_view text{piece, size};
                             return call<&markdown_reader::add_text>(type, &text, self);
                           },
                           nullptr,
                           nullptr};
    const int outcome =
        md_parse(copy_.data(), static_cast<MD_SIZE>(copy_.size() - 1), &parser, this);
    if (failure_) std::rethrow_exception(failure_);
    if (outcome != 0) page_.add(whole_.part(whole_.start, whole_.start, region_kind::unread));
    add_definitions();
    add_highlighted_code();
    page_.finish();
  }

 private:
  /// No exception may pass through md4c. References and tables can multiply a text, and each call
  /// counts against a budget for that.
  template <auto Handler, class Type>
  static int call(Type type, void* detail, void* self) {
    auto& reading = *static_cast<markdown_reader*>(self);
    try {
      (reading.*Handler)(type, detail);
    } catch (...) {
      reading.failure_ = std::current_exception();
    }
    return reading.failure_ || ++reading.work_ > 16 * reading.copy_.size() + 100'000 ? -1 : 0;
  }

  [[nodiscard]] bool is_in_file(std::string_view piece) const {
    return !piece.empty() && lies_within(piece, text_);
  }
  [[nodiscard]] region part(std::string_view piece) const {
    const byte_span span = span_of(piece, text_);
    return whole_.part(whole_.start + span.start, whole_.start + span.end);
  }

  void enter_block(MD_BLOCKTYPE type, void* detail) {
    end_html();
    page_.break_text();
    block_start_ = npos;
    if (type != MD_BLOCK_CODE) return;
    const MD_ATTRIBUTE& name = static_cast<MD_BLOCK_CODE_DETAIL*>(detail)->lang;
    language_ = &format_named({name.text, std::min(name.size, 32U)});
    if (language_->comments.line.empty()) language_ = &format_named("");
  }

  void leave_block(MD_BLOCKTYPE type, void* /*detail*/) {
    end_html();
    const region all =
        part(text_.substr(std::min(block_start_, at_), at_ - std::min(block_start_, at_)));
    if (type == MD_BLOCK_CODE && may_hold_url(all.text())) {
      region code = all.part(all.start, all.end, region_kind::code);
      code.format = language_;
      page_.add(std::move(code), read_sample);
    } else if (type == MD_BLOCK_TD || type == MD_BLOCK_TH) {
      // An empty region ends the prose, and so any URL in it.
      if (may_hold_url(all.text())) page_.add(all.part(all.end, all.end));
    } else if (block_start_ < front_matter_end_ && !has_link_ && all.start < all.end) {
      page_.add(as_format(all.part(all.start, all.end, region_kind::code), format_named("yaml")),
                read_format);
    }
    page_.break_text();
    language_ = nullptr;
    block_start_ = npos;
  }

  void enter_span(MD_SPANTYPE type, void* detail) {
    end_html();
    if (type == MD_SPAN_IMG && images_++ == 0) page_.break_text();
    if (type != MD_SPAN_A) return;
    link_start_ = npos;
    const MD_ATTRIBUTE& href = static_cast<MD_SPAN_A_DETAIL*>(detail)->href;
    if (images_ == 0)
      page_.open_link(decode({href.text, std::min(href.size, 4096U)}, {.entities = true}));
  }

  void leave_span(MD_SPANTYPE type, void* detail) {
    end_html();
    if (type != MD_SPAN_A && type != MD_SPAN_IMG) return;
    has_link_ = true;
    const MD_ATTRIBUTE& written = type == MD_SPAN_A ? static_cast<MD_SPAN_A_DETAIL*>(detail)->href
                                                    : static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
    work_ += written.size / 16;
    if (type == MD_SPAN_A && images_ == 0) page_.close_link();
    std::vector<std::string> shown;
    if (type == MD_SPAN_A) shown = page_.take_link_texts();
    images_ -= type == MD_SPAN_IMG ? 1 : 0;
    const std::string_view place = find_target({written.text, written.size});
    if (!may_hold_url(place)) return;
    // An autolink is its own text, and has no backslash escapes.
    const std::size_t start = span_of(place, text_).start;
    const bool is_autolink = type == MD_SPAN_A && start == link_start_;
    region target = as_link(place, is_autolink ? escapes{.entities = true} : markdown_escapes);
    if (type == MD_SPAN_IMG) target.kind = region_kind::image;
    if (!is_autolink) target.link_texts = std::move(shown);
    if (start >= at_ && start - at_ < 16 && text_.substr(at_, start - at_).find("](") != npos)
      at_ = start + place.size();
    if (is_one_of(place.front(), "[(\"'") && place.substr(1).starts_with("http"))
      target.slip = lint::markup_slip::wrapped_target;
    page_.add(std::move(target));
  }

  [[nodiscard]] region as_link(std::string_view place, const escapes& known) const {
    const region written = part(place);
    region target = link_to(
        written.part(written.start, written.end, region_kind::link, fix_scope::all).decoded(known),
        "");
    target.names = bare_names::like_sites;
    return target;
  }

  /// md4c gives a copy of a target that has "&" or a backslash, and no offset.
  std::string_view find_target(std::string_view href) {
    if (href.empty() || is_in_file(href)) return href;
    if (link_start_ < at_ && text_.substr(link_start_, at_ - link_start_) == href)
      return text_.substr(link_start_, href.size());
    if (!std::exchange(has_copied_targets_, true)) index_copied_targets(copied_targets_);
    const auto found = copied_targets_.find(href);
    if (found == copied_targets_.end()) return "";
    const auto next = std::ranges::lower_bound(found->second, text_.data() + at_, std::less<>{},
                                               &std::string_view::data);
    return next == found->second.end() ? found->second.front() : *next;
  }

  using target_index = std::map<std::string, std::vector<std::string_view>, std::less<>>;

  void index_copied_targets(target_index& index) {
    for (std::size_t at = 0; (at = text_.find(']', at)) != npos; ++at) {
      if (!is_one_of(byte_at(text_, at + 1), "(:")) continue;
      const std::string_view place = target_after(text_, at);
      work_ += place.size();
      if (work_ > 16 * copy_.size()) return;
      if (place.find_first_of({"&\\\0", 3}) == npos) continue;
      index[decode(place, {.any_punctuation = true})].push_back(place);
    }
  }

  /// md4c does not report a definition that no link uses.
  void add_definitions() {
    for (std::size_t at = 0; (at = text_.find("]:", at)) != npos; at += 2) {
      const std::string_view before =
          text_.substr(0, at).substr(at - std::min<std::size_t>(at, 200));
      if (byte_at(before, before.find_last_of("\r\n") + 1) != '[') continue;
      const std::string_view place = target_after(text_.substr(0, at + longest_link_text), at);
      const std::size_t next = byte_set{" \t>"}.skip(text_, span_of(place, text_).end);
      if (may_hold_url(place) && !contains_any(place, {"](", "<"}) &&
          (next == text_.size() || is_one_of(text_[next], "\r\n\"'(")) &&
          !std::ranges::binary_search(
              shown_lines_, span_of(before, text_).start + (before.find_last_of("\r\n") + 1)))
        page_.add(as_link(place, markdown_escapes));
    }
  }

  /// Jekyll and Hugo hold code in tags of their own, which GitHub shows as Markdown.
  void add_highlighted_code() {
    for (std::size_t at = 0; (at = text_.find(" highlight ", at)) != npos; ++at) {
      if (!text_.substr(0, at).ends_with("{%") && !text_.substr(0, at).ends_with("{{<")) continue;
      const std::size_t end = std::min(text_.find("highlight", at + 2), text_.size());
      const region code = part(text_.substr(at, end - at));
      page_.add(code.part(code.start, code.end, region_kind::prose), read_quoted_links);
    }
  }

  void add_text(MD_TEXTTYPE type, void* given) {
    const std::string_view piece = *static_cast<std::string_view*>(given);
    if (type != MD_TEXT_HTML) end_html();
    if (!is_in_file(piece)) {
      // This is a line's end or its indentation, which md4c writes itself.
      const region here = part(text_.substr(at_, 0));
      if (html_) html_->put(piece, here.start, here.start);
      if (!html_ && images_ == 0 && type != MD_TEXT_NULLCHAR) page_.add_break();
      return;
    }
    const byte_span span = span_of(piece, text_);
    block_start_ = std::min<std::size_t>(block_start_, span.start);
    link_start_ = std::min<std::size_t>(link_start_, span.start);
    at_ = span.end;
    if (piece.front() == '[') shown_lines_.push_back(span.start);
    if (language_ != nullptr || images_ != 0) return;
    if (type == MD_TEXT_HTML) {
      if (!html_) html_ = std::make_shared<passage>(whole_.from);
      html_->copy(whole_.start + span.start, whole_.start + span.end);
    } else if (page_.wants_text()) {
      region text = part(piece);
      if (byte_at(text_, span.start - 1) == '<' && span.start == link_start_) return;
      if (type == MD_TEXT_CODE) text.fixes = fix_scope::none;
      page_.add_text(text, {.entities = type == MD_TEXT_ENTITY});
    } else if (type == MD_TEXT_CODE && may_hold_url(piece)) {
      const region code = part(piece);
      page_.add(code.part(code.start, code.end, region_kind::prose), read_sample);
    } else if (type == MD_TEXT_NORMAL) {
      add_failed_links(piece);
    }
  }

  /// md4c gives what only looks like a link as text.
  void add_failed_links(std::string_view piece) {
    static const regex spaced_off{R"(^\] \(https?://[^\s()]+\))"};
    // The words after a space must hold no other URL, which would then go unseen.
    static const regex with_space{R"(^\]\(https?://[^\s()/]+/[^\s()]*( [\w.%/+,-]+){1,6}\))"};
    for (std::size_t at = 0; (at = piece.find(']', at)) != npos; ++at) {
      const std::string_view rest = piece.substr(at, longest_link_text);
      const bool has_gap = rest.starts_with("] (http");
      if ((!has_gap && !rest.starts_with("](http")) ||
          !ends_label(span_of(rest, text_).start, has_gap ? 3 : 1))
        continue;
      const std::optional<std::string_view> found =
          (has_gap ? spaced_off : with_space).find(rest.substr(0, rest.find(')') + 1));
      if (!found || contains_any(*found, {" www.", "xn--"})) continue;
      const std::string_view place = found->substr(has_gap ? 3 : 2);
      region target = as_link(place.substr(0, place.size() - 1), {});
      target.slip =
          has_gap ? lint::markup_slip::space_before_target : lint::markup_slip::space_in_target;
      page_.add(std::move(target));
    }
  }

  /// Whether the bracket closes a link's text, and not a footnote's number or an index.
  [[nodiscard]] bool ends_label(std::size_t close, std::size_t shortest) const {
    const std::string_view before =
        text_.substr(0, close).substr(close - std::min<std::size_t>(close, 200));
    const std::size_t open = before.find_last_of("[]\n");
    const std::string_view label = before.substr(open + 1);
    return byte_at(before, open) == '[' &&
           !alphanumerics.with("]\\").contains(byte_at(before, open - 1)) &&
           label.size() >= shortest && (letters | non_ascii).any_in(label) &&
           !label.ends_with('\\');
  }

  void end_html() {
    if (html_) page_.read_markup(whole_.over(std::move(html_)));
  }

  const region& whole_;
  std::string copy_;
  std::string_view text_;
  page page_;
  /// Front matter is data for a program.
  std::size_t front_matter_end_ = text_.starts_with("---") || text_.starts_with("+++")
                                      ? text_.find(concat("\n", text_.substr(0, 3))) + 1
                                      : 0;
  bool has_link_ = false;
  /// These are offsets in `text_`: the end of the last text, and the first text of the block and of
  /// the link.
  std::size_t at_ = 0;
  std::size_t block_start_ = npos;
  std::size_t link_start_ = npos;
  /// Text that starts with a bracket is no definition.
  std::vector<std::size_t> shown_lines_;
  std::size_t images_ = 0;
  /// This is set inside a block of code.
  const file_kind* language_ = nullptr;
  std::shared_ptr<passage> html_;
  target_index copied_targets_;
  bool has_copied_targets_ = false;
  std::size_t work_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

std::size_t end_of_markdown_target(std::string_view text, std::size_t at) {
  constexpr static byte_set stops = c0_controls_and_space.with("()\\");
  constexpr int deepest = 32;
  for (int depth = 0; (at = stops.find(text, at)) < text.size(); ++at) {
    if (text[at] == '\\') {
      at += is_one_of(byte_at(text, at + 1), "()\\") ? 1U : 0U;
    } else if (text[at] == '(' ? ++depth > deepest : text[at] != ')' || depth-- == 0) {
      break;
    }
  }
  return at;
}

void read_markdown(const region& whole, const region_sink& take) {
  region prose = whole;
  prose.names = bare_names::with_www;
  if (has_too_many_brackets(whole.text())) {
    take(whole.part(whole.start, whole.start, region_kind::unread));
    read_quoted_links(prose.part(whole.start, whole.end, region_kind::prose), take);
  } else {
    markdown_reader{prose, take}.run();
  }
}

}  // namespace urlward::extraction
