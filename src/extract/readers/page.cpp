#include "extract/readers/page.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"
#include "text/utf8.hpp"

namespace urlward::extraction {
namespace {

/// More regions than this never wait, so that memory stays bounded.
constexpr std::size_t most_held = 500'000;

bool is_relative(std::string_view target) {
  constexpr static byte_set delimiters{":/\\?#"};
  const std::size_t start = c0_controls_and_space.skip(target);
  const std::size_t first = delimiters.find(target, start);
  if (first != start || !is_one_of(byte_at(target, first), "/\\"))
    return byte_at(target, first) != ':';
  return !is_one_of(byte_at(target, c0_controls.skip(target, first + 1)), "/\\");
}

const html_attribute* target_of(const html_token& tag) {
  const html_attribute* const href = tag.find("href");
  return href != nullptr ? href : tag.find("xlink:href");
}

/// Most tags and texts have none of these signs, and so need no region of their own.
constexpr auto is_page_sign = [](auto first, auto second, auto third) {
  const auto letter = first | 0x20;
  const auto is_plain_entity = (((second == 'l') | (second == 'g')) & (third == 't')) |
                               ((second == 'q') & (third == 'u')) |
                               ((second == 'n') & (third == 'b'));
  // A link's target may start with a name under "com", "org" or "io".
  const auto ends_site = (first == '.') & ((((second == 'c') | (second == 'i')) & (third == 'o')) |
                                           ((second == 'o') & (third == 'r')));
  return (first < 0) | (first == '\\') | ((first == '&') & ~is_plain_entity) |
         ((second == ':') & (first != ':') & (third != ':')) |
         ((first == '/') & ((second == '/') | (second < ' '))) | ends_site |
         ((letter == 'w') & (second == '.')) | ((letter == 'n') & (second == '-') & (third == '-'));
};

constexpr auto is_base_tag = [](auto first, auto second, auto third) {
  return (first == '<') & ((second | 0x20) == 'b') & ((third | 0x20) == 'a');
};

/// A URL goes on past <wbr>, a comment or a tag for its style, unless that may hold another one.
bool continues_text(std::string_view source, const html_token& token, element_facts facts) {
  const std::string_view written = source.substr(token.start, token.end - token.start);
  return (facts.is_style || token.type == html_token::kind::comment) &&
         !is_space(byte_at(source, token.start - 1)) && is_ascii(written) &&
         written.find_first_of("/&\\", 2) >= written.size() - 2;
}

}  // namespace

page::page(const region& whole, const region_sink& take, dialect written_in)
    : whole_(whole),
      dialect_(written_in),
      writer_(
          written_in == dialect::markdown ? whole : whole.part(whole.start, whole.end, whole.kind),
          take),
      may_have_base_(find_three_bytes(whole.text_to_end(), whole.start, is_base_tag) != whole.end) {
}

// NOLINTNEXTLINE(misc-no-recursion): the text is taken before it is added
void page::add(region marked, reader read) {
  break_text();
  if (marked.from != whole_.from && marked.start == marked.end) return;
  if (held_.size() >= most_held || (marked.kind == region_kind::unread && !is_past_limit_)) {
    is_past_limit_ = true;
    write_held();
    writer_.add(whole_.part(writer_.done(), writer_.done(), region_kind::unread));
  }
  if (marked.kind == region_kind::unread) return;
  const std::size_t start = marked.from->locate(marked.start, false, whole_.from.get());
  held_.push_back({start, held_.size(), std::move(marked), read});
}

// In Markdown, a definition may stand anywhere and serve many links.
void page::write_held() {
  if (dialect_ == dialect::markdown)
    std::ranges::sort(held_, {},
                      [](const held_region& each) { return std::pair{each.start, each.number}; });
  for (auto each = held_.begin(); each != held_.end();) {
    held_region& first = *each;
    std::vector<std::string>& texts = first.marked.link_texts;
    for (++each; each != held_.end() && each->start == first.start && first.marked.is_exact; ++each)
      std::ranges::move(each->marked.link_texts, std::back_inserter(texts));
    if (!texts.empty() && !has_override_)
      has_override_ = contains_any(whole_.text(), {text::to_utf8(0x202E), "202E", "202e", "8238"});
    if (!texts.empty() && has_override_ == true) {
      const std::size_t reach = std::min<std::size_t>(first.start, 1024);
      add_reversed_texts(texts, whole_.from->text().substr(first.start - reach, reach));
    }
    if (first.start >= writer_.done()) writer_.add(first.marked, first.read);
  }
  held_.clear();
  target_ = base_ = npos;
}

void page::finish() {
  break_text();
  if (link_) close_link();
  // Relative links lead to the host of <base>, so their texts are compared with that URL.
  if (base_ != npos) held_[base_].marked.link_texts = std::move(relative_texts_);
  write_held();
  writer_.finish();
}

void page::add_text(const region& text, const escapes& known) {
  if (link_) link_->add(known == escapes{} ? text.text() : text.decoded(known).text());
  if (link_ && styled_) styled_->add(text.decoded(known).text());
  if (text_ && text_->from != text.from) break_text();
  if (!text_) {
    text_ = text;
    text_escapes_ = known;
    return;
  }
  if (!joined_ && text_->end == text.start && text_escapes_ == known) {
    text_->end = text.end;
    return;
  }
  if (!joined_) {
    joined_ = std::make_shared<passage>(text.from);
    joined_->copy(text_->start, text_->end, text_escapes_);
  }
  joined_->copy(text.start, text.end, known);
}

// NOLINTNEXTLINE(misc-no-recursion): the text is taken before it is added
void page::break_text() {
  if (!text_) return;
  region text = *std::move(text_);
  text_.reset();
  if (joined_) {
    text = text.over(std::move(joined_));
    text.fixes = fix_scope::none;
  } else if (may_hold_url(text.text())) {
    text = text.decoded(text_escapes_);
  } else {
    return;
  }
  if (link_) {
    text = text.part(text.start, text.end, region_kind::prose, text.fixes);
    text.is_link_text = leads_away_;
  } else if (code_depth_ != 0) {
    text = text.part(text.start, text.end, region_kind::code);
  }
  if (sample_depth_ != 0 || dialect_ == dialect::xml) text.fixes = fix_scope::none;
  text.is_value = dialect_ == dialect::xml;
  // A feed holds its HTML as text.
  add(std::move(text), dialect_ == dialect::xml ? read_quoted_links : nullptr);
}

void page::open_link(std::string_view target) {
  if (link_) close_link();
  break_text();
  link_.emplace();
  if (styled_) styled_->take();
  leads_away_ = !is_relative(target);
}

void page::end_text_of_link() {
  std::vector<std::string>& of_anchor =
      target_ != npos ? held_[target_].marked.link_texts : relative_texts_;
  std::vector<std::string>& texts = anchor_.empty() ? closed_texts_ : of_anchor;
  for (std::optional<link_text>* const each : {&link_, &styled_}) {
    std::string text = *each ? (*each)->take() : "";
    if ((may_hold_url(text) || text.starts_with('#')) && texts.size() < most_held)
      texts.push_back(std::move(text));
  }
}

void page::close_link() {
  break_text();
  if (link_) end_text_of_link();
  link_.reset();
  anchor_.clear();
  target_ = npos;
}

void page::read_markup(const region& markup) {
  using enum html_token::kind;
  const std::string_view source = markup.text_to_end();
  const bool is_xml = dialect_ == dialect::xml;
  // The pieces that other readers hand on are short, and a link in mail may be any name.
  const bool reads_all = dialect_ > dialect::xml || markup.is_report || markup.is_in_mail;
  html_tokenizer tokens{source, markup.start};
  std::size_t sign = 0;
  for (html_token token; tokens.next(token, is_xml || foreign_depth_ != 0);) {
    if (sign <= token.start && !reads_all)
      sign = find_three_bytes(source, token.start, is_page_sign);
    if (token.type <= cdata) {
      read_text(markup, token, sign);
      continue;
    }
    if (link_ && link_->ignores(token)) continue;
    if (read_tag(markup, token, sign < token.end))
      add_raw_text(markup.part(token.end, tokens.skip_raw_text(token.name)), token);
    if (!held_.empty() && !link_ && base_ == npos && dialect_ != dialect::markdown) write_held();
  }
}

/// Returns whether raw text follows.
bool page::read_tag(const region& markup, const html_token& token, bool has_sign) {
  const bool is_start = token.type == html_token::kind::start_tag;
  const element_facts facts = facts_of_element(token.name, dialect_ == dialect::xml);
  if (text_ && !continues_text(markup.text_to_end(), token, facts)) break_text();
  if (is_start) start_element(markup, token, facts);
  if (has_sign && !text_) is_start ? add_attributes(markup, token) : read_comment(markup, token);
  if (token.type == html_token::kind::end_tag || token.closes_itself) end_element(token, facts);
  if (styled_ || (is_start && !link_)) follow_outer_styles(token, facts);
  return is_start && facts.has_raw_text && foreign_depth_ == 0;
}

void page::follow_outer_styles(const html_token& tag, element_facts facts) {
  if (!styled_ && !link_text::affects_content(tag)) return;
  if (!styled_) styled_.emplace();
  if (tag.type == html_token::kind::start_tag) styled_->open(tag, facts, tag.name == anchor_);
  if (tag.type == html_token::kind::end_tag) styled_->close(tag.name, facts);
  if (!styled_->has_open_element()) styled_.reset();
}

void page::read_text(const region& markup, const html_token& token, std::size_t next_sign) {
  // A text without a sign may still be the start of a URL that goes on past some tags.
  constexpr std::size_t reach = 128;
  const bool may_go_on =
      next_sign < token.end + reach && !is_space(markup.from->text()[token.end - 1]);
  if (!link_ && !text_ && next_sign >= token.end && !may_go_on) return;
  const bool has_entities = token.type != html_token::kind::cdata;
  add_text(markup.part(token.start, token.end),
           {.entities = has_entities, .legacy_entities = has_entities && dialect_ != dialect::xml});
}

void page::read_comment(const region& markup, const html_token& token) {
  if (token.type == html_token::kind::end_tag) return;
  const bool is_doctype = token.type == html_token::kind::doctype;
  region comment = markup.part(token.start, token.end,
                               is_doctype ? region_kind::identifier : region_kind::comment);
  // Outlook shows what stands in a conditional comment, and a server runs what is in "<?".
  const bool is_live = comment.text().starts_with("<!--[if") || comment.text().starts_with("<?");
  add(std::move(comment), is_live && dialect_ != dialect::quoted ? read_quoted_links : nullptr);
}

void page::count_element(element_facts facts, bool opens) {
  const auto count = [&](std::size_t& depth, bool applies) {
    if (applies && (opens || depth != 0)) depth = opens ? depth + 1 : depth - 1;
  };
  count(blocks_.at(facts.number), facts.is_block && !facts.is_void);
  count(foreign_depth_, facts.is_foreign);
  count(code_depth_, facts.is_code);
  count(sample_depth_, facts.is_sample);
  // A block of HTML ends any SVG around it.
  if (facts.is_block && opens) foreign_depth_ = 0;
}

void page::start_element(const region& markup, const html_token& tag, element_facts facts) {
  using namespace std::string_view_literals;
  // Outside a table, a browser ignores its tags.
  if (facts.is_in_table && blocks_.at(facts_of_element("table").number) == 0) return;
  // A link stays open around a table, even if a cell has an anchor of its own.
  if (link_ && tag.name == "a"sv && target_of(tag) == nullptr && link_->depth_of("table") != 0) {
    start_in_link(tag, facts, false);
    return;
  }
  if (link_ && (tag.name == "a"sv || (facts.is_in_table && link_->depth_of("table") == 0)))
    close_link();
  // Outlook draws its buttons with VML.
  const bool may_link =
      tag.name == "a"sv || tag.name.starts_with("v:") ||
      (dialect_ == dialect::xml && (tag.name.ends_with(":a") || tag.find("xlink:href") != nullptr));
  const html_attribute* const target = may_link ? target_of(tag) : nullptr;
  if (target != nullptr) {
    const std::string decoded = decode(target->value, {.entities = true});
    if (may_have_base_ || markup.is_in_mail || !is_relative(decoded) ||
        decoded.starts_with("www.")) {
      open_link(decoded);
      anchor_ = tag.name;
    }
  }
  start_in_link(tag, facts, target != nullptr);
  count_element(facts, true);
}

void page::start_in_link(const html_token& tag, element_facts facts, bool is_anchor) {
  if (!link_) return;
  const bool was_hidden = link_->is_hidden();
  facts.has_raw_text = facts.has_raw_text && foreign_depth_ == 0;
  const bool fits = link_->open(tag, facts, is_anchor);
  if (link_->is_hidden() != was_hidden) break_text();
  if (!fits) add(whole_.part(whole_.start, whole_.start, region_kind::unread));
}

void page::end_element(const html_token& tag, element_facts facts) {
  // In HTML, "<a/>" opens a link like "<a>".
  const bool is_foreign =
      dialect_ == dialect::xml || foreign_depth_ != 0 || tag.name.find(':') != npos;
  if (tag.type != html_token::kind::end_tag && !is_foreign) return;
  const bool was_open = blocks_.at(facts.number) != 0;
  count_element(facts, false);
  if (!link_) return;
  auto& link = *link_;
  if (link.is_hidden()) break_text();
  const bool is_anchor = tag.name == anchor_ || tag.name == "a";
  if ((!is_anchor || link.depth_of(tag.name) > 1) && link.close(tag.name, facts)) return;
  if (is_anchor || (was_open && (facts.is_in_table || tag.name == "table"))) {
    close_link();
  } else if (was_open) {
    // A link that is left open goes on in the next block.
    if (!anchor_.empty()) end_text_of_link();
  } else if (tag.name == "p" || tag.name == "br") {
    link.add(" ");
  }
}

void page::add_attributes(const region& markup, const html_token& tag) {
  const html_attribute* const target = target_of(tag);
  for (const html_attribute& each : tag.attributes) {
    if (!may_hold_url(each.value)) continue;
    const auto [start, end] = span_of(each.value, markup.from->text());
    region value = markup.part(start, end).decoded({.entities = true});
    const auto add_part = [&](region part, reader read) {
      // In a program, a quote may end the string that holds the markup.
      if (dialect_ == dialect::quoted && part.text().find_first_of("\"'`\n") != npos)
        part.is_exact = false;
      const bool is_its_target = &each == target && (part.is_in_mail || !is_relative(part.text()) ||
                                                     part.text().starts_with("www."));
      add(std::move(part), dialect_ == dialect::quoted ? nullptr : read);
      if (is_its_target && tag.name == anchor_) target_ = held_.size() - 1;
      if (is_its_target && tag.name == "base" && base_ == npos) base_ = held_.size() - 1;
    };
    if (code_depth_ + sample_depth_ != 0) value.fixes = fix_scope::none;
    read_attribute(value, tag, lowered(each.name), add_part);
  }
}

void page::add_raw_text(const region& content, const html_token& tag) {
  if (tag.name == "textarea" || tag.name == "title" || tag.name == "xmp") {
    region text = content;
    text.fixes = fix_scope::none;
    add_text(text, {.entities = tag.name != "xmp"});
    return;
  }
  if (!may_hold_url(content.text()) || dialect_ == dialect::quoted) return;
  add(as_format(content.part(content.start, content.end, region_kind::code),
                format_named(tag.name == "style" ? "css" : "js")),
      read_format);
}

}  // namespace urlward::extraction
