#include <unordered_set>

#include "commands/commands.hpp"
#include "input/url_reader.hpp"
#include "options/settings.hpp"
#include "output/added_column.hpp"
#include "output/diagnostic.hpp"
#include "output/records.hpp"
#include "rewrite/rewriter.hpp"

namespace urlward::cli {
namespace {

struct plan {
  detail::rewriter rewriter;
  bool json;
  std::optional<std::string> added_column;
  bool keep_invalid;
  bool echo_invalid;
  /// Under --unique this holds what was printed so far. There is then only one thread.
  std::unordered_set<std::string>* seen;

  /// A valid URL then gives one line and no warning, which allows a fast path.
  bool only_prints = !json && !added_column && seen == nullptr && rewriter.only_normalizes();
};

class normalizer {
 public:
  normalizer(const plan& chosen, url_reader reader) : plan_(chosen), reader_(std::move(reader)) {}

  status operator()(const entry& item, output& out) {
    if (item.filler) {
      if (plan_.added_column) {
        write_with_column(out, item, *plan_.added_column, std::nullopt);
      } else {
        keep(item, out.results());
      }
      return status::ok;
    }
    if (plan_.only_prints && reader_.is_plain(item)) {
      const result<url_view> parsed = reader_.parse_plain(item);
      if (parsed && plan_.rewriter.append(out.results(), *parsed, item.written())) {
        out.results() += '\n';
        return status::ok;
      }
    }
    return handle_in_full(item, out);
  }

 private:
  status handle_in_full(const entry& item, output& out) {
    reading read = reader_.read(item, url_reader::report::missing_scheme_too);
    std::optional<std::string> shown;
    if (read.url) {
      const result<url> normal = plan_.rewriter.rewrite(*read.url, &read.problems);
      if (normal) {
        plan_.rewriter.printer().append(shown.emplace(), *normal, item.written());
      } else {
        read.problems.push_back(as_finding(normal.error()));
      }
    }
    const bool is_duplicate = shown && plan_.seen != nullptr && !plan_.seen->insert(*shown).second;
    if (plan_.json) {
      write_record(out.results(), item, shown, is_duplicate, read.problems);
    } else {
      write_headlines(out, item, read.problems);
      write_line(out, item, shown, is_duplicate);
    }
    return shown ? status::ok : status::findings;
  }

  void write_record(std::string& out, const entry& item, const std::optional<std::string>& shown,
                    bool is_duplicate, const std::vector<finding>& problems) const {
    json_writer record{out, item};
    record.boolean("ok", shown.has_value());
    record.text("url", shown);
    if (plan_.seen != nullptr) record.boolean("duplicate", is_duplicate);
    write_errors(record, problems);
    record.finish();
  }

  void write_line(output& out, const entry& item, const std::optional<std::string>& shown,
                  bool is_duplicate) const {
    if (plan_.added_column) {
      // Rows that lack the field are no more alike than rows without a URL.
      if (!is_duplicate || shown == "") write_with_column(out, item, *plan_.added_column, shown);
    } else if (shown && !is_duplicate) {
      out.results().append(*shown) += '\n';
    } else if (plan_.keep_invalid && shown) {
      out.results() += '\n';
    } else if (plan_.keep_invalid) {
      keep(item, out.results());
    }
  }

  void keep(const entry& item, std::string& rows) const {
    if (plan_.echo_invalid) rows += detail::escape_unsafe(item.written());
    rows += '\n';
  }

  const plan& plan_;
  url_reader reader_;
};

void check_added_column(const input_options& input, bool json) {
  if (json) throw usage_error{"--add-column does not go with --format jsonl"};
  if (input.added_column == "") throw usage_error{"--add-column takes a name"};
  if (!input.urls.empty() || (!input.column && !input.is_json()))
    throw usage_error{
        "--add-column needs a table with --column, or JSON lines, and no URLs as arguments"};
}

}  // namespace

status run_normalize(arguments args, output& out) {
  command_line line{{
      .name = "normalize",
      .operands = "[--] [URL...]",
      .description = "Prints each URL in normal form, edited if asked, and changes nothing else.\n"
                     "Without URLs or --file, reads a list from standard input.",
      .examples =
          "  urlward normalize 'HTTP://Example.com:80/a/../%7ejo'\n"
          "  urlward normalize --level key --unique -f urls.txt\n"
          "  urlward normalize --column url --add-column host --get '{host}' -f export.csv\n"
          "  urlward normalize --append-query \"q=$text\" -- \"$url\"",
  }};
  input_options input;
  reading_options options;
  detail::rewrite_options changes;
  const detail::print_options& printing = changes.print;
  config settings;
  std::string format = "text";
  bool unique = false;
  bool keep_invalid = false;
  line.add_all(changes.table());
  line.add({"--format", "text|jsonl", "Print a URL or a JSON record on each line", &format});
  line.add({"--add-column", "NAME", "Write each table row or JSON line back, with the result added",
            &input.added_column});
  line.add({"--unique", "", "Print each result only the first time", &unique});
  line.add({"--keep-invalid", "", "Print a row for every input row, also a bad or blank one",
            &keep_invalid});
  line.add_all(options.table());
  declare_settings(line, settings,
                   {setting_group::names, setting_group::hsts, setting_group::lists});
  input.declare(line);
  if (!line.parse(args, out.results())) return status::ok;

  const bool json = format == "jsonl";
  if (json && printing.pattern) throw usage_error{"--get does not go with --format jsonl"};
  if (input.added_column) check_added_column(input, json);
  fit_for_printing(input, options);
  input.checks.commas_in_hosts = true;
  input.with_rows = input.added_column.has_value();
  input.with_filler = input.with_rows || (keep_invalid && !json);
  if (unique) input.jobs = 1;
  std::unordered_set<std::string> seen;
  config_loader data{settings, input.limits};
  const plan chosen{.rewriter = {changes, options, data.make_linter().checker},
                    .json = json,
                    .added_column = input.added_column,
                    .keep_invalid = keep_invalid,
                    // A row that could not be read can be neither defanged nor taken apart.
                    .echo_invalid = !printing.pattern && !printing.defang,
                    .seen = unique ? &seen : nullptr};
  return for_each_entry(input, out, normalizer{chosen, url_reader{options, input.limits}});
}

}  // namespace urlward::cli
