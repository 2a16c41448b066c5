#include "commands/commands.hpp"
#include "input/url_reader.hpp"
#include "options/settings.hpp"
#include "output/diagnostic.hpp"
#include "output/records.hpp"

namespace urlward::cli {
namespace {

using maybe_text = std::optional<std::string>;

constexpr auto compared_profiles = std::to_array<std::pair<std::string_view, idna_profile>>({
    {"idna2003", idna_profile::idna2003},
    {"uts46", idna_profile::uts46},
    {"idna2008", idna_profile::idna2008},
});

struct host_report {
  bool is_valid = false;
  /// This is absent if the name is refused, or only findings are printed.
  std::optional<detail::host_facts> facts;
  /// The ASCII form under each of `compared_profiles`.
  std::array<maybe_text, compared_profiles.size()> conversions;
  std::vector<finding> findings;
};

maybe_text convert(std::string_view text, idna_profile profile, const limits& limits) {
  const result<mapped_host> host = parse_host(text, {.limits = limits, .idna = profile});
  return host ? maybe_text{host->ascii()} : std::nullopt;
}

finding refusal(std::string_view text, const error& failure) {
  const finding cause = as_finding(failure);
  const bool is_url = text.find("://") != npos;
  return {"invalid-url", severity::error, cause.span,
          is_url ? "this is a URL; give a bare host, or use 'urlward lint'" : cause.message};
}

host_report examine(const entry& item, const linter& checker, const reading_options& options,
                    const limits& limits, bool wants_facts) {
  host_report report;
  if (item.refusal) {
    report.findings = {{"invalid-url", severity::error, item.refusal->span, item.refusal->message}};
    return report;
  }
  for (std::size_t i = 0; wants_facts && i < compared_profiles.size(); ++i) {
    report.conversions[i] = convert(item.text, compared_profiles[i].second, limits);
  }
  const result<mapped_host> host =
      parse_host(item.text, {.limits = limits, .idna = options.profile()});
  report.findings = checker.lint_host(item.text);
  if (!host) {
    // The chosen profile has the last word, whichever rules run.
    std::erase_if(report.findings,
                  [](const finding& found) { return found.rule == "invalid-url"; });
    report.findings.insert(report.findings.begin(), refusal(item.text, host.error()));
    return report;
  }
  report.is_valid = true;
  if (wants_facts) report.facts = detail::describe_host(checker, *host, options.section());
  return report;
}

void write_record(output& to, const entry& item, const host_report& report) {
  json_writer record{to.results(), item, to.stdout_style()};
  const std::optional<detail::host_facts>& facts = report.facts;
  record.boolean("ok", facts.has_value());
  record.text("ascii", facts ? std::optional{facts->host.ascii()} : std::nullopt);
  record.text("unicode", facts ? maybe_text{facts->unicode} : std::nullopt);
  record.text("display", facts ? maybe_text{facts->display} : std::nullopt);
  record.text("host_kind", facts ? std::optional{name(facts->host.kind())} : std::nullopt);
  record.boolean("idna2008", facts && facts->idna2008);
  record.object("conversions", [&] {
    for (std::size_t i = 0; i < compared_profiles.size(); ++i) {
      record.text(compared_profiles[i].first, report.conversions[i]);
    }
  });
  record.text("suffix", facts ? facts->suffix : std::nullopt);
  record.text("registrable", facts ? facts->registrable : std::nullopt);
  record.text("imitates", facts ? facts->imitates : std::nullopt);
  record.boolean("hsts", facts && facts->hsts);
  write_findings(record, report.findings);
  record.finish();
}

void write_facts(std::string& out, const text_style& style, const detail::host_facts& facts,
                 const host_report& report) {
  const mapped_host& host = facts.host;
  out.append(style.paint(colour::bold, printable(facts.display))) += '\n';
  append_row(out, style, "ascii", host.ascii());
  if (facts.unicode != host.ascii()) append_row(out, style, "unicode", printable(facts.unicode));
  append_row(out, style, "suffix", facts.suffix);
  append_row(out, style, "registrable", facts.registrable);
  append_row(out, style, "imitates", facts.imitates);
  if (facts.hsts) append_row(out, style, "hsts", "yes");
  for (std::size_t i = 0; i < compared_profiles.size(); ++i) {
    if (report.conversions[i] == host.ascii()) continue;
    append_row(out, style, compared_profiles[i].first, report.conversions[i].value_or("(refused)"));
  }
}

}  // namespace

status run_host(arguments args, output& out) {
  command_line line{{
      .name = "host",
      .operands = "[--] [NAME...]",
      .description =
          "Prints the ASCII and Unicode forms, public suffix and HSTS status of each host\n"
          "name, and reports homographs and other findings.\n"
          "Without names or --file, reads a list from standard input.",
      .examples = "  urlward host faß.example xn--80ak6aa92e.com\n"
                  "  urlward host --protect example.com --format concise -f new-domains.txt\n"
                  "  urlward host --idna idna2008 --format jsonl -- \"$name\"",
  }};
  input_options input;
  reading_options options;
  config settings;
  std::string format = "text";
  line.add({"--format", "text|concise|jsonl",
            "Print everything, only the findings, or JSON records", &format});
  out.declare_secrets(line);
  line.add_all(options.table_for_hosts());
  declare_settings(
      line, settings,
      {setting_group::names, setting_group::hsts, setting_group::lists, setting_group::rules});
  input.declare(line, input_options::kind::hosts);
  if (!line.parse(args, out.results())) return status::ok;

  const detail::lint_profile profile = config_loader{settings, input.limits}.make_linter();
  const bool full = format == "text";
  const bool json = format == "jsonl";
  return for_each_entry(input, out, [&](const entry& item, output& to) {
    const host_report report = examine(item, profile.checker, options, input.limits, full || json);
    if (json) {
      write_record(to, item, report);
    } else if (full || !report.findings.empty()) {
      if (full && report.facts) write_facts(to.results(), to.stdout_style(), *report.facts, report);
      to.results() +=
          format_findings(to.stdout_style(), item, report.findings, full) + (full ? "\n" : "");
    }
    return report.is_valid ? status_of(report.findings, profile.fail_on) : status::findings;
  });
}

}  // namespace urlward::cli
