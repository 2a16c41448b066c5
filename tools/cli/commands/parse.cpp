#include <urlward/query.hpp>

#include "commands/commands.hpp"
#include "input/url_reader.hpp"
#include "options/settings.hpp"
#include "output/diagnostic.hpp"
#include "output/records.hpp"
#include "rewrite/rewriter.hpp"

namespace urlward::cli {
namespace {

std::optional<std::string> origin_of(const url_view& url) {
  if (url.standard() != standard::whatwg) return std::nullopt;
  return url.origin().value_or("null");  // An opaque origin is serialised so.
}

struct parsed_entry {
  reading read;
  detail::site site{};
};

void write_record(std::string& out, const entry& item, const parsed_entry& parsed) {
  const reading& read = parsed.read;
  json_writer record{out, item};
  record.boolean("ok", read.url.has_value());
  write_url_fields(record, read.url);
  record.text("origin", read.url ? origin_of(*read.url) : std::nullopt);
  record.text("suffix", parsed.site.suffix);
  record.text("registrable", parsed.site.registrable);
  record.objects("params", parse_query(read.url ? read.url->query().value_or("") : ""),
                 [&](const query_parameter& each) {
                   record.text("name", each.name);
                   record.text("value", each.value);
                 });
  write_errors(record, read.problems);
  record.finish();
}

void write_parts(std::string& out, const text_style& style, const url_view& url,
                 const parsed_entry& parsed) {
  // The parts are the data that was asked for, so only a password is kept from a passing eye.
  const std::string_view href = url.href();
  const auto passwords = style.shows_secrets ? std::vector<byte_span>{} : find_passwords(href);
  out.append(style.paint(colour::bold, printable(mask_spans(href, href, passwords)))) += '\n';
  const host_kind kind = url.host_kind().value_or(host_kind::empty);
  for (auto& [label, value] : shown_parts(url, passwords)) {
    if (value && label == "host" && kind != host_kind::empty)
      value->append(" (").append(name(kind)) += ')';
    append_row(out, style, label, value);
  }
  append_row(out, style, "origin", url.origin());
  append_row(out, style, "suffix", parsed.site.suffix);
  append_row(out, style, "registrable", parsed.site.registrable);
}

void write_text(output& out, const entry& item, const parsed_entry& parsed) {
  const std::optional<url_view>& url = parsed.read.url;
  const text_style& style = url ? out.stdout_style() : out.stderr_style();
  const std::string problems = format_findings(style, item, parsed.read.problems, true);
  if (url) {
    write_parts(out.results(), style, *url, parsed);
    out.results().append(problems) += '\n';
  } else {
    out.write_stderr(problems);
  }
}

}  // namespace

status run_parse(arguments args, output& out) {
  command_line line{{
      .name = "parse",
      .operands = "[--] [URL...]",
      .description = "Prints the parts of each URL, and its validation errors.\n"
                     "Without URLs or --file, reads a list from standard input.",
      .examples = "  urlward parse 'https://example.com:8443/a/../b?q=1#top'\n"
                  "  urlward parse --base https://example.com/a/b ../c\n"
                  "  urlward parse --standard rfc3986 --format jsonl -f urls.txt\n"
                  "  urlward parse -- \"$url\"",
  }};
  input_options input;
  reading_options options;
  config settings;
  std::string format = "text";
  line.add({"--format", "text|jsonl", "Print for people, or a JSON record on each line", &format});
  out.declare_secrets(line);
  line.add_all(options.table());
  declare_settings(line, settings, {setting_group::lists});
  input.declare(line);
  if (!line.parse(args, out.results())) return status::ok;

  fit_for_printing(input, options);
  const lists data = config_loader{settings}.lists();
  const url_reader first{options, input.limits};
  const bool json = format == "jsonl";
  const auto handle = [&](url_reader& reader, const entry& item, output& to) {
    parsed_entry parsed{reader.read(item, url_reader::report::all_errors)};
    const std::optional<url_view>& url = parsed.read.url;
    std::string host;
    if (url) parsed.site = detail::find_site(*url, host, options.section(), data, input.limits);
    if (json) {
      write_record(to.results(), item, parsed);
    } else {
      write_text(to, item, parsed);
    }
    return url ? status::ok : status::findings;
  };
  return for_each_entry(input, out, std::bind_front(handle, first));
}

}  // namespace urlward::cli
