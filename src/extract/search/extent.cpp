// Copies a URL out of the text, from its start to its end, and undoes the file's escapes.
#include "extract/search/defanged.hpp"
#include "extract/search/placeholder.hpp"
#include "extract/search/search.hpp"
#include "text/number.hpp"

namespace urlward::extraction {
namespace {

bool is_slash(char32_t c) { return c == '/' || c == '\\'; }

/// What is done with marks such as "[.]".
enum class defanging : std::uint8_t {
  /// They are copied like any other text.
  ignore,
  /// The copy stops after an authority that has any.
  detect,
  undo,
};

class url_copier {
 public:
  url_copier(std::string_view text, std::size_t start, const surroundings& around,
             std::size_t longest, defanging marks)
      : text_(text.substr(0, around.end)),
        around_(around),
        ends_(text_, start, around),
        longest_(longest),
        defanging_(marks),
        at_(start) {
    url_.place = around.place;
    url_.start = start;
    url_.text.reserve(128);
  }

  [[nodiscard]] std::size_t end() const { return at_; }

  /// These two say why `run` returned nothing under `defanging::detect`.
  [[nodiscard]] bool is_defanged() const { return has_defanged_scheme_ || marks_.last != nullptr; }
  [[nodiscard]] bool is_inert() const {
    return has_defanged_scheme_ || marks_.make_inert(url_.text, around_.is_word);
  }

  std::optional<url_match> run() {
    const bool is_bare = around_.host_end != 0;
    const bool has_authority = is_bare || around_.lacks_scheme || copy_scheme_and_slashes();
    const std::size_t body = url_.text.size();
    if (is_bare) {
      copy_bare_authority();
    } else if (has_authority) {
      copy_authority();
    }
    if (defanging_ == defanging::detect && is_defanged()) return std::nullopt;
    url_.authority_end = size();
    if (!ended_) copy_tail();
    const bool is_start_of_one = has_authority && is_continued();
    trim(body);
    if (defanging_ == defanging::undo) refang_inner_schemes();
    url_.authority_end = std::min(url_.authority_end, size());
    const std::string_view host = std::string_view{url_.text}.substr(body);
    const bool is_character_class = host.starts_with("[-") || host.starts_with("[^");
    // A scheme that is shown alone gets a direction mark, so that its slashes stay on the right.
    const bool names_nothing = has_authority && (url_.authority_end == body || host == "\u200E" ||
                                                 (is_character_class && !is_link()));
    // A script may start with a space, where a URL in a program's string ends.
    const bool has_body =
        size() > body || (url_.text.ends_with("script:") && byte_at(text_, at_) == ' ');
    if (!has_body || names_nothing || is_start_of_one) return std::nullopt;
    url_.is_bare = is_bare || around_.lacks_scheme;
    if (url_.is_template()) url_.needs = evidence::finding;
    return std::move(url_);
  }

 private:
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(url_.text.size()); }
  [[nodiscard]] bool is_link() const { return around_.is_exact; }
  [[nodiscard]] unit next() const { return read_unit(text_.substr(at_), around_.known); }

  void copy(const unit& c) {
    at_ += c.size;
    url_.is_uncertain = url_.is_uncertain || c.uncertain;
    if (size() > longest_) return;
    const std::size_t before = size();
    append_utf8(url_.text, c.value);
    if (size() - before != c.size) url_.shifts.push_back({size(), at_});
  }

  void copy_refanged(std::size_t written_size, std::string_view meant) {
    at_ += written_size;
    url_.is_refanged = true;
    if (size() > longest_) return;
    url_.text += meant;
    url_.shifts.push_back({size(), at_});
  }

  bool copy_mark(bool in_authority) {
    if (defanging_ == defanging::ignore || (!in_authority && defanging_ != defanging::undo))
      return false;
    const std::string_view rest = text_.substr(at_);
    const defang_mark* const mark =
        in_authority ? read_mark_in_authority(rest) : find_mark(rest, true);
    if (mark == nullptr || size() > longest_) return false;
    if (in_authority) marks_ = {mark, size(), marks_.any_has_space || rest.starts_with(' ')};
    copy_refanged(mark->written.size(), mark->meant);
    return true;
  }

  [[nodiscard]] bool is_at_defanged_slash() const {
    return defanging_ == defanging::undo && text_.substr(at_).starts_with("[/]");
  }

  /// Most bytes of a URL cannot start an escape or a placeholder, or end it, and are copied in
  /// runs.
  void copy_plain(bool in_authority) {
    if (in_authority && url_.text.ends_with(':')) return;
    constexpr static byte_set plain_in_tail = alphanumerics.with("/.-_=");
    const std::size_t end = (in_authority ? alphanumerics : plain_in_tail).skip(text_, at_);
    if (size() <= longest_)
      url_.text += text_.substr(at_, std::min(end - at_, longest_ + 1 - size()));
    at_ = end;
  }

  bool copy_placeholder(bool in_authority) {
    const std::size_t join = around_.known.joins ? string_join_size(text_.substr(at_)) : 0;
    const char last = byte_at(url_.text, url_.text.size() - 1);
    const std::size_t count =
        placeholder_size(text_.substr(at_ + join), {last, in_authority, around_.closer});
    if (count == 0 || size() > longest_) return false;
    const std::uint32_t start = size();
    if (join != 0) url_.shifts.push_back({start, at_ += join});
    url_.text += text_.substr(at_, count);
    url_.placeholders.push_back({start, size()});
    at_ += count;
    return true;
  }

  /// Returns whether an authority follows. The caller has seen that there is a scheme or two
  /// slashes.
  bool copy_scheme_and_slashes() {
    constexpr std::string_view usual = "https://";
    if (text_.substr(at_).starts_with(usual) &&
        is_alphanumeric(byte_at(text_, at_ + usual.size()))) {
      url_.text = usual;
      at_ += usual.size();
      return true;
    }
    if (const auto opening = read_defanged_opening(text_.substr(at_))) {
      has_defanged_scheme_ = true;
      copy_refanged(opening->size, opening->refanged);
      return next().value != '/';
    }
    std::string scheme;
    for (unit c = next(); !is_slash(c.value) && c.value != 0; c = next()) {
      copy(c);
      if (c.value == ':') break;
      if (c.value > ' ') append_utf8(scheme, c.value);
    }
    const bool is_web = scheme.empty() || is_web_scheme(scheme);
    std::size_t slashes = 0;
    for (unit c = next(); is_web ? is_slash(c.value) : c.value == '/' && slashes < 2; c = next()) {
      // This backslash starts an escape that is not known here, as in Swift's "https://\(host)".
      if (c.value == '\\' && slashes >= 2 && !is_link()) break;
      copy(c);
      ++slashes;
    }
    // "file:///x" and "unix:///x" have a path and no host.
    return is_web || (slashes == 2 && next().value != '/');
  }

  void copy_authority() {
    std::size_t host_start = size();
    for (;;) {
      copy_plain(true);
      if (is_at_defanged_slash()) return;
      if (copy_mark(true) || copy_placeholder(true)) continue;
      const unit c = next();
      ended_ = ends_.ends_authority(at_, c, std::string_view{url_.text}.substr(host_start));
      if (ended_ || is_one_of(c.value, U"/?#")) return;
      copy(c);
      if (c.value != '@') continue;
      host_start = size();
      // A client still reaches the host if a "[.]" stands only in the user information.
      marks_.last = nullptr;
    }
  }

  /// Nothing says that this is a URL, so only a port and a path count as more of it.
  void copy_bare_authority() {
    while (at_ < around_.host_end) {
      if (!copy_mark(true)) copy(next());
    }
    const std::size_t colon =
        defanging_ == defanging::undo && text_.substr(at_).starts_with("[:]") ? 3 : 1;
    const std::size_t end = skip_while(text_, at_ + colon, is_digit<char>);
    if ((colon == 3 || byte_at(text_, at_) == ':') &&
        parse_port(text_.substr(at_ + colon, end - at_ - colon)) &&
        !is_letter(byte_at(text_, end))) {
      copy_refanged(colon, ":");
      while (at_ < end) copy(next());
    }
    ended_ = next().value != '/' && !is_at_defanged_slash();
  }

  void copy_tail() {
    bool in_query = false;
    for (;;) {
      copy_plain(false);
      if (copy_mark(false) || copy_placeholder(false)) continue;
      const unit c = next();
      if (ends_.ends_tail(at_, c, in_query)) return;
      in_query = in_query || c.value == '?';
      copy(c);
    }
  }

  /// A wrapper's target may be defanged too. No offset changes, since the size stays.
  void refang_inner_schemes() {
    for (std::size_t at = url_.authority_end; (at = url_.text.find_first_of("=/", at)) != npos;) {
      const defang_mark* const mark = find_scheme_mark(std::string_view{url_.text}.substr(++at));
      if (mark == nullptr || mark->written.size() != mark->meant.size()) continue;
      url_.text.replace(at, mark->meant.size(), mark->meant);
      url_.is_refanged = true;
    }
  }

  /// Returns whether a program appends more of the host, as in "http://10.0.0." + n.
  [[nodiscard]] bool is_continued() const {
    const char last = byte_at(url_.text, url_.text.size() - 1);
    if (!ended_ || !is_one_of(last, ".-[:") || !is_one_of(byte_at(text_, at_), "\"'`"))
      return false;
    return is_one_of(byte_at(text_, skip_while(text_, at_ + 1, is_space<char>)), "+.<$");
  }

  /// Drops the sentence's final punctuation, or an attribute's padding.
  void trim(std::size_t body) {
    std::string trailing = is_link() ? " \t\r\n" : ".,:;!?*";
    const char before = byte_at(text_, url_.start - 1);
    if (!is_link() && is_one_of(before, "_~")) trailing += before;
    const std::size_t least = url_.placeholders.empty() ? body : url_.placeholders.back().end;
    const auto ends_in_dot_segment = [&] {
      return url_.text.ends_with("/..") || url_.text.ends_with("/..;") ||
             lowered(std::string_view{url_.text}.substr(std::max(size(), 5U) - 5)) == "%2f..";
    };
    while (size() > least && is_one_of(url_.text.back(), trailing) && !ends_in_dot_segment())
      url_.text.pop_back();
  }

  std::string_view text_;
  const surroundings& around_;
  boundary ends_;
  std::size_t longest_;
  defanging defanging_;
  std::size_t at_;
  bool has_defanged_scheme_ = false;
  host_marks marks_;
  bool ended_ = false;
  url_match url_;
};

}  // namespace

std::optional<url_match> search::copy_url(std::size_t start, const surroundings& around) {
  url_copier copier{text, start, around, options.longest,
                    options.refang ? defanging::undo : defanging::detect};
  std::optional<url_match> url = copier.run();
  done = copier.end();
  if (url || options.refang || !copier.is_defanged() || copier.is_inert()) return url;
  url_copier as_written{text, start, around, options.longest, defanging::ignore};
  url = as_written.run();
  done = as_written.end();
  if (url) url->needs = evidence::finding;
  return url;
}

}  // namespace urlward::extraction
