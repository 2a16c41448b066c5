#include "commands/commands.hpp"
#include "input/url_reader.hpp"
#include "options/settings.hpp"
#include "output/diagnostic.hpp"
#include "output/explain_page.hpp"
#include "output/records.hpp"

namespace urlward::cli {
namespace {

void write_reading(json_writer& record, std::string_view key, const reading& read) {
  record.object(key, [&] {
    record.boolean("ok", read.url.has_value());
    write_url_fields(record, read.url);
    write_errors(record, read.problems);
  });
}

void write_record(output& to, const entry& item, const url_facts& facts) {
  json_writer record{to.results(), item, to.stdout_style()};
  const explanation& explained = facts.explained;
  record.text("host", explained.host);
  record.text("port",
              explained.port ? std::optional{std::to_string(*explained.port)} : std::nullopt);
  const std::optional<detail::host_facts>& site = facts.site;
  record.text("display", site ? std::optional{site->display} : std::nullopt);
  record.text("suffix", site ? site->suffix : std::nullopt);
  record.text("registrable", site ? site->registrable : std::nullopt);
  record.boolean("hsts", site && site->hsts);
  record.boolean("portable", !facts.whatwg.unread && is_portable(item.text));
  record.url("portable_url", explained.portable);
  write_target(record, facts.wrappers);
  record.objects("wrappers", facts.wrappers.steps, [&](const detail::wrapper_step& each) {
    record.text("service", each.service);
    record.url("target", each.target);
  });
  record.objects("parts", explained.parts, [&](const written_part& each) {
    record.text("part", name(each.part));
    record.span(each.span);
  });
  write_reading(record, "whatwg", facts.whatwg);
  write_reading(record, "rfc3986", facts.rfc3986);
  std::vector<odd_character> characters = explained.characters;
  std::erase_if(characters, [&](const odd_character& c) { return record.hides(c.span); });
  record.objects("characters", characters, [&](const odd_character& c) {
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

status run_explain(arguments args, output& out) {
  command_line line{{
      .name = "explain",
      .operands = "[--] URL...",
      .description =
          "Shows a URL's parts, how the URL Standard and RFC 3986 read it, the host that\n"
          "it leads to, its unusual characters and its findings. Nothing is contacted.",
      .examples = "  urlward explain 'https://cu%e2%80%8brl.se'\n"
                  "  urlward explain --format jsonl -- \"$url\"",
  }};
  input_options input;
  config settings;
  std::optional<std::string> base;
  std::string format = "text";
  line.add({"--format", "text|jsonl", "Print for people, or a JSON record on each line", &format});
  out.declare_colour(line);
  out.declare_secrets(line);
  line.add({"--base", "URL", "Resolve relative references against this URL", &base});
  declare_settings(line, settings,
                   {setting_group::names, setting_group::hsts, setting_group::lists});
  input.declare(line);
  if (!line.parse(args, out.results())) return status::ok;

  const linter checker =
      config_loader{settings.add("all", "true"), input.limits}.make_linter().checker;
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
    facts.wrappers = wrappers_of(facts.whatwg.url, input.limits);
    if (!facts.whatwg.unread) {
      facts.explained = explain(item.text, {.base = facts.whatwg.base, .limits = input.limits});
    }
    if (const std::optional<mapped_host> host =
            detail::map_host(facts.explained.host, input.limits))
      facts.site = detail::describe_host(checker, *host);
    if (format == "jsonl") {
      write_record(to, item, facts);
    } else if (facts.whatwg.unread) {
      to.results() += format_findings(to.stdout_style(), item, facts.findings);
    } else {
      append_page(to.results(), to.stdout_style(), item.text, facts);
    }
    return status_of(facts.findings, severity::warning);
  };
  return for_each_entry(input, out, std::bind_front(handle, as_browsers, strictly));
}

}  // namespace urlward::cli
