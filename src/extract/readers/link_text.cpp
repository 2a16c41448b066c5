#include "extract/readers/link_text.hpp"

#include <charconv>
#include <map>

#include "text/regex.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"

namespace urlward::extraction {
namespace {

// NOLINTNEXTLINE(misc-misleading-bidirectional): it is written as an escape
constexpr std::string_view start_reversed = "\u202E";
constexpr std::string_view end_reversed = "\u202C";

/// Browsers nest no deeper.
constexpr std::size_t deepest_element = 512;

/// The thinnest spaces look like the gap between two letters.
bool is_unseen(char32_t c) {
  return has_property(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) ||
         is_one_of(c, U"\u2006\u2009\u200A\u202F");
}

bool is_transparent(std::string_view colour) {
  static const regex without_alpha{
      R"(^(transparent|#(...0|......00)|\w+\((([^,]*,){3}|.*/)(0+\.?|0*\.0\d?)0*%?\))$)"};
  return without_alpha.find(colour).has_value();
}

/// The declarations of a `style` attribute, in lower case and without spaces.
class inline_style {
 public:
  explicit inline_style(std::string_view value) {
    const std::string style = decode(decode(value, {.entities = true}), {.css = true});
    std::string plain;
    for (std::string_view rest = style; !rest.empty(); rest.remove_prefix(1)) {
      if (rest.starts_with("/*")) {
        rest.remove_prefix(std::min(rest.find("*/", 2), rest.size() - 2) + 1);
      } else if (!is_space(rest.front())) {
        plain += to_lower(rest.front());
      }
    }
    for (std::string_view name : split{plain, ';'}) {
      const std::string_view given = cut_after(name, ':').value_or("");
      std::string& kept = values_[std::string{name}];
      if (!kept.ends_with("!important") || given.ends_with("!important")) kept = given;
    }
  }

  [[nodiscard]] std::string_view operator[](std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) return "";
    return std::string_view{found->second}.substr(0, found->second.find('!'));
  }

  /// Whether one of the properties is a number of at most that many pixels.
  [[nodiscard]] bool has_at_most(std::string_view names, double most) const {
    bool has = false;
    for (const std::string_view name : split{names, ' '}) {
      const std::string_view value = (*this)[name];
      double number = 0;
      if (std::from_chars(value.data(), value.data() + value.size(), number).ec != std::errc{})
        continue;
      if (value.ends_with('%')) number /= name == "opacity" ? 100 : 6;
      has = has || number * (value.ends_with("em") ? 16 : 1) <= most;
    }
    return has;
  }

  [[nodiscard]] bool removes() const {
    const inline_style& of = *this;
    const bool is_clipped = is_listed(of["overflow"], " hidden clip ") &&
                            has_at_most("width height max-width max-height", 1);
    return of["display"] == "none" || of["mso-hide"] == "all" || is_clipped ||
           of["content-visibility"] == "hidden" || of["transform"] == "scale(0)" ||
           of["clip"].starts_with("rect(0") || has_at_most("opacity", 0.05) ||
           has_at_most("left right top text-indent margin-left margin-top", -500);
  }

 private:
  std::map<std::string, std::string, std::less<>> values_;
};

}  // namespace

void link_text::apply_style(const html_token& tag, element& made, bool& is_gone) {
  const html_attribute* const direction = tag.find("dir");
  const bool is_right_to_left = direction != nullptr && is_listed(direction->value, " rtl ");
  made.is_reversed = is_right_to_left && tag.name == "bdo";
  const html_attribute* const written = tag.find("style");
  if (written == nullptr) return;
  const inline_style style{written->value};
  const std::string_view colour = style["color"];
  hiding& hidden = made.hidden;
  is_gone = (is_gone && style["display"].empty()) || style.removes();
  if (!style["font-size"].empty() || !style["font"].empty())
    hidden.is_tiny = style.has_at_most("font-size font", 2);
  if (!style["visibility"].empty())
    hidden.is_invisible = is_listed(style["visibility"], " hidden collapse ");
  if (!colour.empty()) hidden.is_transparent = is_transparent(colour);
  const std::string_view display = style["display"];
  if (display.starts_with("inline") || display == "contents") made.breaks_line = false;
  if (display == "block" && style["float"].empty() && style["position"].empty())
    made.breaks_line = true;
  made.is_reversed |= style["unicode-bidi"].ends_with("override") &&
                      (is_right_to_left || style["direction"] == "rtl");
}

bool link_text::open(const html_token& tag, element_facts facts, bool is_anchor) {
  // A paragraph, an item and a cell may lack their end tags.
  const std::string_view last = open_.back().name;
  if (facts.is_block && !facts.is_void &&
      (last == "p" || (last == tag.name && is_listed(last, " li dd dt td th option "))))
    pop();
  element made{tag.name,           facts.is_block, facts.is_block,
               facts.has_raw_text, false,          open_.back().hidden};
  hiding& hidden = made.hidden;
  bool is_gone =
      facts.is_never_shown || tag.find("hidden") != nullptr || tag.find("popover") != nullptr;
  apply_style(tag, made, is_gone);
  // A script may show the link itself, as in a menu.
  hidden.is_gone |= is_gone && !is_anchor;
  if (made.breaks_line && !hidden.is_gone) append_shown(shown_, " ");
  if (open_.size() == deepest_element) return false;
  open_.push_back(std::move(made));
  if (open_.back().is_reversed) add(start_reversed);
  const html_attribute* const type = tag.name == "input" ? tag.find("type") : nullptr;
  const html_attribute* const label = tag.name == "input" ? tag.find("value") : nullptr;
  if (label != nullptr && (type == nullptr || !is_listed(type->value, " hidden checkbox radio ")))
    add(decode(label->value, {.entities = true}));
  if (facts.is_void) pop();
  return true;
}

bool link_text::close(const std::string& name, element_facts facts) {
  for (std::size_t depth = open_.size(); depth-- > 1;) {
    if (open_[depth].name == name) {
      while (open_.size() > depth) pop();
      return true;
    }
    if (open_[depth].is_block && !facts.is_block && !facts.is_formatting) return true;
  }
  return false;
}

void link_text::pop() {
  if (open_.back().is_reversed) add(end_reversed);
  if (open_.back().breaks_line && !open_.back().hidden.is_gone) append_shown(shown_, " ");
  open_.pop_back();
}

void link_text::add(std::string_view text) {
  if (!is_hidden()) append_shown(shown_, text);
}

std::string link_text::take() {
  const bool is_reversed = std::ranges::any_of(open_, &element::is_reversed);
  return std::exchange(shown_, std::string{is_reversed ? start_reversed : ""});
}

bool link_text::affects_content(const html_token& tag) {
  const html_attribute* const style = tag.find("style");
  if (tag.name != "bdo" &&
      (style == nullptr ||
       !contains_any(lowered(style->value), {"font", "visib", "color", "bidi", "\\", "&"})))
    return false;
  element made;
  bool is_gone = false;
  apply_style(tag, made, is_gone);
  return made.is_reversed || made.hidden.is_tiny || made.hidden.is_invisible ||
         made.hidden.is_transparent;
}

bool link_text::is_hidden() const {
  const hiding now = open_.back().hidden;
  return now.is_gone || now.is_tiny || now.is_invisible || now.is_transparent;
}

std::ptrdiff_t link_text::depth_of(std::string_view name) const {
  return std::ranges::count(open_, name, &element::name);
}

void append_shown(std::string& shown, std::string_view text) {
  constexpr static byte_set visible = printable_ascii.without(" ");
  while (!text.empty() && shown.size() < longest_link_text) {
    const std::size_t plain = visible.skip(text.substr(0, longest_link_text));
    const character c = first_character(text);
    if (plain != 0) {
      shown += text.substr(0, plain);
    } else if (is_space(c.value) || c.value == U'\u00A0') {
      if (!shown.empty() && shown.back() != ' ') shown += ' ';
    } else if (c.bytes == end_reversed && shown.ends_with(start_reversed)) {
      shown.resize(shown.size() - start_reversed.size());
    } else if (c.bytes == start_reversed || c.bytes == end_reversed) {
      if (!shown.ends_with(c.bytes)) shown += c.bytes;
    } else if (c.value > ' ' && !is_unseen(c.value)) {
      shown += c.bytes;
    }
    text.remove_prefix(plain != 0 ? plain : c.bytes.size());
  }
}

void add_reversed_texts(std::vector<std::string>& texts, std::string_view before) {
  const std::string near = decode(before, {.entities = true});
  const std::size_t last = near.rfind(start_reversed);
  if (last == npos || near.find(end_reversed, last) != npos) return;
  for (std::size_t i = texts.size(); i-- > 0;) texts.push_back(concat(start_reversed, texts[i]));
}

region link_to(region target, std::string_view text) {
  target.kind = region_kind::link;
  target.is_exact = true;
  if (target.names == bare_names::none) target.names = bare_names::like_sites;
  if (!text.empty()) append_shown(target.link_texts.emplace_back(), text);
  return target;
}

}  // namespace urlward::extraction
