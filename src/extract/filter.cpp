#include "extract/filter.hpp"

#include <urlward/display.hpp>

#include "domain/homograph/skeleton.hpp"
#include "domain/names.hpp"
#include "extract/paths.hpp"
#include "extract/readers/readers.hpp"
#include "extract/sample_secrets.hpp"
#include "text/number.hpp"
#include "text/percent.hpp"
#include "text/regex.hpp"
#include "url/scheme.hpp"
#include "url/scheme_use.hpp"

namespace urlward::extraction {
namespace {

/// Whether it is like "rdar://4685553" or "containerd://1.6.4", where no client takes the authority
/// for a host.
bool names_a_record(const url_match& url) {
  constexpr static byte_set in_address = hex_digits.with(".xX");
  const std::string_view name = url.authority().substr(url.authority().find('@') + 1);
  const bool is_number = digits.with(".").covers(name) && std::ranges::count(name, '.') < 3;
  const bool is_word = unreserved.with(",;=").covers(name) && !in_address.covers(name);
  // A hash has too many digits to be an address.
  const bool is_hash = hex_digits.covers(name) && name.size() >= 32 && !digits.covers(name);
  return url.authority().find('\\') == npos && (is_number || is_word || is_hash) &&
         url.head().find("://") != npos && url.scheme().find('+') == npos &&
         !is_connecting_scheme(url.scheme());
}

/// No host has a slash, a colon or an angle bracket, even as an escape.
bool carries_escaped_data(const url_match& url) {
  const std::string host = lowered(url.authority().substr(url.authority().rfind('@') + 1));
  return !url.scheme().empty() && url.scheme().find('+') == npos &&
         !is_connecting_scheme(url.scheme()) && url.head().find('\\') == npos &&
         contains_any(host, {"%2f", "%3a", "%3e"});
}

/// Whether it is like nginx's "http://unix:/run/app.sock", which names no host.
bool names_a_socket(const url_match& url) {
  return url.authority() == "unix:" || (url.authority().starts_with("unix:$") && url.is_template());
}

/// Whether it is like "http://:8080", where a server listens, or like "https://ip:p" or
/// "http://some.url.1" in a manual.
bool is_notation(std::string_view authority) {
  const std::string_view port = cut_after(authority, ':').value_or("");
  const std::string_view words = authority.substr(0, authority.rfind('.'));
  if (words.size() + 2 == authority.size() && is_digit(authority.back()) && port.empty())
    return lower_case.with(".").covers(words);
  if (authority.empty()) return parse_port(port).has_value();
  return !port.empty() && letters.covers(port) && letters.covers(authority) &&
         !is_listed(authority, " localhost http https ");
}

/// In a regular expression every dot has a backslash, while a trick needs a whole name before one.
bool is_regular_expression(std::string_view authority) {
  for (std::size_t at = 0; at < authority.size(); ++at) {
    if (authority[at] == '\\') continue;
    const bool is_escaped = byte_at(authority, at - 1) == '\\';
    if (authority[at] == '@' || (authority[at] == '.') != is_escaped) return false;
  }
  return authority.find('\\') != npos;
}

/// In "/https:\/\//i", the last slash ends a regular expression and its flags follow.
bool ends_regular_expression(const url_match& url) {
  return url.head().find(":///") != npos && url.authority().size() <= 3 &&
         byte_set{"gimsuxU"}.covers(url.authority());
}

/// Whether it is like "mysql://jo@tcp(db:3306)/", which only its own client reads. Tricks with an
/// '@', a backslash, an escape or an address work there too.
bool is_connection_string(const url_match& url) {
  constexpr static byte_set plain = printable_ascii.without("\\%");
  const std::string_view authority = url.authority();
  const std::string_view host = authority.substr(authority.find('@') + 1);
  return !url.scheme().empty() && !is_web_scheme(url.scheme()) && plain.covers(host) &&
         host.find('@') == npos && authority.find('\\') == npos &&
         url.head().substr(url.scheme().size()).starts_with("://") &&
         !hex_digits.with(".xX").covers(host.substr(0, host.find(':')));
}

/// Whether the colon at the end of the authority follows a drive's letter or a placeholder, or is
/// that of a second scheme with nothing after it.
bool has_harmless_colon(const url_match& url, byte_span span) {
  const bool is_drive = url.authority().size() == 2 && !is_web_scheme(url.scheme());
  return url.authority().ends_with(':') && span.start + 1 >= url.authority_end &&
         (is_drive || url.is_template() || url.text.ends_with("://"));
}

/// Whether each argument is a number, a word in quotes or a placeholder, and so holds no code and
/// no address.
bool are_plain(std::string_view arguments) {
  constexpr static byte_set word_bytes = alphanumerics.with("_-");
  bool is_plain = true;
  for (std::string_view each : split{arguments, ','}) {
    each = trim(each, c0_controls_and_space);
    const bool is_word = each.size() > 1 && is_one_of(each.front(), "\"'") &&
                         each.back() == each.front() &&
                         word_bytes.covers(each.substr(1, each.size() - 2));
    is_plain = is_plain && (is_word || digits.with("-_").covers(each));
  }
  return is_plain;
}

// Older pages make buttons of links such as "javascript:showTab(2)". The code is elsewhere in the
// page, and the link adds nothing to it.
bool is_button(const lint::context& url, const url_match& found) {
  constexpr std::string_view scheme = "javascript:";
  if (!found.place->is_href || url.text().size() != found.text.size() ||
      !url.text().starts_with(scheme))
    return false;
  // What passes for a placeholder may be code, as "{a: f()}" is.
  if (std::ranges::count(found.text, '(') > 1 || byte_set{"=`\\%"}.any_in(found.text)) return false;
  const std::string_view call = trim(url.text().substr(scheme.size()), byte_set{" ;"});
  const std::string_view name = call.substr(0, call.find('('));
  if (name.size() == call.size() || !call.ends_with(')') ||
      !are_plain(call.substr(name.size() + 1, call.size() - name.size() - 2)))
    return false;
  if (is_listed(name,
                " history.back history.go window.close window.print location.reload "
                "window.location.reload "))
    return true;
  // These belong to the browser, and a test for cross-site scripting calls them.
  return alphanumerics.with("_").covers(name) && name.size() > 3 &&
         !is_listed(name,
                    " alert confirm prompt print eval fetch import open settimeout "
                    "setinterval function ") &&
         (!lower_case.covers(name) || !call.ends_with("()"));
}

// Nobody can own a name under a suffix that does not exist. Such a host is usually a part of a
// longer word, as in git's setting "credential.https://github.com.helper".
bool has_no_real_suffix(const lint::context& url) {
  const std::string_view name = domain::without_root(url.domain_name());
  return !url.protected_names().suffixes().has_listed_suffix(name) &&
         !domain::is_local_name(name) && !domain::is_reserved_name(name);
}

// The target's site is known if two whole labels follow the last placeholder.
bool has_open_site(const url_match& url, byte_span host) {
  const std::size_t last_dot = url.head().rfind('.', host.end - 2);
  const std::size_t site = last_dot == npos ? npos : url.head().rfind('.', last_dot - 1);
  if (site != npos && site >= host.start) host.start = static_cast<std::uint32_t>(site);
  return url.overlaps_placeholder(host);
}

/// One finding, with all that is known of its place.
struct raised {
  const url_match& url;
  byte_span span;
  /// This is the URL that the rule saw, which may stand inside `url`.
  const lint::context& parsed;
  const file_facts& file;

  /// It stands in a program's comment, or in a document's sample of code.
  [[nodiscard]] bool is_explanation() const {
    return url.place->is_sample || (url.place->kind == region_kind::comment &&
                                    file.format->read == read_code && !file.format->has_commands);
  }
  [[nodiscard]] bool is_in_test() const {
    return is_test_or_vendored(file.path) || url.span().start > file.tests_start;
  }
  [[nodiscard]] purpose why() const {
    if (is_in_test()) return purpose::test;
    return is_explanation() ? purpose::explanation : purpose::use;
  }
};

/// These sites exist, but people write them where they mean none in particular.
bool is_stock_name(std::string_view site) {
  return is_listed(site, " domain.com test.com foo.com bar.com ");
}

bool has_trusted_site(std::string_view name, const lint::context& url) {
  const std::string_view site = url.site_of(domain::without_trailing_dots(name)).value_or("");
  return !site.empty() && url.protected_names().contains(site) && !domain::is_reserved_name(site) &&
         !is_stock_name(site);
}

/// "other.example" stands for a stranger's site, and "example.com" for none in particular.
bool may_be_site(const lint::context& url) {
  return (url.has_public_host() && !is_stock_name(url.site_of(url.domain_name()).value_or(""))) ||
         url.domain_name().ends_with(".example");
}

/// Tests of international names put accents on the names for examples.
bool is_like_example(const lint::context& url) {
  const std::u32string stem =
      domain::plain_spelling(domain::first_label(url.site_of(url.domain_name()).value_or("")));
  return (stem == U"example" || stem == U"test") && url.protected_names().own().is_empty();
}

/// A trick is run, or borrows a name that people trust for a site that they do not.
bool is_trick(const raised& a) {
  if (is_argument_of_command(a.url, a.file) || a.url.place->is_script) return true;
  const domain::protected_names& names = a.parsed.protected_names();
  const std::string head = lowered(percent_decode(
      a.parsed.text().substr(0, std::max<std::size_t>(a.url.authority_end, a.span.end))));
  constexpr static byte_set name_bytes = alphanumerics.with("-.");
  bool borrows = false;
  bool has_stranger = a.parsed.domain_name().empty();
  for (std::size_t start = 0, end = 0; (start = name_bytes.find(head, end)) < head.size();) {
    end = name_bytes.skip(head, start);
    const std::string_view word =
        std::string_view{head}.substr(start, std::min(end - start, domain::longest_name));
    if (const auto site = names.suffixes().site_of(word))
      has_stranger = has_stranger || !names.is_popular(*site) || domain::is_reserved_name(*site);
    for (std::size_t cut = word.size(); cut != npos && cut != 0;
         cut = word.find_last_of(".-", cut - 1)) {
      const bool is_host = word == a.parsed.domain_name() && cut == word.size();
      borrows = borrows || (!is_host && has_trusted_site(word.substr(0, cut), a.parsed));
    }
  }
  return borrows &&
         (has_stranger || !names.is_popular(a.parsed.site_of(a.parsed.domain_name()).value_or("")));
}

/// A test of a parser plays with names.
bool is_exercise(const raised& a) { return a.is_in_test() && !is_trick(a); }

/// A program writes a link that calls one of its own functions, and fills in the arguments.
bool is_written_by_program(const raised& a) {
  static const regex call{
      R"(^javascript: ?[a-zA-Z_]\w{3,}\([\w'"./, -]*(\);?( ?return false;?)?)?$)"};
  const std::string_view code = a.parsed.text();
  return a.file.format->read == read_code && call.find(code) &&
         !contains_any(lowered(code), {"alert", "confirm", "prompt", "eval", "fetch", "import",
                                       "open", "//", "set", "function"});
}

struct exemption {
  /// This has a space before and after each name.
  std::string_view rules;
  bool (*applies)(const raised&);
};

// clang-format off
/// These findings are false. None is dropped for a URL inside another, which an attacker could shape.
constexpr auto drops = std::to_array<exemption>({
    // A page has a base that supplies the scheme of "//host", and a reader supplies that of "www.".
    {" missing-scheme ", [](const raised&) { return true; }},
    // Nobody can say that a template is malformed, and other schemes have grammars of their own.
    {" invalid-url ", [](const raised& a) {
       return a.url.is_template() || !(a.url.scheme().empty() || is_web_scheme(a.url.scheme())); }},
    {" invalid-url ", [](const raised& a) { return is_notation(a.url.authority()); }},
    {" invalid-url ambiguous-host ", [](const raised& a) { return names_a_socket(a.url); }},
    {" ambiguous-host disguised-ip invalid-dns-name ", [](const raised& a) { return names_a_record(a.url); }},
    {" ambiguous-host ", [](const raised& a) {
       return is_regular_expression(a.url.authority()) || ends_regular_expression(a.url); }},
    // An application's scheme may carry a whole URL or an id, escaped, where others have a host.
    {" ambiguous-host disguised-host invalid-dns-name ", [](const raised& a) { return carries_escaped_data(a.url); }},
    // A table of reStructuredText breaks a long target over its rows.
    {" invalid-url ", [](const raised& a) { return a.url.is_target && a.url.head().find("||") != npos; }},
    // mistyped-link says what is wrong with it.
    {" ambiguous-host ", [](const raised& a) { return is_listed(a.url.authority(), " http: https: ") && a.url.is_target; }},
    // Tools take "file://./x" for a relative path.
    {" ambiguous-host ", [](const raised& a) { return a.url.head().starts_with("file://."); }},
    {" ambiguous-host ", [](const raised& a) { return is_connection_string(a.url) || has_harmless_colon(a.url, a.span); }},
    // These belong to a pattern such as "https://.+", or to the markup around the URL.
    {" invalid-dns-name ", [](const raised& a) {
       return a.span.end == a.span.start + 1 && is_one_of(byte_at(a.url.text, a.span.start), "+*$(){}`'\""); }},
    // In settings, a comma or a semicolon separates the hosts of a list.
    {" invalid-dns-name ", [](const raised& a) { return (a.url.place->kind == region_kind::code || a.is_explanation()) && is_listed(slice(a.url.text, a.span), " , ; "); }},
    // Nothing follows the text of a link, and pages break a long one with markup and invisible characters.
    {" invalid-url invalid-dns-name mistyped-link hidden-character disguised-host ", [](const raised& a) {
       return a.url.place->is_link_text; }},
    // The rule saw a filler, and not the name that will stand there.
    {" invalid-dns-name embedded-domain ascii-lookalike typosquat brand-in-host private-address ", [](const raised& a) { return a.url.overlaps_placeholder(a.span); }},
    {" misleading-link ", [](const raised& a) { return has_open_site(a.url, a.span); }},
    // A script in a page may be laid out on several lines. Before the colon, the same is a trick.
    {" hidden-character ", [](const raised& a) {
       return is_listed(std::string_view{a.url.text}.substr(0, 11), " javascript: ") &&
              std::ranges::all_of(slice(a.url.text, a.span), is_space<char>); }},
    // In a program, "http://https://" is usually something to search for.
    {" mistyped-link ", [](const raised& a) { return a.url.text.ends_with("://"); }},
    {" credentials ", [](const raised& a) { return is_no_secret(a.url, a.span, a.parsed); }},
    // Nothing fetches the name of a namespace, and another scheme would make it another name.
    {" hsts-downgrade ", [](const raised& a) { return is_identifier(a.url); }},
});

/// These findings are true, but matter little where they stand.
constexpr auto lowerings = std::to_array<exemption>({
    // A person's browser upgrades the URL by itself.
    {" hsts-downgrade ", [](const raised& a) { return !a.parsed.use().loads_code && !is_fetched(a.url, a.file); }},
    // Tests hold broken URLs on purpose, and vendored code is not the project's to mend.
    {" hsts-downgrade insecure-download invalid-url invalid-dns-name mistyped-link ", [](const raised& a) { return a.is_in_test(); }},
    {" ambiguous-host dangerous-scheme deceptive-userinfo embedded-domain encoded-control hidden-traversal "
     "idna-deviation invalid-punycode ", is_exercise},
    // Odd characters matter in a test if they disguise a protected site.
    {" hidden-character unusual-character ", [](const raised& a) {
       return (a.span.start >= a.url.authority_end || !has_trusted_site(a.parsed.domain_name(), a.parsed)) && is_exercise(a); }},
    {" disguised-host disguised-ip ", [](const raised& a) { return !may_be_site(a.parsed) && is_exercise(a); }},
    {" lookalike-host unlikely-spelling ", [](const raised& a) { return a.is_in_test() && is_like_example(a.parsed); }},
    // A program's comment may explain such a URL, and a manual that of a client with a syntax of its own.
    {" ambiguous-host deceptive-userinfo ", [](const raised& a) {
       return a.is_explanation() && !(a.url.place->is_sample && is_web_scheme(a.url.scheme())) && !is_trick(a); }},
    // A manual shows such markup, and runs none of it.
    {" dangerous-scheme ", [](const raised& a) { return a.url.place->is_sample; }},
    // Nobody follows a link in a comment to a name for examples.
    {" invalid-url ", [](const raised& a) {
       return a.url.place->kind == region_kind::comment && domain::is_reserved_name(a.url.authority().substr(0, a.url.authority().find(':'))); }},
    {" credentials ", [](const raised& a) { return is_sample_password(a.parsed, slice(a.parsed.text(), a.span), a.why()); }},
    {" dangerous-scheme ", [](const raised& a) { return is_button(a.parsed, a.url) || is_written_by_program(a); }},
    {" embedded-domain ", [](const raised& a) { return has_no_real_suffix(a.parsed); }},
});
// clang-format on

class place_filter final : public lint::finding_filter {
 public:
  place_filter(const url_match& url, const file_facts& file) : url_(url), file_(file) {}

  bool keeps(finding& found, const lint::context& parsed, bool is_inner) const override {
    const auto applies = [&](const exemption& each) {
      return is_listed(found.rule, each.rules) && each.applies({url_, found.span, parsed, file_});
    };
    if (!is_inner && std::ranges::any_of(drops, applies)) return false;
    if (std::ranges::any_of(lowerings, applies)) found.severity = severity::note;
    if (!is_inner) restore_placeholders(found.message);
    return true;
  }

  // A placeholder in a parameter says nothing, to the rules that make any exception.
  [[nodiscard]] bool excuses_parameter(const finding& found) const override {
    return url_.overlaps_placeholder(found.span) && std::ranges::any_of(drops, [&](auto& each) {
             return is_listed(found.rule, each.rules);
           });
  }

 private:
  /// A message names the host as it is written, and not with the fillers that the rule saw.
  void restore_placeholders(std::string& message) const {
    const std::size_t host = url_.head().rfind('@') + 1;
    std::size_t at = 0;
    for (const byte_span each : url_.placeholders) {
      if (each.start >= url_.authority_end) break;
      const std::string filler(each.end - each.start, '_');
      const std::size_t found = each.start < host ? npos : message.find(filler, at);
      if (found == npos) continue;
      const std::string written = printable(slice(url_.text, each));
      message.replace(found, filler.size(), written);
      at = found + written.size();
    }
  }

  const url_match& url_;
  const file_facts& file_;
};

/// A script that stands in a link only to keep it from leading anywhere.
bool does_nothing(const url_match& url) {
  const bool is_cut = url.text.ends_with(':') &&
                      byte_at(url.place->text_to_end(), url.start + url.text.size()) == ' ';
  if (!is_one_of(url.text.front(), "jJ") || url.text.size() > 40 || is_cut) return false;
  std::string code = url.text;
  std::erase_if(code, [](char c) { return is_one_of(c, " ;()'\""); });
  return is_listed(code,
                   " javascript: javascript:void0 javascript:voidnull javascript:false "
                   "javascript:0 javascript:undefined javascript:returnfalse ");
}

/// An embedded image or font may be longer than any URL. It runs nothing, unless it is SVG and is
/// opened as a document.
bool is_embedded_file(const url_match& url) {
  if (!url.is_target || !is_one_of(url.text.front(), "dD")) return false;
  const std::string type = lowered(url.text.substr(0, 20));
  return (type.starts_with("data:") && url.place->format->known.css) ||
         (type.starts_with("data:image/") &&
          (!type.starts_with("data:image/svg") || url.place->kind == region_kind::image));
}

}  // namespace

std::optional<std::vector<finding>> judge(const detail::compiled_linter& checker,
                                          const url_match& url, const file_facts& file,
                                          bool lints) {
  if (does_nothing(url) || is_embedded_file(url)) return std::nullopt;
  if (!lints && url.needs == evidence::none) return std::vector<finding>{};
  const std::string filled = url.placeholders.empty() ? "" : url.with_placeholders_filled();
  const region& place = *url.place;
  std::vector<finding> findings = checker.lint_occurrence(
      {.written = url.text,
       .text = filled.empty() ? url.text : filled,
       .link_texts = url.is_target ? std::span{place.link_texts} : std::span<const std::string>{},
       .use = {.is_bare_target = url.is_target && url.is_bare,
               .loads_code = loads_code_in_clear(url, file),
               .slip = url.start <= place.start + 1 ? place.slip : lint::markup_slip::none},
       .is_in_mail = place.is_in_mail,
       .filter = place_filter{url, file}});
  std::erase_if(findings, [&](const finding& each) {
    if (url.needs == evidence::slip) return each.rule != "mistyped-link";
    if (url.needs == evidence::claim) return each.rule != "misleading-link";
    return url.needs == evidence::deception && each.rule.starts_with("invalid-");
  });
  // A rule that is off by default speaks of a URL's form, which proves nothing.
  const auto is_of_form = [](const finding& each) {
    const rule_info* const rule = find_rule(each.rule);
    return rule != nullptr && rule->severity == severity::note;
  };
  if (url.is_bare && url.needs == evidence::deception && std::ranges::all_of(findings, is_of_form))
    return std::nullopt;
  const bool is_proven = url.needs == evidence::homograph
                             ? std::ranges::count(findings, "lookalike-host", &finding::rule) != 0
                             : url.needs == evidence::none || !findings.empty();
  return is_proven ? std::optional{std::move(findings)} : std::nullopt;
}

}  // namespace urlward::extraction
