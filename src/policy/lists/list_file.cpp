// Each line's format is told by itself, since published lists mix them.
#include "policy/lists/list_file.hpp"

#include "domain/names.hpp"
#include "io/text_stream.hpp"
#include "policy/lists/adblock.hpp"
#include "policy/lists/dns_lists.hpp"
#include "text/describe.hpp"
#include "text/http.hpp"
#include "text/lines.hpp"
#include "text/usage_error.hpp"
#include "text/utf8.hpp"

namespace urlward {
namespace {

using domain::scope;
using text::concat;
using text::npos;

constexpr std::size_t largest_list = std::size_t{256} << 20U;
constexpr std::size_t longest_line = std::size_t{64} << 10U;
constexpr std::size_t most_lines_reported = 20;

/// The entry is taken all the same, since URLs may have these characters.
constexpr line_fault doubtful_url =
    "it is taken as one URL, but looks like a pattern or a table's row";
constexpr line_fault unknown_form =
    "it is no name, address, network, URL or line of a known format";

bool starts_comment(std::string_view rest) {
  return rest.empty() || text::is_one_of(rest.front(), "#;!");
}

/// Adblock lists start with a line such as "[Adblock Plus 2.0]". An IPv6 address has a colon.
bool is_header(std::string_view line) {
  return line.starts_with('[') && line.ends_with(']') && line.find(':') == npos &&
         text::is_letter(line[1]);
}

/// Every hosts file starts with some of these, which say nothing of what its author lists.
bool is_boilerplate(std::string_view name) {
  constexpr static auto usual = std::to_array<std::string_view>(
      {"localhost", "localhost4", "localhost6", "localhost.localdomain", "localhost4.localdomain4",
       "localhost6.localdomain6", "local", "broadcasthost", "ip6-localhost", "ip6-loopback",
       "ip6-localnet", "ip6-mcastprefix", "ip6-allnodes", "ip6-allrouters", "ip6-allhosts",
       "0.0.0.0"});
  return std::ranges::any_of(
      usual, [&](std::string_view each) { return text::equals_ignoring_case(name, each); });
}

class list_parser {
 public:
  list_parser(const std::string& source, list_role role)
      : name_(text::masked(source)), list_{role} {}

  void add(const text::line& line) {
    if (starts_comment(line.text) || is_header(line.text)) {
      has_comment_ = true;
      return;
    }
    const bool is_first = !std::exchange(has_content_, true);
    // A name or two in a page about an error must not pass for the list.
    if (is_first && text::is_one_of(line.text.front(), "<{")) refuse("it is a web page or JSON");
    const std::size_t words_before = bare_words_;
    const line_fault why = add_line(line.text);
    const bool is_prose = why == unknown_form && text::blanks.any_in(line.text);
    if (is_first) starts_with_prose_ = is_prose || bare_words_ > words_before;
    if (is_prose) ++prose_lines_;
    if (list_.role == list_role::allow &&
        (line.text.starts_with("@@") || list_.usual.has_passed_names())) {
      throw text::usage_error{concat(name_, ":", std::to_string(line.number),
                                     ": an allow list takes no exception, and without this one it "
                                     "would allow too much")};
    }
    // Skipping such a line would let its host through.
    if (!why.empty() && text::find_invalid_utf8(line.text.substr(0, line.text.find(" #")))) {
      throw text::usage_error{concat(name_, ":", std::to_string(line.number), ": ",
                                     text::quote(line.text),
                                     " is not UTF-8; save the list as UTF-8")};
    }
    if (why.empty() || ++skipped_ > most_lines_reported) return;
    report_ +=
        concat(name_, ":", std::to_string(line.number), why == doubtful_url ? ": " : ": skipped ",
               text::quote(line.text), ": ", why, "\n");
  }

  std::vector<url_list> finish(std::string& warnings) && {
    refuse_failed_download();
    if (list_.size() == 0 && list_.role == list_role::allow)
      throw text::usage_error{name_ +
                              " has no entry, and an empty allow list would refuse every URL"};
    if (skipped_ != 0) {
      warnings += concat(report_, name_, ": ", std::to_string(skipped_),
                         skipped_ == 1 ? " line was" : " lines were", " not understood",
                         skipped_ > most_lines_reported ? "; the first 20 are shown\n" : "\n");
    }
    return std::move(list_).build(name_);
  }

 private:
  [[noreturn]] void refuse(std::string_view why) const {
    throw text::usage_error{concat(report_, name_, " is no list: ", why)};
  }

  /// A download that failed leaves an empty file, a word such as "Forbidden", or some sentences.
  void refuse_failed_download() const {
    if (list_.size() == 0 && list_.excepted.size() != 0)
      refuse("it has only exceptions, which count only for the entries of their own file");
    if (list_.size() == 0 && skipped_ != 0) refuse("none of its lines is understood");
    if (list_.size() == 0 && !has_comment_)
      refuse("it has no entry; if that is meant, write a comment in it, such as '# none yet'");
    const std::size_t entries = list_.size() - bare_words_;
    if (entries == 0 && bare_words_ != 0 && (!has_comment_ || prose_lines_ != 0))
      refuse("it has only single words; if those are hosts, write a comment above them");
    if (starts_with_prose_ && !has_comment_ && prose_lines_ != 0 &&
        entries < prose_lines_ + bare_words_)
      refuse("it reads like a message");
  }

  line_fault add_line(std::string_view line) {
    if (line.size() > longest_line) return "it is longer than 64 KiB";
    std::string_view rest = line;
    const std::string_view first = take_word(rest);
    const bool is_one_word = starts_comment(rest);
    if (is_one_word && is_adblock_rule(first)) return add_adblock_rule(list_, first);
    if (!is_one_word && is_hosts_address(first)) return add_hosts_line(first, rest);
    if (const auto outcome = add_unbound_line(list_.usual, first, rest)) return *outcome;
    if (const auto outcome = zone_.add_line(list_.usual, line)) return *outcome;
    if (text::contains_any(first, {"##", "#@#", "#?#", "#$#"}) && first.find('/') > first.find('#'))
      return "this Adblock rule is for a part of a page";
    if (!is_one_word) return unknown_form;
    if (const auto outcome = add_dnsmasq_line(list_.usual, first)) return *outcome;
    return add_entry(first);
  }

  line_fault add_entry(std::string_view word) {
    domain::scoped_name entry = split_pattern(word);
    // DNS blockers take "*.example.com" for the name too, and firewalls' allow lists do not.
    if (entry.scope == scope::subdomains && list_.role == list_role::deny)
      entry.scope = scope::both;
    if (list_.usual.add_name(entry)) {
      if (domain::without_trailing_dots(word).find('.') == npos) ++bare_words_;
      return {};
    }
    if (list_.usual.add_network(word)) return {};
    const std::size_t slash = word.find('/');
    if (slash != npos && word.substr(slash).starts_with("//") &&
        word.substr(0, slash).ends_with(':'))
      return add_url(word);
    if (word.find('*') != npos) return "a wildcard can stand only at the start, as '*.'";
    if (slash != npos && parse_address(word.substr(0, slash)) && slash + 1 < word.size() &&
        word.size() - slash <= 4 && text::digits.covers(word.substr(slash + 1)))
      return "a network is written with its first address, and a prefix length that fits";
    return add_url_without_scheme(word);
  }

  /// squidGuard's lists leave out the scheme and "www.".
  line_fault add_url_without_scheme(std::string_view word) {
    const std::string_view server = word.substr(0, word.find_first_of("/?"));
    const std::string_view host = server.substr(0, server.find(':'));
    std::string storage;
    const bool is_name = host.find('.') != npos && map_listed_name(host, storage);
    // These mark an Adblock rule that may match anywhere in a URL.
    const bool is_adblock =
        word.substr(0, word.find('?')).find_first_of("^$|") != npos || server.find('#') != npos;
    if (is_adblock || server.find('@') != npos || !(is_name || parse_address(host)))
      return unknown_form;
    if (list_.role == list_role::allow) add_url(concat("http://", word));
    if (list_.role == list_role::deny && is_name) add_url(concat("https://www.", word));
    return add_url(concat("https://", word));
  }

  line_fault add_url(std::string_view word) {
    const bool allows = list_.role == list_role::allow;
    const result<url_prefix> prefix =
        allows ? parse_url_prefix(word, list_.role) : parse_denied_url(word);
    if (!prefix) {
      return allows ? "an allowed prefix has one host and a plain path, and no query"
                    : "it is no valid web URL with one host";
    }
    list_.usual.add_prefix(*prefix, list_.role);
    const bool is_doubtful = !prefix->query && prefix->path.find_first_of("*,|^$") != npos;
    return is_doubtful ? doubtful_url : line_fault{};
  }

  static bool is_sink(std::string_view address) {
    return address == "0.0.0.0" || address == "127.0.0.1" || address == "0" || address == "::" ||
           address == "::1";
  }

  static bool is_hosts_address(std::string_view word) {
    return is_sink(word) || parse_address(word.substr(0, word.find('%')));
  }

  line_fault add_hosts_line(std::string_view address, std::string_view names) {
    names = names.substr(0, names.find('#'));
    line_fault outcome;
    while (!starts_comment(names)) {
      const std::string_view name = take_word(names);
      if (is_boilerplate(name)) continue;
      // In "192.0.2.1 scanner", the address is what is listed, and must not be dropped in silence.
      const bool is_a_note = !is_sink(address) && name.find('.') == npos;
      if (is_a_note || !list_.usual.add_name({name, scope::name}))
        outcome = "what follows the address is no domain, and no comment";
    }
    return outcome;
  }

  std::string name_;
  list_builder list_;
  rpz_reader zone_;
  std::string report_;
  std::size_t skipped_ = 0;
  std::size_t bare_words_ = 0;
  std::size_t prose_lines_ = 0;
  bool has_comment_ = false;
  bool has_content_ = false;
  bool starts_with_prose_ = false;
};

}  // namespace

std::vector<url_list> parse_list(std::string_view text, const std::string& source, list_role role,
                                 std::string& warnings) {
  list_parser parser{source, role};
  text::line_block lines{text};
  while (const std::optional<text::line> line = lines.take_item()) parser.add(*line);
  return std::move(parser).finish(warnings);
}

std::string read_list_text(const std::string& path, io::file_copies* copies) {
  const auto read = [&] {
    return std::optional{io::read_text(text::checked_path(path), largest_list)};
  };
  return io::read_once(copies, path, read)->value_or("");
}

}  // namespace urlward
