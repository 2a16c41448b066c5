// Hosts without a scheme in the places where a tool takes one: git's "user@host:path", the name of
// a module or an image, and the arguments of curl and wget.
#include "domain/names.hpp"
#include "extract/search/bare_hosts.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"

namespace urlward::extraction {
namespace {

constexpr byte_set name_bytes = (alphanumerics | non_ascii).with("-.");
constexpr byte_set word_ends = c0_controls_and_space.with("\"'`|;<>()");

class place_finder {
 public:
  place_finder(search& in, std::size_t end) : in_(in), text_(in.text.substr(0, end)) {}

  void run() {
    const char in_package = in_.place.format->packages != package_hosts::nowhere ? '/' : '@';
    const auto is_sign = [in_package](auto first, auto second, auto third) {
      return (second == '@') | (second == in_package) |
             ((third == ' ') &
              (((first == 'r') & (second == 'l')) | ((first == 'e') & (second == 't'))));
    };
    for (std::size_t at = in_.done; (at = find_three_bytes(text_, at, is_sign)) < text_.size();
         at = std::max(at + 1, in_.done)) {
      if (text_[at + 1] == '@') {
        read_remote(at + 1);
      } else if (text_[at + 1] == '/') {
        read_package(at + 1);
      } else if (is_listed(in_.word_before(at + 2, is_alphanumeric<char>), " curl wget ")) {
        read_arguments(at + 3);
      }
    }
  }

 private:
  [[nodiscard]] bool is_host(std::string_view name) const {
    if (name.find('.') == npos || name.size() > domain::longest_name || !name_bytes.covers(name) ||
        !is_ascii(domain::last_labels(name, 1)) || domain::has_empty_label(name) ||
        name.ends_with('.'))
      return false;
    std::string suffix = lowered(domain::last_labels(name, 2));
    std::ranges::replace_if(suffix, [](char c) { return non_ascii.contains(c); }, 'x');
    return in_.options.suffixes.has_listed_suffix(suffix) || domain::is_reserved_name(suffix);
  }

  void report(std::string_view word, bool implies_http = false) {
    const std::size_t start = span_of(word, text_).start;
    find_bare_hosts(in_, start);
    if (start < in_.done) return;
    std::optional<url_match> url = in_.copy_url(
        start,
        {.place = &in_.place, .is_word = true, .end = start + word.size(), .lacks_scheme = true});
    if (!url) return;
    // A list of a file's URLs has no such names, unless something is wrong with one.
    if (!in_.options.bare_hosts) url->needs = evidence::deception;
    url->implies_http = implies_http;
    in_.report(std::move(url));
  }

  void read_remote(std::size_t at_sign) {
    const std::string_view rest = text_.substr(at_sign + 1, domain::longest_name + 2);
    const std::string_view host = rest.substr(0, name_bytes.skip(rest));
    const char next = byte_at(rest, host.size() + 1);
    // A dump of passwords has "user@host:secret" too, but no slash.
    const std::string_view path =
        rest.substr(host.size(), word_ends.find(rest, host.size()) - host.size());
    if (is_alphanumeric(byte_at(text_, at_sign - 1)) && path.starts_with(':') && !is_space(next) &&
        (path.find('/') != npos || path.ends_with(".git")) && is_host(host))
      report(host);
  }

  [[nodiscard]] bool follows_keyword(std::size_t start) const {
    std::string_view line = in_.line_before(start);
    if (contains_any(line, {"docker pull ", "docker run ", "docker push ", "podman pull ",
                            "podman run ", "go get ", "go install "}))
      return true;
    line = line.substr(0, line.find_last_not_of(" \t\"':=") + 1);
    return line.starts_with("FROM") || is_listed(line.substr(line.find_last_of(" \t{,") + 1),
                                                 " from --from image repository source ");
  }

  void read_package(std::size_t slash) {
    const std::string_view authority = in_.word_before(
        slash, [](char c) { return name_bytes.contains(c) || c == ':'; }, domain::longest_name);
    const std::size_t start = slash - authority.size();
    const char before = byte_at(text_, start - 1);
    if (authority.find('.') == npos ||
        (start != 0 && !is_space(before) && !is_one_of(before, "\"'=")) ||
        !is_host(authority.substr(0, authority.find(':'))))
      return;
    if (in_.place.format->packages == package_hosts::anywhere || follows_keyword(start))
      report(authority);
  }

  void read_arguments(std::size_t at) {
    constexpr static byte_set gaps{" \t\"'"};
    constexpr std::size_t most_words = 12;
    const std::string_view near = text_.substr(0, at + 1024);
    bool is_value = false;
    for (std::size_t count = 0; count < most_words; ++count) {
      const std::size_t start = gaps.skip(near, at);
      at = word_ends.find(near, start);
      const std::string_view word = near.substr(start, at - start);
      if (word.empty() || (at == text_.size() && at != in_.place.end)) return;
      if (word.starts_with('-')) {
        is_value = word.starts_with("--")
                       ? is_listed(word,
                                   " --output --output-document --header --user --data --referer "
                                   "--upload-file --config --cacert ")
                       : is_one_of(word.back(), "oHudeATFbKwPi");
      } else if (!std::exchange(is_value, false)) {
        // In a sentence about the program, a word that is no argument follows.
        const std::string_view authority = word.substr(0, word.find('/'));
        const std::string_view host = authority.substr(authority.rfind('@') + 1);
        if (authority.size() == word.size() &&
            is_listed(domain::last_labels(host, 1), " md py rs sh so zip "))
          continue;
        const std::string_view name = host.substr(0, host.find(':'));
        const bool is_address = authority.size() < word.size() && name.size() > 6 &&
                                is_digit(name.front()) && hex_digits.with(".xX").covers(name);
        if (is_address || is_host(name)) report(word, true);
        return;
      }
    }
  }

  search& in_;
  std::string_view text_;
};

}  // namespace

void find_hosts(search& in, std::size_t end) {
  if (!in.place.is_target()) place_finder{in, end}.run();
  find_bare_hosts(in, end);
}

}  // namespace urlward::extraction
