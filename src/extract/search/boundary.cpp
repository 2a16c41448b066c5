#include "extract/search/boundary.hpp"

#include "extract/search/characters.hpp"
#include "text/percent.hpp"
#include "text/unicode.hpp"
#include "url/defang.hpp"

namespace urlward::extraction {
namespace {

constexpr char32_t escape_character = 0x1B;

/// These close an isolate or an embedding, or give a direction to the punctuation that follows.
constexpr std::u32string_view direction_ends = U"\u2069\u202C\u200E\u200F\u061C";

/// Whether a word goes on with this, as after the apostrophe in "L'Étranger" or "Workers'_Party".
bool continues_word(std::string_view rest, char32_t next) {
  return is_digit(next) || (is_any_letter(next) && !is_unspaced(next)) || has_escape_at(rest, 0) ||
         (is_one_of(next, U"_-") && is_alphanumeric(byte_at(rest, 1)));
}

/// Whether more of a query follows the bar, or the run of bars, before `rest`.
bool continues_query(std::string_view rest) {
  const std::size_t end = skip_while(rest.substr(0, 8), 0, [](char c) { return c == '|'; });
  return is_alphanumeric(byte_at(rest, end)) || has_escape_at(rest, end) ||
         (is_one_of(byte_at(rest, end), "&-_") && is_alphanumeric(byte_at(rest, end + 1)));
}

}  // namespace

bool boundary::always_ends(const unit& c) const {
  if (c.value == 0 && !c.escaped) return true;
  if (c.escaped) return c.value == ' ';
  if (is_space(c.value)) return true;
  if (c.value == static_cast<char32_t>(around_.closer)) return !is_one_of(c.value, U")]");
  if (is_one_of(around_.closer, "\"'")) return false;
  return c.value == static_cast<char32_t>(around_.place->separator) ||
         (around_.place->format->is_shell && is_one_of(c.value, U";|"));
}

/// Whether the character is an invisible one that the sentence needs after a URL: the end of a
/// direction isolate or a direction mark, or the space between words in Khmer, Thai and Burmese.
bool boundary::is_of_sentence(std::size_t at, const unit& c) {
  const bool is_word_space = c.value == U'\u200B';
  if (!is_word_space && !is_one_of(c.value, direction_ends)) return false;
  // In an argument or a whole string, a client would get the character too.
  if (around_.is_word) return false;
  if (!script_before_) script_before_ = read_line_before();
  if (!is_word_space) return script_before_->has_direction;
  // After a letter of such a script, the space may be a part of the path.
  return !non_ascii.contains(byte_at(text_, at - 1)) &&
         (script_before_->has_unspaced_words || has_unspaced_words(unit_at(at + c.size).value));
}

boundary::line_facts boundary::read_line_before() const {
  const std::size_t near = start_ - std::min<std::size_t>(start_, 200);
  std::size_t at = near + (text_.substr(near, start_ - near).rfind('\n') + 1);
  line_facts facts;
  for (unit c; at < start_; at += c.size) {
    c = unit_at(at);
    facts.has_direction |= is_right_to_left(c.value) || has_property(c.value, UCHAR_BIDI_CONTROL);
    facts.has_unspaced_words |= has_unspaced_words(c.value);
  }
  return facts;
}

bool boundary::closes_outer_bracket(const unit& c) {
  parentheses_ += static_cast<int>(c.value == '(') - static_cast<int>(c.value == ')');
  brackets_ += static_cast<int>(c.value == '[') - static_cast<int>(c.value == ']');
  return parentheses_ < 0 || brackets_ < 0;
}

bool boundary::starts_labels(std::size_t at) const {
  const unit dot = unit_at(at);
  const char32_t next = unit_at(at + dot.size).value;
  if (dot.value == '.') return is_any_letter(next) || is_digit(next);
  return role_of(dot.value) == role::other_dot &&
         (around_.is_word ? is_any_letter(next) : is_lower(next));
}

/// Looks for spaces and then "@host.name" inside quotes, which push the real host out of sight.
bool boundary::pads_userinfo(std::size_t at) const {
  const std::size_t at_sign = skip_while(text_, at, [](char c) { return c == ' '; });
  const std::size_t dot =
      skip_while(text_, at_sign + 1, [](char c) { return is_alphanumeric(c) || c == '-'; });
  return is_one_of(around_.closer, "\"'") && at_sign > at && byte_at(text_, at_sign) == '@' &&
         dot < text_.size() && starts_labels(dot);
}

/// GitHub's autolinks go on past any quote or bracket.
bool boundary::is_linked_to_at_sign(std::size_t at) const {
  constexpr static byte_set ends = (c0_controls_and_space | non_ascii).with("</?#|@");
  if (around_.place->names != bare_names::with_www || around_.place->is_in_mail ||
      !is_one_of(byte_at(text_, at), "\"'`)]}>,"))
    return false;
  const std::size_t end = ends.find(text_.substr(0, at + 256), at);
  return byte_at(text_, end) == '@' && is_alphanumeric(byte_at(text_, end + 1));
}

bool boundary::reaches_dot(std::size_t at, bool past_punctuation) {
  for (unit c = unit_at(at); !is_one_of(c.value, U"/?#:\"'`<>") && !always_ends(c);
       c = unit_at(at += c.size)) {
    const role is = role_of(c.value);
    if (c.value == '.' || is == role::other_dot) {
      if (!starts_labels(at)) return false;
      settled_ = at + 1;
      return true;
    }
    if (c.value < ' ' || (!past_punctuation && (is == role::bracket || is == role::separator)))
      return false;
  }
  return false;
}

// Chinese and Japanese sentences go on without a space, and are full of names like "Node.js". So
// there it takes a path, or a last label that is plainly a top-level domain.
bool boundary::reaches_top_level(std::size_t at, bool after_dot) {
  std::string label;
  unit c = unit_at(at);
  for (; !is_one_of(c.value, U"/:@"); c = unit_at(at += c.size)) {
    const role is = role_of(c.value);
    const bool is_dot = c.value == '.' || is == role::other_dot;
    if (is_dot && label.ends_with("www")) return false;
    if (is_dot ? !starts_labels(at)
               : is != role::part || (after_dot && is_unspaced(c.value) && !label.empty()))
      break;
    after_dot = after_dot || is_dot;
    if (is_dot) label.clear();
    if (!is_dot) append_utf8(label, c.value);
  }
  const bool is_country = label.size() == 2 && is_lower(label[0]) && is_lower(label[1]) &&
                          !is_listed(label, " js ts md py rb rs sh go cc so ls cd ");
  const bool is_usual = is_listed(
      label, " com net org info biz gov edu app dev xyz top site online shop club example test ");
  if (!after_dot || (c.value != '/' && !is_country && !is_usual)) return false;
  settled_ = at;
  return true;
}

bool boundary::reaches_at_sign(std::size_t at, bool in_sentence) {
  char32_t previous = 0;
  for (unit c = unit_at(at); !always_ends(c) && !is_one_of(c.value, U"/?#\"`<>");
       c = unit_at(at += c.size)) {
    const char32_t next = unit_at(at + c.size).value;
    if (c.value == ':' && next == '\\') return false;
    in_sentence = in_sentence || is_unspaced(c.value);
    if (c.value == '@') {
      const bool is_mail_address = in_sentence && !around_.is_word && is_alphanumeric(previous);
      if (is_mail_address || always_ends({next}) ||
          (role_of(next) != role::part && !is_one_of(next, U"[${")))
        return false;
      settled_ = at;
      return true;
    }
    previous = c.value;
  }
  return false;
}

bool boundary::more_host_follows(std::size_t at, const unit& c, std::string_view host) {
  const std::size_t next = at + c.size;
  const role is = role_of(c.value);
  const bool looks_whole = host.substr(0, 256).find_first_of(".:") != npos || host == "localhost";
  const bool has_port = host.substr(0, 256).find(':') != npos;
  if (is == role::part) {
    if (!looks_whole || !is_alphanumeric(host.back()) || !is_unspaced(c.value)) return true;
    return !has_port &&
           (around_.is_word ? reaches_dot(next, true) : reaches_top_level(next, false));
  }
  if (host.empty() || has_port) return false;
  if (is == role::other_dot) {
    const char32_t first = unit_at(next).value;
    if (in_category(first, U_GC_ND_MASK) && (!looks_whole || is_digit(host.back()))) return true;
    return around_.is_word || !looks_whole ? is_any_letter(first) : reaches_top_level(next, true);
  }
  return more_follows_punctuation(c, next, looks_whole);
}

bool boundary::more_follows_punctuation(const unit& c, std::size_t next, bool looks_whole) {
  const role is = role_of(c.value);
  // A browser would start the path here.
  if (c.value == '\\' && byte_at(text_, next) == '/') return true;
  if (c.value == escape_character && byte_at(text_, next) == '[') {
    next = skip_while(text_, next + 1, [](char byte) { return is_digit(byte) || byte == ';'; });
    next += is_letter(byte_at(text_, next)) ? 1U : 0U;
  }
  const bool is_control =
      c.value < ' ' || (c.value == '\\' && is_one_of(byte_at(text_, next), "nrtf"));
  if (is != role::bracket && starts_labels(next)) {
    settled_ = next;
    return true;
  }
  if (is_control) return !looks_whole && reaches_dot(next, false);
  const bool may_close = is_one_of(c.value, U"\"'`<>)]}");
  return around_.is_word && !may_close ? reaches_dot(next, true)
                                       : is == role::ambiguous && reaches_dot(next, false);
}

bool boundary::ends_authority(std::size_t at, const unit& c, std::string_view host) {
  if (around_.is_exact) return c.size == 0;
  if (at < settled_ || is_alphanumeric(c.value)) return false;
  if (pads_userinfo(at) || is_linked_to_at_sign(at)) settled_ = text_.find('@', at);
  if (at < settled_) return false;
  if (always_ends(c)) return true;
  const bool in_ipv6 = host.starts_with('[') && !host.ends_with(']') && host.size() < 64;
  if (is_one_of(c.value, U"/?#") || (c.value == '[' && host.empty()) || (c.value == ']' && in_ipv6))
    return false;
  if (c.value == static_cast<char32_t>(around_.closer)) return true;
  if (is_of_sentence(at, c)) {
    // The character is invisible, so whatever could be more of the host counts.
    const std::size_t next = at + c.size;
    return !is_alphanumeric(byte_at(text_, next)) && byte_at(text_, next) != '/' &&
           !reaches_dot(next, false) && !reaches_at_sign(next, false);
  }
  const bool in_sentence =
      c.value >= 0x80 && role_of(c.value) != role::ambiguous && !in_category(c.value, U_GC_Z_MASK);
  return !more_host_follows(at, c, host) && !reaches_at_sign(at + c.size, in_sentence);
}

bool boundary::ends_tail(std::size_t at, const unit& c, bool in_query) {
  if (around_.is_exact) return c.size == 0;
  if (is_alphanumeric(c.value) || c.value == '/') return false;
  const std::string_view rest = text_.substr(at + c.size);
  if (always_ends(c) || closes_outer_bracket(c)) return true;
  const char next = byte_at(rest, 0);
  if (is_of_sentence(at, c)) {
    const std::size_t more = is_one_of(next, ".?") ? 1 : 0;
    constexpr static byte_set path_bytes = alphanumerics.with("/%&=#-_~");
    return !path_bytes.contains(byte_at(rest, more));
  }
  switch (c.value) {
    case '(':
    case ')':
    case '[':
    case ']': return false;
    case '\'':
    case U'’': return !continues_word(rest, unit_at(at + c.size).value);
    case '|': return !in_query || !continues_query(rest);
    case '\0': return true;
    case '&': return next == '&' && !in_query;
    case ',':
    case ';':
      return around_.host_end != 0 || rest.starts_with("http://") || rest.starts_with("https://") ||
             find_scheme_mark(rest) != nullptr;
    case '\\':
      return (around_.known.strings && !c.escaped) || is_one_of(next, "nrtf") ||
             (!is_alphanumeric(next) && !is_one_of(next, ".%"));
    case escape_character:
    case U'：':
    case U'？':
    case U'\uFFFD': return true;
    default: break;
  }
  if (c.value < ' ' || c.value == 0x7F) return is_space(c.value) || !is_alphanumeric(next);
  const role is = role_of(c.value);
  return is != role::part && is != role::ambiguous;
}

}  // namespace urlward::extraction
