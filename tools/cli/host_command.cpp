#include <array>

#include <urlward/display.hpp>

#include "commands.hpp"
#include "diagnostic.hpp"
#include "host_options.hpp"
#include "input.hpp"
#include "protection.hpp"
#include "rule_selection.hpp"
#include "url_parts.hpp"

namespace urlward::cli {
namespace {

using maybe_text = std::optional<std::string>;

constexpr auto compared_profiles = std::to_array<std::pair<std::string_view, idna_profile>>({
    {"idna2003", idna_profile::idna2003},
    {"uts46", idna_profile::uts46},
    {"idna2008", idna_profile::idna2008},
});

struct host_report {
  std::optional<mapped_host> host;
  maybe_text unicode;
  maybe_text display;
  /// The ASCII form under each of `compared_profiles`.
  std::array<maybe_text, compared_profiles.size()> conversions;
  bool valid_in_idna2008 = false;
  bool hsts = false;
  std::vector<finding> findings;
};

maybe_text convert(std::string_view text, idna_profile profile, const limits& limits) {
  const result<mapped_host> host = parse_host(text, {.limits = limits, .idna = profile});
  return host ? maybe_text{host->ascii()} : std::nullopt;
}

finding refusal(std::string_view text, const error& failure) {
  const problem cause = as_problem(failure);
  const bool is_url = text.find("://") != std::string_view::npos;
  return {"invalid-url", severity::error, cause.span,
          is_url ? "this is a URL; give a bare host, or use 'urlward lint'" : cause.message};
}

host_report examine(const entry& item, const linter& checker, idna_profile profile,
                    const limits& limits) {
  host_report report;
  if (item.refusal) {
    report.findings = {{"invalid-url", severity::error, item.refusal->span, item.refusal->message}};
    return report;
  }
  for (std::size_t i = 0; i < compared_profiles.size(); ++i) {
    report.conversions[i] = convert(item.text, compared_profiles[i].second, limits);
  }
  result<mapped_host> host = parse_host(item.text, {.limits = limits, .idna = profile});
  report.findings = checker.lint_host(item.text);
  if (!host) {
    // The chosen profile has the last word, whichever rules run.
    std::erase_if(report.findings,
                  [](const finding& found) { return found.rule == "invalid-url"; });
    report.findings.insert(report.findings.begin(), refusal(item.text, host.error()));
    return report;
  }
  const result<std::string> unicode = domain_to_unicode(host->ascii(), idna_profile::uts46, limits);
  report.unicode = unicode ? *unicode : std::string{host->ascii()};
  report.display = checker.display(*host);
  report.valid_in_idna2008 = convert(host->ascii(), idna_profile::idna2008, limits).has_value();
  report.host = *std::move(host);
  return report;
}

void write_record(std::string& out, const entry& item, const host_report& report,
                  const site_finder& sites) {
  json_writer record{out, item};
  const std::optional<mapped_host>& host = report.host;
  record.boolean("ok", host.has_value());
  record.text("ascii", host ? std::optional{host->ascii()} : std::nullopt);
  record.text("unicode", report.unicode);
  record.text("display", report.display);
  record.text("host_kind", host ? std::optional{name(host->kind())} : std::nullopt);
  record.boolean("idna2008", report.valid_in_idna2008);
  record.object("conversions", [&] {
    for (std::size_t i = 0; i < compared_profiles.size(); ++i) {
      record.text(compared_profiles[i].first, report.conversions[i]);
    }
  });
  write_suffix_fields(record, host, sites);
  record.boolean("hsts", report.hsts);
  write_findings(record, report.findings);
  record.finish();
}

void write_facts(std::string& out, const look& style, const mapped_host& host,
                 const host_report& report, const site_finder& sites) {
  out.append(style.paint(ink::bold, printable(report.display.value_or("")))) += '\n';
  append_row(out, style, "ascii", host.ascii());
  if (report.unicode != host.ascii())
    append_row(out, style, "unicode", printable(report.unicode.value_or("")));
  append_row(out, style, "suffix", sites.suffix(host));
  append_row(out, style, "registrable", sites.registrable(host));
  if (report.hsts) append_row(out, style, "hsts", "yes");
  for (std::size_t i = 0; i < compared_profiles.size(); ++i) {
    if (report.conversions[i] == host.ascii()) continue;
    append_row(out, style, compared_profiles[i].first, report.conversions[i].value_or("(refused)"));
  }
}

}  // namespace

status run_host(arguments given, output& out) {
  command_line line{{
      .name = "host",
      .operands = "[--] [NAME...]",
      .description = "For bare host names: ASCII and Unicode forms, suffix, HSTS and findings.\n"
                     "Without names or --file, reads a list from standard input.",
      .examples = "  urlward host faß.example xn--80ak6aa92e.com\n"
                  "  urlward host --protect example.com --format concise -f new-domains.txt\n"
                  "  urlward host --idna idna2008 --format jsonl -- \"$name\"",
  }};
  input_options input;
  host_options how;
  rule_selection selection;
  protection guarded;
  data_options sources;
  std::string format = "text";
  line.choice("--format", {"text", "concise", "jsonl"}, format,
              "For people, one line a finding, or JSON");
  how.declare(line);
  guarded.declare(line);
  sources.declare(line);
  selection.declare(line);
  input.declare(line, input_options::kind::hosts);
  if (!line.parse(given, out)) return status::ok;

  const known_data data = sources.load();
  const site_finder sites = how.sites(data.lists);
  const linter checker = guarded.make_linter(selection.chosen(), input.limits, data);
  const auto handle = [&](const entry& item, output& to) {
    host_report report = examine(item, checker, how.profile(), input.limits);
    report.hsts = report.host && has_hsts(*report.host, data.lists, data.hsts.get());
    if (format == "jsonl") {
      write_record(to.results(), item, report, sites);
    } else {
      const bool full = format == "text";
      if (full && report.host)
        write_facts(to.results(), to.results_look(), *report.host, report, sites);
      append_findings(to.results(), to.results_look(), item, report.findings, full);
      if (full) to.results() += '\n';
    }
    return report.host ? selection.outcome(report.findings) : status::findings;
  };
  return for_each_entry(input, out, [&] { return handle; });
}

}  // namespace urlward::cli
