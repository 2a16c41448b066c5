#include "output/explain_page.hpp"

#include <set>
#include <tuple>

#include "output/diagnostic.hpp"
#include "output/excerpt.hpp"
#include "output/records.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t label_width = 12;
constexpr std::size_t most_characters = 6;
constexpr std::size_t most_findings = 8;

std::string describe_fate(const odd_character& c, std::string_view written) {
  if (!c.becomes) return "not allowed";
  if (c.becomes->empty()) return "dropped";
  return *c.becomes == written ? "kept" : "becomes '" + printable(*c.becomes) + "'";
}

class page {
 public:
  page(std::string& out, const text_style& style, std::string_view text, const url_facts& facts)
      : out_(out), style_(style), room_(style.columns - label_width), text_(text), facts_(facts) {}

  void write() {
    write_marked_url();
    write_destination();
    write_wrappers();
    write_readings();
    write_characters();
    write_findings();
    out_ += '\n';
  }

 private:
  /// The section's label stands before its first line only.
  void start(std::string_view label) {
    out_ += '\n';
    label_ = label;
  }

  void line(std::string_view content) {
    const std::string label = pad(label_, label_width);
    out_.append(label_.empty() ? label : style_.paint(colour::bold, label)).append(content) += '\n';
    label_ = "";
  }

  /// Lines after the first are indented.
  void paragraph(const std::string& content, std::optional<colour> first_word = std::nullopt) {
    std::string_view indent;
    for (std::string piece : wrap(content, room_ - 2)) {
      if (indent.empty() && first_word) {
        const std::size_t end = std::min(piece.find(' '), piece.size());
        piece.replace(0, end, style_.paint(*first_word, piece.substr(0, end)));
      }
      line(piece.insert(0, indent));
      indent = "  ";
    }
  }

  void write_marked_url() {
    label_ = "URL";
    for (const marked_excerpt& each :
         mark_parts({text_, style_.secrets_in(text_)}, facts_.explained.parts, room_)) {
      line(each.text);
      if (!each.marks.empty()) line(style_.paint(colour::cyan, each.marks));
    }
    std::string legend;
    for (const auto& [part, span] : facts_.explained.parts) {
      if (span.start == span.end) continue;
      legend.append(legend.empty() ? "" : " ").append(1, letter_of(part)).append("=") += name(part);
    }
    for (const std::string& piece : wrap(legend, room_)) line(style_.paint(colour::faint, piece));
  }

  void write_destination() {
    const explanation& explained = facts_.explained;
    start("Contacts");
    if (explained.host) {
      paragraph(shorten(*explained.host, 255) +
                (explained.port ? ", port " + std::to_string(*explained.port) : ""));
    } else {
      line(facts_.whatwg.url ? "no host" : "nothing that can be known: the URL is invalid");
    }
    if (facts_.site) write_site(*facts_.site);
    label_ = "HSTS";
    if (facts_.site && facts_.site->hsts) line("yes: browsers contact this host only over TLS");
    label_ = "Portable";
    if (!explained.portable) {
      line("no such spelling");
    } else if (is_portable(text_)) {
      line("yes, as written");
    } else {
      paragraph("not as written; this reading is spelled " +
                shorten(style_.show(*explained.portable), 3 * room_));
    }
  }

  void write_site(const detail::host_facts& site) {
    if (site.display != site.host.ascii() && site.host.ascii().size() <= room_)
      paragraph("safe to show as " + printable(site.display));
    if (!site.registrable) return;
    label_ = "Site";
    paragraph(shorten(*site.registrable, room_) + ", under the public suffix " +
              shorten(site.suffix.value_or(""), room_));
  }

  void write_wrappers() {
    const auto& [steps, target, fault] = facts_.wrappers;
    if (steps.empty() && !fault) return;
    start("Wrappers");
    for (const detail::wrapper_step& each : steps) {
      line(concat(each.service, " states the target"));
      line("  " + shorten(style_.show(each.target), room_ - 2));
    }
    if (fault) paragraph(fault->message);
    if (const auto host = target ? target->host() : std::nullopt)
      paragraph("whose host is " + shorten(*host, 255));
  }

  void row(std::string_view label, const std::string& left, const std::string& right,
           bool differs) {
    const std::size_t width = (room_ - label_width) / 2 - 1;
    std::string content = pad(label, label_width - 2).append(differs ? "* " : "  ") +
                          pad(shorten(left, width), width + 2) + shorten(right, width);
    content.erase(content.find_last_not_of(' ') + 1);
    line(differs ? style_.paint(colour::yellow, content) : content);
  }

  void write_readings() {
    const std::optional<url_view>& left = facts_.whatwg.url;
    const std::optional<url_view>& right = facts_.rfc3986.url;
    start("Readings");
    row("", "WHATWG", "RFC 3986", false);
    row("valid", left ? "yes" : "no", right ? "yes" : "no", left.has_value() != right.has_value());
    const auto parts_of = [&](const std::optional<url_view>& url) {
      return url ? shown_parts(*url, style_.secrets_in(url->href())) : std::vector<shown_part>{};
    };
    write_parts(parts_of(left), parts_of(right));
    if (!left) paragraph("WHATWG: " + facts_.whatwg.problems.back().message);
    if (!right) paragraph("RFC 3986: " + facts_.rfc3986.problems.back().message);
  }

  /// A side whose standard refused the URL has no parts, and stays blank.
  void write_parts(const std::vector<shown_part>& left, const std::vector<shown_part>& right) {
    const bool both = !left.empty() && !right.empty();
    const std::string absent = both ? "(none)" : "";
    for (std::size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
      const std::optional<std::string> a = left.empty() ? std::nullopt : left[i].value;
      const std::optional<std::string> b = right.empty() ? std::nullopt : right[i].value;
      if (a || b)
        row((left.empty() ? right : left)[i].label, a.value_or(absent), b.value_or(absent),
            both && a != b);
    }
  }

  void write_characters() {
    const std::vector<byte_span> secrets = style_.secrets_in(text_);
    std::set<std::pair<char32_t, std::optional<url_part>>> seen;
    // Room is short, so the host comes first, and what cannot be seen comes next.
    std::vector<odd_character> characters = facts_.explained.characters;
    std::ranges::sort(characters, {}, [&](const odd_character& c) {
      return std::tuple{c.part != url_part::host, printable(written(c)) == written(c),
                        c.span.start};
    });
    for (const odd_character& c : characters) {
      if (span_around(secrets, c.span.start) || !seen.emplace(c.code_point, c.part).second)
        continue;
      if (seen.size() == 1) start("Characters");
      if (seen.size() > most_characters) {
        line("and more; see --format jsonl");
        return;
      }
      paragraph(code_point_number(c.code_point) + (c.name.empty() ? "" : " ") + c.name +
                (c.part ? ", in the " + std::string{name(*c.part)} : "") + ": " +
                describe_fate(c, written(c)));
    }
  }

  [[nodiscard]] std::string_view written(const odd_character& c) const {
    return slice(text_, c.span);
  }

  void write_findings() {
    const std::vector<finding>& findings = facts_.findings;
    start("Findings");
    if (findings.empty()) line("none");
    for (const finding& found :
         std::span{findings}.first(std::min(findings.size(), most_findings))) {
      paragraph(concat(name(found.severity), " ", found.rule, ": ", found.message),
                colour_of(found.severity));
    }
    if (findings.size() > most_findings) line("and more; see 'urlward lint --all'");
  }

  std::string& out_;
  const text_style& style_;
  std::size_t room_;
  std::string_view text_;
  const url_facts& facts_;
  std::string_view label_;
};

}  // namespace

void append_page(std::string& out, const text_style& style, std::string_view text,
                 const url_facts& facts) {
  page{out, style, text, facts}.write();
}

}  // namespace urlward::cli
