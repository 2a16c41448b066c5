// Each line is judged by itself, since published lists mix their forms.
#include "policy/url_list.hpp"

#include <filesystem>

#include "io/text_stream.hpp"
#include "ip/ipv4.hpp"
#include "text/describe.hpp"
#include "text/http.hpp"
#include "text/lines.hpp"
#include "text/usage_error.hpp"

namespace urlward {
namespace {

using domain::scope;
using domain::scoped_name;
using text::concat;
using text::npos;

constexpr std::size_t largest_list = std::size_t{256} << 20U;
constexpr std::size_t longest_line = std::size_t{64} << 10U;
constexpr std::size_t most_lines_reported = 20;

/// Says why a line is skipped. It is empty for a line that was understood.
using line_fault = std::string_view;
/// The entry is taken all the same, since URLs may have these characters.
constexpr line_fault doubtful_url =
    "it is taken as one URL, but looks like a pattern or a table's row";
constexpr line_fault unknown_form = "it is no name, address, network, URL or line of a hosts file";

scoped_name split_pattern(std::string_view pattern) {
  if (pattern.starts_with("*.")) return {pattern.substr(2), scope::subdomains};
  return pattern.starts_with('.') ? scoped_name{pattern.substr(1), scope::both}
                                  : scoped_name{pattern, scope::name};
}

/// Removes the first word from `rest`, with the blanks after it.
std::string_view take_word(std::string_view& rest) {
  const std::string_view word = rest.substr(0, text::blanks.find(rest));
  rest.remove_prefix(text::blanks.skip(rest, word.size()));
  return word;
}

bool starts_comment(std::string_view rest) {
  return rest.empty() || text::is_one_of(rest.front(), "#;!");
}

/// Adblock lists start with a line such as "[Adblock Plus 2.0]". An IPv6 address has a colon.
bool is_header(std::string_view line) {
  return line.starts_with('[') && line.ends_with(']') && line.find(':') == npos;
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
  explicit list_parser(list_role role) : role_(role) {}

  line_fault add_line(std::string_view line) {
    if (starts_comment(line) || is_header(line)) return {};
    if (line.size() > longest_line) return "it is longer than 64 KiB";
    std::string_view rest = line;
    const std::string_view first = take_word(rest);
    if (!starts_comment(rest)) return add_hosts_line(first, rest);
    if (first.starts_with("||")) return add_adblock_rule(first.substr(2));
    if (first.starts_with("@@")) {
      has_exception_ = true;
      return "Adblock's exceptions are not supported";
    }
    return add_entry(first);
  }

  [[nodiscard]] bool has_entries() const { return has_entries_ || has_bare_word_; }
  [[nodiscard]] bool has_only_bare_words() const { return !has_entries_ && has_bare_word_; }
  [[nodiscard]] bool has_exception() const { return has_exception_; }

  url_list build(std::string source) && {
    return {std::move(source), std::move(hosts_).build(), detail::network_set{std::move(networks_)},
            prefix_set{prefixes_, role_}};
  }

 private:
  line_fault add_entry(std::string_view word) {
    scoped_name entry = split_pattern(word);
    // DNS blockers take "*.example.com" for the name too, and firewalls' allow lists do not.
    if (entry.scope == scope::subdomains && role_ == list_role::deny) entry.scope = scope::both;
    if (add_name(entry) || add_network(word)) return {};
    if (word.find("://") != npos) return add_prefix(word);
    if (word.find('*') != npos) return "a wildcard can stand only at the start, as '*.'";
    const std::size_t slash = word.find('/');
    if (slash == npos) return unknown_form;
    if (parse_address(word.substr(0, slash)) && text::digits.covers(word.substr(slash + 1)))
      return "a network is written with its first address, and a prefix length that fits";
    return parse_host(word.substr(0, slash)) ? "a URL needs its scheme" : unknown_form;
  }

  line_fault add_adblock_rule(std::string_view rule) {
    const std::optional<std::string_view> options = text::cut_after(rule, '$');
    if (rule.ends_with("^|")) rule.remove_suffix(1);
    constexpr line_fault partial =
        "this Adblock rule is not for a whole host, as '||example.com^' is";
    if (!rule.ends_with('^')) return partial;
    rule.remove_suffix(1);
    for (const std::string_view option : text::split{options.value_or("all"), ','}) {
      if (!text::is_listed(option, " all important document doc "))
        return "this Adblock rule has options that limit it to some requests";
    }
    const bool is_added =
        add_name({rule, scope::both}) || (rule.find('/') == npos && add_network(rule));
    return is_added ? line_fault{} : partial;
  }

  line_fault add_hosts_line(std::string_view address, std::string_view names) {
    const bool is_sink = address == "0.0.0.0" || address == "127.0.0.1" || address == "0" ||
                         address == "::" || address == "::1";
    if (!is_sink && !parse_address(address.substr(0, address.find('%')))) return unknown_form;
    names = names.substr(0, names.find('#'));
    line_fault outcome;
    while (!starts_comment(names)) {
      const std::string_view name = take_word(names);
      if (is_boilerplate(name)) continue;
      // In "192.0.2.1 scanner", the address is what is listed, and must not be dropped in silence.
      const bool is_a_note = !is_sink && name.find('.') == npos;
      if (is_a_note || !add_name({name, scope::name}))
        outcome = "what follows the address is no domain, and no comment";
    }
    return outcome;
  }

  bool add_name(scoped_name entry) {
    std::string mapped;
    // Nearly all names are mapped already, and so need no parser.
    if (!domain::is_dns_name(entry.name) || ip::ends_in_number(entry.name)) {
      const result<mapped_host> host = parse_host(entry.name);
      if (!host || host->kind() != host_kind::domain) return false;
      entry.name = mapped = domain::without_trailing_dots(host->ascii());
      if (!domain::is_dns_name(entry.name) || ip::ends_in_number(entry.name)) return false;
    }
    hosts_.add(entry);
    const bool is_bare_word = entry.scope == scope::name && entry.name.find('.') == npos;
    (is_bare_word ? has_bare_word_ : has_entries_) = true;
    return true;
  }

  bool add_network(std::string_view word) {
    const result<ip_network> network = parse_network(word);
    if (network) networks_.push_back(*network);
    has_entries_ = has_entries_ || network.has_value();
    return network.has_value();
  }

  line_fault add_prefix(std::string_view word) {
    const bool allows = role_ == list_role::allow;
    result<url_prefix> prefix = allows ? parse_url_prefix(word, role_) : parse_denied_url(word);
    if (!prefix) {
      return allows ? "an allowed prefix has one host and a plain path, and no query"
                    : "it is no valid web URL with one host";
    }
    const bool is_doubtful = !prefix->query && prefix->path.find_first_of("*,|^$") != npos;
    prefixes_.push_back(*std::move(prefix));
    has_entries_ = true;
    return is_doubtful ? doubtful_url : line_fault{};
  }

  list_role role_;
  domain::host_set::builder hosts_;
  std::vector<ip_network> networks_;
  std::vector<url_prefix> prefixes_;
  bool has_entries_ = false;
  bool has_bare_word_ = false;
  bool has_exception_ = false;
};

}  // namespace

domain::host_set index_patterns(const std::vector<host_pattern>& patterns) {
  domain::host_set::builder hosts;
  for (const host_pattern& each : patterns) hosts.add(split_pattern(each.text()));
  return std::move(hosts).build();
}

listed_host::listed_host(lint::host_view host) : name_(domain::without_trailing_dots(host.ascii)) {
  if (host.kind != host_kind::domain)
    address_text_ = address_.emplace(*parse_address(name_)).text();
}

url_list parse_list(std::string_view text, const std::string& source, list_role role,
                    std::string& warnings) {
  const std::string name = text::masked(source);
  list_parser parser{role};
  std::string report;
  std::size_t skipped = 0;
  text::line_block lines{text};
  while (const std::optional<text::line> line = lines.take_item()) {
    const line_fault why = parser.add_line(line->text);
    if (role == list_role::allow && parser.has_exception()) {
      throw text::usage_error{concat(name, ":", std::to_string(line->number), ": ", why,
                                     ", and without this one the list would allow too much")};
    }
    if (why.empty() || ++skipped > most_lines_reported) continue;
    report +=
        concat(name, ":", std::to_string(line->number), why == doubtful_url ? ": " : ": skipped ",
               text::quote(line->text), ": ", why, "\n");
  }
  if (!parser.has_entries() && skipped != 0)
    throw text::usage_error{concat(report, name, " is no list: none of its lines is understood")};
  if (!parser.has_entries() && role == list_role::allow)
    throw text::usage_error{name + " has no entry, and an empty allow list would refuse every URL"};
  // A download that failed often leaves an empty file, or a word such as "Forbidden".
  if (parser.has_only_bare_words()) warnings += name + " has only single words, and no domain\n";
  if (!parser.has_entries()) warnings += name + " has no entry\n";
  if (skipped != 0) {
    warnings += concat(report, name, ": ", std::to_string(skipped),
                       skipped == 1 ? " line was" : " lines were", " not understood",
                       skipped > most_lines_reported ? "; the first 20 are shown\n" : "\n");
  }
  return std::move(parser).build(name);
}

url_list read_list_file(const std::string& path, list_role role, std::string& warnings) {
  const std::string text = io::read_text(text::checked_path(path), largest_list);
  // A pipe can be read only once, and a policy that is made again must not lose the list.
  std::error_code missing;
  if (text.empty() && (path == "-" || std::filesystem::is_fifo(path, missing)))
    throw text::usage_error{"nothing came through " + text::masked(path), errc::file_failed};
  return parse_list(text, path, role, warnings);
}

}  // namespace urlward
