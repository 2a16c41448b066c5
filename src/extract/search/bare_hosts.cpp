#include "extract/search/bare_hosts.hpp"

#include <urlward/host.hpp>

#include "domain/names.hpp"
#include "extract/search/characters.hpp"
#include "extract/search/defanged.hpp"
#include "text/swar.hpp"
#include "text/unicode.hpp"

namespace urlward::extraction {
namespace {

constexpr byte_set bare_name_bytes = (alphanumerics | non_ascii).with("-_.");
constexpr byte_set name_and_escape_bytes = bare_name_bytes.with("\\&#;");

/// A word with more characters than this cannot be a host name, and is not searched.
constexpr std::size_t longest_name = 1024;

/// Whether three bytes in a row start a character that is not ASCII, an escape for one, or the
/// "n--" of Punycode.
constexpr auto is_international = [](auto first, auto second, auto third) {
  return (first < 0) | (((first | 0x20) == 'n') & (second == '-') & (third == '-')) |
         ((first == '\\') & (second == 'u')) | ((first == '&') & (second == '#'));
};

/// The result is kept, so that the many short gaps between URLs need no search of their own.
std::size_t next_international(search& in, std::size_t at) {
  if (in.plain_until <= at) in.plain_until = find_three_bytes(in.text, at, is_international);
  return in.plain_until;
}

/// One character of a word, with its place in the text.
struct letter {
  char32_t value;
  std::size_t start;
  std::size_t end;
  bool is_defanged;
};

using letter_span = std::span<const letter>;

bool belongs_to_name(char32_t c) {
  if (c < 0x80) return bare_name_bytes.contains(static_cast<char>(c));
  return role_of(c) == role::part || c == U'‐';
}

/// Words in these scripts, and emoji, touch a name in Latin letters without being a part of it.
bool is_set_apart(const letter& c) {
  return c.value >= 0x80 && (is_unspaced(c.value) || in_category(c.value, U_GC_SO_MASK));
}

letter_span without_punctuation(letter_span name) {
  const auto is_punctuation = [](const letter& c) { return is_one_of(c.value, U".-_"); };
  while (!name.empty() && is_punctuation(name.front())) name = name.subspan(1);
  while (!name.empty() && is_punctuation(name.back())) name = name.first(name.size() - 1);
  return name;
}

/// `name` is in lower case.
bool has_known_suffix(std::string name, const domain::suffix_rules& suffixes) {
  if (is_ascii(domain::last_labels(name, 1))) {
    // Mapping is slow, and no other label could change the answer.
    name = domain::last_labels(name, 2);
    std::ranges::replace_if(name, [](char c) { return non_ascii.contains(c); }, 'x');
  } else {
    const result<mapped_host> mapped = parse_host(name);
    if (!mapped) return false;
    name = mapped->ascii();
  }
  return suffixes.has_listed_suffix(name) ||
         is_listed(domain::last_labels(name, 1), " example test ");
}

bool is_ipv4(std::string_view name) {
  return digits.with(".").covers(name) && std::ranges::count(name, '.') == 3;
}

class host_finder {
 public:
  host_finder(search& in, std::size_t end) : in_(in), text_(in.text.substr(0, end)) {
    known_.punctuation = known_.punctuation || in.options.refang;
  }

  void run() {
    const bool reads_every_word = in_.options.bare_hosts || in_.options.refang;
    const byte_set& word_bytes =
        known_.strings || known_.entities ? name_and_escape_bytes : bare_name_bytes;
    for (std::size_t at = in_.done; at < text_.size(); at = std::max(at, in_.done)) {
      if (reads_every_word) {
        at = read_word(word_bytes.find(text_, at));
        continue;
      }
      const auto start_of_word = [&](std::size_t inside) {
        while (inside > at && word_bytes.contains(text_[inside - 1])) --inside;
        return inside;
      };
      // In many languages nearly every word is non-ASCII, so the search jumps to the next dot.
      const std::size_t sign = next_international(in_, at);
      const std::size_t dot = sign >= text_.size() ? npos : find_inner_dot(start_of_word(sign));
      if (dot == npos) return;
      const std::size_t end = word_bytes.skip(text_, dot);
      at = start_of_word(dot);
      if (next_international(in_, at) < end) {
        while (at < end) at = std::max(read_word(at), in_.done);
      }
      at = std::max(at, end);
    }
  }

 private:
  [[nodiscard]] std::size_t find_inner_dot(std::size_t at) const {
    while ((at = text_.find('.', at)) != npos &&
           !bare_name_bytes.contains(byte_at(text_, at + 1)) &&
           !is_one_of(byte_at(text_, at + 1), "\\&"))
      ++at;
    return at;
  }

  /// Reads the characters that a name may have, and returns the offset past the next other one.
  std::size_t read_word(std::size_t at) {
    word_.clear();
    while (at < text_.size()) {
      const std::string_view rest = text_.substr(at);
      const defang_mark* const mark = in_.options.refang ? read_mark_in_authority(rest) : nullptr;
      const unit c = mark != nullptr && mark->meant == "." ? unit{'.', mark->written.size(), true}
                                                           : read_unit(rest, known_);
      at += c.size;
      const bool is_ellipsis = c.value == '.' && !word_.empty() && word_.back().value == '.';
      if (!belongs_to_name(c.value) || is_ellipsis) break;
      if (word_.size() <= longest_name)
        word_.push_back(
            {c.value, at - c.size, at, c.value == '.' && c.escaped && in_.options.refang});
    }
    if (word_.size() <= longest_name && std::ranges::count(word_, U'.', &letter::value) != 0)
      find_names(word_);
    return at;
  }

  /// Tries each piece between the word's CJK letters and emoji, and then the word as a whole.
  void find_names(letter_span word) {
    bool found = false;
    bool is_mixed = false;
    for (auto first = word.begin(); first != word.end();) {
      const auto last = std::find_if(first, word.end(), is_set_apart);
      // After an ideograph, ".co.jp" is the end of a longer name.
      if (first != last && (first == word.begin() || first->value != '.'))
        found = try_name({first, last}) || found;
      is_mixed = is_mixed || last != word.end();
      first = std::find_if_not(last, word.end(), is_set_apart);
    }
    if (found || !is_mixed) return;
    word = without_punctuation(word);
    const auto label = std::ranges::find(word.rbegin(), word.rend(), U'.', &letter::value).base();
    const bool ends_in_latin = label != word.end() && !is_set_apart(*label);
    try_name(
        {word.begin(), ends_in_latin ? std::find_if(label, word.end(), is_set_apart) : word.end()});
  }

  /// Returns whether the name was reported.
  bool try_name(letter_span name) {
    name = without_punctuation(name);
    if (std::ranges::count(name, U'.', &letter::value) == 0) return false;
    const std::size_t start = name.front().start;
    const std::size_t end = name.back().end;
    if (start < in_.done || (!in_.options.refang && touches_mark(start, end))) return false;
    std::string spelled;
    for (const letter& each : name) append_utf8(spelled, each.value);
    spelled = lowered(spelled);
    const bool is_defanged = std::ranges::any_of(name, &letter::is_defanged);
    const bool is_wanted =
        is_defanged || (in_.options.bare_hosts && !is_other_name(spelled, start, end));
    const bool may_imitate = !is_ascii(spelled) || spelled.find("xn--") != npos;
    if (!is_wanted && !may_imitate) return false;
    const bool is_host =
        has_known_suffix(spelled, in_.options.suffixes) || (is_defanged && is_ipv4(spelled));
    if (!is_host && !(may_imitate && domain::is_local_name(spelled))) return false;

    std::optional<url_match> url = in_.copy_url(
        start, {.place = &in_.place, .known = known_, .end = text_.size(), .host_end = end});
    if (url && !(is_host && is_wanted)) url->needs = evidence::homograph;
    in_.report(std::move(url));
    return true;
  }

  [[nodiscard]] bool touches_mark(std::size_t start, std::size_t end) const {
    const defang_mark* const after = read_mark_in_authority(text_.substr(end));
    if (after != nullptr && !after->written.starts_with(' ')) return true;
    return std::ranges::any_of(std::array<std::size_t, 2>{3, 5}, [&](std::size_t size) {
      const defang_mark* const before = find_mark(in_.before(start, size), false);
      return before != nullptr && before->written.size() == size && before->meant == ".";
    });
  }

  /// Whether it is rather the name of a file, a function, a mailbox or a scheme.
  [[nodiscard]] bool is_other_name(std::string_view name, std::size_t start,
                                   std::size_t end) const {
    const char next = byte_at(in_.text, end);
    const bool is_in_path =
        is_one_of(byte_at(text_, start - 1), "/\\") && byte_at(text_, start - 2) != '/';
    const bool starts_scheme =
        end + 1 == text_.size() && text_.size() < in_.text.size() && next == '.';
    if (is_in_path || starts_scheme || is_one_of(next, "@(")) return true;
    return next != '/' && is_listed(domain::parent_of(name), " md py rs sh so ");
  }

  search& in_;
  std::string_view text_;
  escapes known_ = in_.place.known;
  std::vector<letter> word_;
};

}  // namespace

void find_bare_hosts(search& in, std::size_t end) { host_finder{in, end}.run(); }

}  // namespace urlward::extraction
