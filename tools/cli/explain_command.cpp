#include "commands.hpp"
#include "diagnostic.hpp"
#include "explain_page.hpp"
#include "host_options.hpp"
#include "input.hpp"
#include "json_writer.hpp"
#include "protection.hpp"
#include "rule_selection.hpp"
#include "url_parts.hpp"

namespace urlward::cli {
namespace {

void write_reading(json_writer& record, std::string_view key, const reading& read) {
  record.object(key, [&] {
    record.boolean("ok", read.url.has_value());
    write_url_fields(record, read.url);
    write_errors(record, read.problems);
  });
}

void write_record(std::string& out, const entry& item, const url_facts& facts) {
  json_writer record{out, item};
  const explanation& told = facts.told;
  record.text("host", told.host);
  record.text("port", told.port ? std::optional{std::to_string(*told.port)} : std::nullopt);
  record.text("display", facts.display);
  write_suffix_fields(record, facts.host, facts.sites);
  record.boolean("hsts", facts.hsts);
  record.boolean("portable", !facts.whatwg.unread && is_portable(item.text));
  record.text("portable_url", told.portable);
  record.objects("parts", told.parts, [&](const written_part& each) {
    record.text("part", name(each.part));
    record.span(each.span);
  });
  write_reading(record, "whatwg", facts.whatwg);
  write_reading(record, "rfc3986", facts.rfc3986);
  record.objects("characters", told.characters, [&](const odd_character& c) {
    record.text("code_point", code_point_number(c.code_point));
    record.text("name", c.name);
    record.text("part", c.part ? std::optional{name(*c.part)} : std::nullopt);
    record.text("becomes", c.becomes);
    record.span(c.span);
  });
  write_findings(record, facts.findings);
  record.finish();
}

}  // namespace

status run_explain(arguments given, output& out) {
  command_line line{{
      .name = "explain",
      .operands = "[--] URL...",
      .description = "Takes a URL apart: its parts, both standards' readings, the host contacted,\n"
                     "odd characters and findings. Nothing is contacted.",
      .examples = "  urlward explain 'https://cu%e2%80%8brl.se'\n"
                  "  urlward explain --format jsonl -- \"$url\"",
  }};
  input_options input;
  protection guarded;
  data_options sources;
  std::optional<std::string> base;
  std::string format = "text";
  line.choice("--format", {"text", "jsonl"}, format, "For people, or one JSON record a line");
  line.option("--base", "URL", base, "Resolve relative references against this URL");
  guarded.declare(line);
  sources.declare(line);
  input.declare(line);
  if (!line.parse(given, out)) return status::ok;

  const known_data data = sources.load();
  const linter checker = guarded.make_linter({rules().begin(), rules().end()}, input.limits, data);
  const url_reader as_browsers{{.base = base}, input.limits};
  input.checks.cells = !base;
  const url_reader strictly{{.standard = "rfc3986", .reference = true}, input.limits};
  const auto handle = [&](url_reader& whatwg, url_reader& rfc3986, const entry& item, output& to) {
    url_facts facts;
    facts.whatwg = whatwg.read(item, url_reader::report::all_errors);
    // A base that only browsers accept is no mistake in usage, so it is given with the entry.
    entry with_base = item;
    if (!item.base && base) with_base.base = *base;
    facts.rfc3986 = rfc3986.read(with_base);
    facts.findings = lint_entry(checker, item, facts.whatwg);
    if (!facts.whatwg.unread) {
      facts.told = explain(item.text, {.base = facts.whatwg.base, .limits = input.limits});
    }
    facts.host = map_host(facts.told.host, input.limits);
    if (facts.host) facts.display = checker.display(*facts.host);
    facts.sites.data = data.lists;
    facts.hsts = facts.host && has_hsts(*facts.host, data.lists, data.hsts.get());
    if (format == "jsonl") {
      write_record(to.results(), item, facts);
    } else if (facts.whatwg.unread) {
      append_headline(to.results(), to.results_look(), item, facts.findings.front());
    } else {
      append_page(to.results(), to.results_look(), item.text, facts);
    }
    return rule_selection{}.outcome(facts.findings);
  };
  return for_each_entry(input, out, [&] { return std::bind_front(handle, as_browsers, strictly); });
}

}  // namespace urlward::cli
