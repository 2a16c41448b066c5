#include "extract/sites/fix_sites.hpp"

#include "text/lines.hpp"

namespace urlward::extraction {
namespace {

/// How much of a URL may change.
enum class fix_scope : std::uint8_t { none, scheme, all };

/// A URL with the text around it. The text is cut short, so that the total time stays linear.
struct site {
  site(std::string_view text, const url_match& found, dialect written_in)
      : url(found),
        kind(written_in),
        before(text.substr(0, found.start).substr(found.start - std::min(found.start, reach))),
        after(text.substr(found.end(), reach)),
        first_line(text.substr(0, text.substr(0, reach).find_first_of("\r\n")).substr(0, reach)),
        line_before(without_byte_order_mark(before.substr(before.find_last_of("\r\n") + 1))),
        line_after(after.substr(0, after.find_first_of("\r\n"))) {}

  static constexpr std::size_t reach = 512;

  [[nodiscard]] char opener() const { return byte_at(line_before, line_before.size() - 1); }
  [[nodiscard]] char closer() const { return byte_at(line_after, 0); }
  [[nodiscard]] bool is_quoted() const {
    return is_one_of(opener(), "\"'") && closer() == opener();
  }
  [[nodiscard]] bool url_has(std::string_view characters) const {
    return url.text.find_first_of(characters) != npos;
  }

  const url_match& url;
  dialect kind;
  std::string_view before;
  std::string_view after;
  std::string_view first_line;
  std::string_view line_before;
  std::string_view line_after;
};

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(skip_while(text, 0, is_space<char>));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// "[text](URL)" or "[label]: URL", each perhaps with angle brackets and a title.
bool is_markdown_target(const site& at) {
  const std::size_t angles = at.opener() == '<' ? 1 : 0;
  if (at.kind != dialect::markdown || (angles != 0 && at.closer() != '>')) return false;
  const std::string_view lead = trimmed(at.line_before.substr(0, at.line_before.size() - angles));
  std::string_view rest = trimmed(at.line_after.substr(angles));
  if (is_one_of(byte_at(rest, 0), "\"'"))
    rest = trimmed(rest.substr(rest.find(rest.front(), 1) + 1));
  if (lead.ends_with("](")) return rest.starts_with(')');
  // "[^1]:" starts a footnote, which is prose.
  return lead.starts_with('[') && !lead.starts_with("[^") && lead.ends_with("]:") && rest.empty();
}

/// Other elements use such attributes for names, as <link rel="profile"> does.
bool is_fetched_attribute(const site& at) {
  const std::size_t open = at.before.find_last_of("<>");
  if (!at.is_quoted() || byte_at(at.before, open) != '<') return false;
  const std::string tag =
      lowered(at.before.substr(open + 1)) + lowered(at.after.substr(0, at.after.find('>')));
  const std::string name = tag.substr(0, skip_while(tag, 0, is_letter<char>));
  return is_listed(name, " a area img script iframe source video audio embed form ") ||
         (name == "link" && contains_any(tag, {"stylesheet", "icon"}));
}

bool is_cell(const site& at) {
  // The delimiter is the first of these that the file's first line has.
  const std::string_view usual = "\t;,";
  const char delimiter = byte_at(usual, usual.find_first_of(at.first_line));
  const std::size_t quotes = at.is_quoted() ? 1 : 0;
  const char before = byte_at(at.line_before, at.line_before.size() - 1 - quotes);
  const char after = byte_at(at.line_after, quotes);
  return (before == '\0' || before == delimiter) && (after == '\0' || after == delimiter);
}

bool is_whole_line(const site& at) {
  const std::string_view lead = trimmed(at.line_before);
  return (lead.empty() || lead == "-" || lead == "*") && trimmed(at.line_after).empty() &&
         at.line_before.size() < site::reach && at.line_after.size() < site::reach;
}

/// In CJK and some other scripts, a sentence goes on after a URL without a space.
bool may_run_into_sentence(const site& at) {
  return at.url_has("[]()|,;") || std::ranges::any_of(at.url.text, [](char byte) {
           return static_cast<unsigned char>(byte) >= 0xE0;
         });
}

/// Returns whether it may be a pattern, a template or an unclosed link, though it stands where a
/// URL should.
bool may_be_no_url(const site& at) {
  return !at.url.placeholders.empty() || at.url.is_uncertain || at.url_has("^*{}<>\"`\\") ||
         contains_any(at.url.text, {"@(", "&#", "&amp;", "）", "。", "，"});
}

/// The text speaks about the URL, which must then stay as it is.
bool is_quoted_for_its_spelling(const site& at) {
  const std::string url = lowered(at.url.text);
  const std::string line = lowered(at.line_before) + ' ' + url + lowered(at.line_after);
  const bool is_contrasted =
      url.starts_with("http:") && contains_any(line, {"https" + url.substr(4)});
  return is_contrasted || contains_any(line, {"namespace", "xmlns", "identifier", " uri ", "licen",
                                              "redirect", "insecure", " http ", " https "});
}

/// Returns whether it is a word of its own in a sentence, and no part of a string, an option or
/// another URL.
bool stands_in_prose(const site& at) {
  const char opener = at.opener();
  return at.kind != dialect::xml && at.kind != dialect::table &&
         (opener == '\0' || is_one_of(opener, " \t([<>*") ||
          static_cast<unsigned char>(opener) >= 0x80) &&
         !at.line_before.ends_with(":[") && !at.url_has("^*\\|");
}

/// Returns whether it is in the value of an attribute that is no link, which may span several
/// lines.
bool is_inside_tag(const site& at) {
  const std::string_view before =
      at.before.substr(0, at.before.size() - (at.opener() == '<' ? 1 : 0));
  const std::size_t open = before.find_last_of("<>");
  return byte_at(before, open) == '<' && is_letter(byte_at(before, open + 1));
}

fix_scope scope_at(const site& at) {
  const fix_scope if_marked = may_be_no_url(at) ? fix_scope::scheme : fix_scope::all;
  if (at.url.in == frame::attribute) return is_fetched_attribute(at) ? if_marked : fix_scope::none;
  if (at.url.in == frame::markdown_link && is_markdown_target(at)) return if_marked;
  const bool is_markup = at.kind == dialect::html || at.kind == dialect::xml;
  if (is_inside_tag(at) || is_quoted_for_its_spelling(at)) return fix_scope::none;
  if (!is_markup && at.opener() == '<' && at.closer() == '>') return if_marked;
  const bool is_item = at.kind == dialect::table ? is_cell(at) : !is_markup && is_whole_line(at);
  if (is_item) return may_run_into_sentence(at) ? fix_scope::scheme : if_marked;
  return stands_in_prose(at) ? fix_scope::scheme : fix_scope::none;
}

/// Brackets and '%' often stand for something to fill in, except in the names of a query.
bool may_escape_unsafely(std::string_view url, byte_span span) {
  const std::string_view before = url.substr(0, span.start);
  if (before.find('?') == npos || before.find('#') != npos) return false;
  const std::string_view old = url.substr(span.start, span.end - span.start);
  const bool in_name = before[before.find_last_of("?&=")] != '=';
  return old.find_first_of(in_name ? "%#" : "%#[]") == npos;
}

bool is_allowed(const fix& offered, const url_match& url, fix_scope scope) {
  return std::ranges::all_of(offered.edits, [&](const text_edit& edit) {
    if (scope != fix_scope::all) return scope == fix_scope::scheme && edit.span.start == 0;
    // Deleting a parenthesis could break a pair in Markdown, and the other two characters may start
    // another parameter.
    if (edit.replacement.empty())
      return url.text.find_first_of("();?", edit.span.start + 1) >= edit.span.end;
    return offered.safe || !edit.replacement.starts_with('%') ||
           may_escape_unsafely(url.text, edit.span);
  });
}

}  // namespace

bool fix_sites::is_in_code(text_range url, dialect kind) {
  if (!code_) {
    // With a NUL, programs disagree on what the text is.
    code_ = text_.find('\0') == npos ? find_code_spans(text_, kind)
                                     : std::vector{text_range{0, text_.size()}};
  }
  return overlaps(*code_, url);
}

void fix_sites::fit_fixes(std::vector<finding>& findings, const url_match& url) {
  const auto has_fix = [](const finding& each) { return each.fix.has_value(); };
  if (std::ranges::none_of(findings, has_fix)) return;
  const dialect kind = kind_ ? *kind_ : kind_.emplace(find_kind_());
  const bool is_frozen = kind == dialect::none || url.is_template() || url.is_identifier ||
                         url.is_bare || url.is_refanged || is_in_code({url.start, url.end()}, kind);
  const fix_scope scope = is_frozen ? fix_scope::none : scope_at({text_, url, kind});
  for (finding& each : findings) {
    if (each.fix && !is_allowed(*each.fix, url, scope)) each.fix.reset();
    // The rule saw the URL with its placeholders filled in.
    if (each.fix && scope == fix_scope::scheme) {
      const text_edit& edit = each.fix->edits.front();
      each.fix->url = edit.replacement + url.text.substr(edit.span.end);
    }
  }
}

}  // namespace urlward::extraction
