#include <unordered_set>

#include <urlward/detail/url_template.hpp>
#include <urlward/normalize.hpp>
#include <urlward/unwrap.hpp>

#include "commands/commands.hpp"
#include "input/url_reader.hpp"
#include "options/edits.hpp"
#include "output/diagnostic.hpp"
#include "output/records.hpp"

namespace urlward::cli {
namespace {

struct plan {
  normal_level level;
  /// Under --unwrap this holds the options for parsing a target.
  std::optional<parse_options> unwrapping;
  std::vector<edit> edits;
  detail::url_template printer;
  bool json;
  bool keep_invalid;
  bool echo_invalid;
  /// Under --unique this holds what was printed so far. There is then only one thread.
  std::unordered_set<std::string>* seen;

  /// A valid URL is then printed whole and without warnings, which allows a fast path.
  bool only_normalizes = !json && !unwrapping && edits.empty() && level != normal_level::key &&
                         seen == nullptr && printer.prints_href();
};

class normalizer {
 public:
  normalizer(const plan& chosen, url_reader reader) : plan_(chosen), reader_(std::move(reader)) {}

  status operator()(const entry& item, output& out) {
    if (item.filler) {
      keep(item, out.results());
      return status::ok;
    }
    if (plan_.only_normalizes && reader_.is_plain(item)) {
      if (const result<url_view> parsed = reader_.parse_plain(item)) {
        (out.results() += normalize(*parsed, plan_.level).href()) += '\n';
        return status::ok;
      }
    }
    return handle_in_full(item, out);
  }

 private:
  status handle_in_full(const entry& item, output& out) {
    reading read = reader_.read(item, url_reader::report::missing_scheme_too);
    const std::optional<url> normal = read.url ? finish(*read.url, read.problems) : std::nullopt;
    if (plan_.json) {
      write_record(out.results(), item, normal, read.problems);
    } else {
      write_row(out, item, normal, read.problems);
    }
    return normal ? status::ok : status::findings;
  }

  std::optional<url> finish(const url_view& parsed, std::vector<finding>& problems) const {
    if (!plan_.unwrapping) return transform(parsed, problems);
    const result<url> target = unwrap(parsed, *plan_.unwrapping);
    if (target) return transform(*target, problems);
    problems.push_back(as_finding(target.error()));
    return std::nullopt;
  }

  std::optional<url> transform(const url_view& parsed, std::vector<finding>& problems) const {
    if (plan_.edits.empty() && plan_.level != normal_level::key)
      return normalize(parsed, plan_.level);
    url edited{parsed};
    for (const edit& each : plan_.edits) {
      result<url> next = each.apply(edited);
      if (!next) {
        problems.push_back({std::string{name(next.error().code)},
                            severity::error,
                            {},
                            each.label + ": " + next.error().message});
        return std::nullopt;
      }
      edited = *std::move(next);
    }
    url normal = normalize(edited, plan_.level);
    const bool reordered = plan_.level == normal_level::key && looks_signed(parsed) &&
                           normalize(parsed).query() != normal.query();
    if (reordered || (edited.query() != parsed.query() && looks_signed(parsed))) {
      problems.push_back(
          {"signed-url",
           severity::warning,
           {},
           "the URL seems to be signed, and the change to its query may break that"});
    }
    return normal;
  }

  [[nodiscard]] bool is_duplicate(std::string_view row) const {
    return plan_.seen != nullptr && !plan_.seen->emplace(row).second;
  }

  void write_record(std::string& out, const entry& item, const std::optional<url>& normal,
                    const std::vector<finding>& problems) const {
    std::optional<std::string> shown;
    if (normal) plan_.printer.append(shown.emplace(), *normal);
    json_writer record{out, item};
    record.boolean("ok", normal.has_value());
    record.text("url", shown);
    if (plan_.seen != nullptr) record.boolean("duplicate", shown && is_duplicate(*shown));
    write_errors(record, problems);
    record.finish();
  }

  void write_row(output& out, const entry& item, const std::optional<url>& normal,
                 const std::vector<finding>& problems) const {
    write_headlines(out, item, problems);
    std::string& rows = out.results();
    if (!normal) {
      if (plan_.keep_invalid) keep(item, rows);
      return;
    }
    const std::size_t start = rows.size();
    plan_.printer.append(rows, *normal);
    const bool duplicate = is_duplicate(std::string_view{rows}.substr(start));
    if (duplicate) rows.resize(start);
    if (!duplicate || plan_.keep_invalid) rows += '\n';
  }

  void keep(const entry& item, std::string& rows) const {
    if (plan_.echo_invalid) rows += detail::escape_unsafe(item.written());
    rows += '\n';
  }

  const plan& plan_;
  url_reader reader_;
};

normal_level level_named(std::string_view name) {
  if (name == "key") return normal_level::key;
  return name == "safe" ? normal_level::safe : normal_level::standard;
}

}  // namespace

status run_normalize(arguments args, output& out) {
  command_line line{{
      .name = "normalize",
      .operands = "[--] [URL...]",
      .description = "Prints each URL in normal form, edited if asked, and changes nothing else.\n"
                     "Without URLs or --file, reads a list from standard input.",
      .examples = "  urlward normalize 'HTTP://Example.com:80/a/../%7ejo'\n"
                  "  urlward normalize --level key --unique -f urls.txt\n"
                  "  urlward normalize --column url --get '{registrable}' -f export.csv\n"
                  "  urlward normalize --append-query \"q=$text\" -- \"$url\"",
  }};
  input_options input;
  reading_options options;
  edit_options changes;
  detail::print_options printing;
  config settings;
  std::string level = "safe";
  std::string format = "text";
  bool unwraps = false;
  bool unique = false;
  bool keep_invalid = false;
  line.choice("--level", "standard|safe|key", level,
              "How much to change; 'key' is lossy, for finding duplicates");
  line.flag("--unwrap", unwraps, "Take the stated target of a link wrapper, such as Safe Links");
  changes.declare(line);
  line.choice("--format", "text|jsonl", format, "Print a URL or a JSON record on each line");
  line.option("--get", "TEMPLATE", printing.pattern,
              "Print this instead, such as '{host} {query:id} {decoded:path}'");
  line.flag("--unicode", printing.unicode, "Show a host in Unicode, unless it may be a homograph");
  line.flag("--defang", printing.defang, "Write 'hxxps://example[.]com', so that nobody clicks it");
  line.flag("--unique", unique, "Print each result only the first time");
  line.flag("--keep-invalid", keep_invalid,
            "Print a row for every input row, also a bad or blank one");
  options.declare(line);
  declare_settings(line, settings,
                   {setting_group::names, setting_group::hsts, setting_group::lists});
  input.declare(line);
  if (!line.parse(args, out.results())) return status::ok;

  const bool json = format == "jsonl";
  if (json && printing.pattern) throw usage_error{"--get does not go with --format jsonl"};
  printing.section = options.host.section();
  options.fit(input);
  input.checks.commas_in_hosts = true;
  input.with_filler = keep_invalid && !json;
  if (unique) input.jobs = 1;
  std::unordered_set<std::string> seen;
  config_loader data{settings, input.limits};
  const parse_options of_targets{.limits = input.limits, .idna = options.host.profile()};
  const plan chosen{.level = level_named(level),
                    .unwrapping = unwraps ? std::optional{of_targets} : std::nullopt,
                    .edits = changes.edits(data),
                    .printer = {printing, data.make_linter().checker},
                    .json = json,
                    .keep_invalid = keep_invalid,
                    // A row that could not be read can be neither defanged nor taken apart.
                    .echo_invalid = !printing.pattern && !printing.defang,
                    .seen = unique ? &seen : nullptr};
  return for_each_entry(input, out, normalizer{chosen, url_reader{options, input.limits}});
}

}  // namespace urlward::cli
