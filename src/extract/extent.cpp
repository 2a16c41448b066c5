// Copies a URL out of the text, from its start to its end, and undoes the file's escapes.
#include "extract/placeholder.hpp"
#include "extract/search.hpp"

namespace urlward::extraction {
namespace {

bool is_slash(char32_t c) { return c == '/' || c == '\\'; }

class url_copier {
 public:
  url_copier(std::string_view text, std::size_t start, const surroundings& around,
             std::size_t longest)
      : text_(text), around_(around), ends_(text, around), longest_(longest), at_(start) {
    url_.start = start;
    url_.text.reserve(128);
  }

  [[nodiscard]] std::size_t end() const { return at_; }

  std::optional<url_match> run() {
    const bool has_authority = copy_scheme_and_slashes();
    const std::size_t body = url_.text.size();
    if (has_authority) copy_authority();
    url_.authority_end = size();
    if (!ended_) copy_tail();
    url_.in = around_.in;
    const bool is_start_of_one = has_authority && is_continued();
    trim(body);
    url_.authority_end = std::min(url_.authority_end, size());
    const std::string_view host = std::string_view{url_.text}.substr(body);
    const bool is_character_class = host.starts_with("[-") || host.starts_with("[^");
    const bool names_nothing =
        has_authority && (url_.authority_end == body || (is_character_class && !is_link()));
    // A script may start with a space, where a URL in a program's string ends.
    const bool has_body =
        size() > body || (url_.text.ends_with("script:") && byte_at(text_, at_) == ' ');
    if (!has_body || names_nothing || is_start_of_one) return std::nullopt;
    return std::move(url_);
  }

 private:
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(url_.text.size()); }
  [[nodiscard]] bool is_link() const { return around_.in != frame::text; }
  [[nodiscard]] unit next() const { return read_unit(text_.substr(at_), around_.known); }

  void copy(const unit& c) {
    at_ += c.size;
    url_.is_uncertain = url_.is_uncertain || c.uncertain;
    if (size() > longest_) return;
    const std::size_t before = size();
    append_utf8(url_.text, c.value);
    if (size() - before != c.size) url_.shifts.push_back({size(), at_});
  }

  /// Most bytes of a URL cannot start an escape or a placeholder, or end it, and are copied in
  /// runs.
  void copy_plain(bool in_authority) {
    if (in_authority && url_.text.ends_with(':')) return;
    const std::size_t end = skip_while(text_, at_, [&](char c) {
      return is_alphanumeric(c) || (!in_authority && is_one_of(c, "/.-_="));
    });
    if (size() <= longest_)
      url_.text += text_.substr(at_, std::min(end - at_, longest_ + 1 - size()));
    at_ = end;
  }

  bool copy_placeholder(bool in_authority) {
    const bool has_tags = around_.kind == syntax::html && !is_link();
    const std::size_t count = placeholder_size(
        text_.substr(at_), {url_.text.back(), in_authority, has_tags, around_.closer});
    if (count == 0 || size() > longest_) return false;
    const std::uint32_t start = size();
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
      if (copy_placeholder(true)) continue;
      const unit c = next();
      ended_ = ends_.ends_authority(at_, c, std::string_view{url_.text}.substr(host_start));
      if (ended_ || is_one_of(c.value, U"/?#")) return;
      copy(c);
      if (c.value == '@') host_start = size();
    }
  }

  void copy_tail() {
    bool in_query = false;
    for (;;) {
      copy_plain(false);
      if (copy_placeholder(false)) continue;
      const unit c = next();
      if (ends_.ends_tail(at_, c, in_query)) return;
      in_query = in_query || c.value == '?';
      copy(c);
    }
  }

  /// Returns whether a program appends more of the host, as in "http://10.0.0." + n.
  [[nodiscard]] bool is_continued() const {
    if (!ended_ || !is_one_of(url_.text.back(), ".-[:") || !is_one_of(byte_at(text_, at_), "\"'`"))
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
  std::size_t at_;
  bool ended_ = false;
  url_match url_;
};

}  // namespace

std::optional<url_match> search::read(std::size_t start, const surroundings& around) {
  url_copier copier{text, start, around, longest};
  std::optional<url_match> url = copier.run();
  done = copier.end();
  return url;
}

}  // namespace urlward::extraction
