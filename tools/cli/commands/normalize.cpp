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
};

class normalizer {
 public:
  normalizer(const plan& chosen, url_reader reader) : plan_(chosen), reader_(std::move(reader)) {}

  status operator()(const entry& item, output& out) {
    if (item.filler) {
      write_without_result(out, item);
      return status::ok;
    }
    if (reader_.is_plain(item)) {
      if (const result<url_view> parsed = reader_.parse_plain(item))
        return rewrite(out, item, *parsed);
    }
    reading read = reader_.read(item, url_reader::report::missing_scheme_too);
    problems_ = std::move(read.problems);
    return read.url ? rewrite(out, item, *read.url) : refuse(out, item);
  }

 private:
  status rewrite(output& out, const entry& item, const url_view& parsed) {
    // The result goes straight to the output, and is taken back only if more must be said.
    std::string& results = out.results();
    const std::size_t start = results.size();
    const result<bool> is_kept =
        plan_.rewriter.append(results, parsed, item.written(), space_, &problems_);
    if (!is_kept) {
      problems_.push_back(as_finding(is_kept.error()));
      return refuse(out, item);
    }
    if (!*is_kept) {
      problems_.clear();
      if (!plan_.json && !plan_.added_column && plan_.keep_invalid) results += '\n';
    } else if (plan_.json || plan_.added_column || !problems_.empty()) {
      shown_.assign(results, start);
      results.resize(start);
      write_result(out, item);
    } else {
      end_line(out, item, start);
    }
    return status::ok;
  }

  void end_line(output& out, const entry& item, std::size_t start) {
    std::string& results = out.results();
    const std::size_t middle = (results += '\n').size();
    if (!plan_.rewriter.drops_repeats()) return;
    if (plan_.keep_invalid) results += '\n';
    const std::string_view shown = std::string_view{results}.substr(start, middle - 1 - start);
    out.choose_by_key(plan_.rewriter.key_of(shown, item.written(), space_), start, middle);
  }

  void write_result(output& out, const entry& item) {
    if (!plan_.json) write_headlines(out, item, problems_);
    const std::size_t start = out.results().size();
    if (plan_.json) {
      write_record(out.results(), item, shown_, false);
    } else if (plan_.added_column) {
      write_with_column(out, item, *plan_.added_column, shown_);
    } else {
      out.results() += shown_;
      end_line(out, item, start);
    }
    if (plan_.rewriter.drops_repeats() && (plan_.json || plan_.added_column)) {
      const std::size_t middle = out.results().size();
      if (plan_.json) write_record(out.results(), item, shown_, true);
      const std::string_view key = plan_.rewriter.key_of(shown_, item.written(), space_);
      // Rows that lack the field are no more alike than rows without a URL.
      if (plan_.json || !key.empty()) out.choose_by_key(key, start, middle);
    }
    problems_.clear();
  }

  status refuse(output& out, const entry& item) {
    if (plan_.json) {
      write_record(out.results(), item, std::nullopt, false);
    } else {
      write_headlines(out, item, problems_);
      write_without_result(out, item);
    }
    problems_.clear();
    return status::findings;
  }

  void write_record(std::string& out, const entry& item, std::optional<std::string_view> shown,
                    bool is_duplicate) const {
    json_writer record{out, item};
    record.boolean("ok", shown.has_value());
    record.text("url", shown);
    if (plan_.rewriter.drops_repeats()) record.boolean("duplicate", is_duplicate);
    write_errors(record, problems_);
    record.finish();
  }

  void write_without_result(output& out, const entry& item) const {
    if (plan_.added_column) {
      write_with_column(out, item, *plan_.added_column, std::nullopt);
    } else if (plan_.keep_invalid) {
      if (plan_.echo_invalid) out.results() += detail::escape_unsafe(item.written());
      out.results() += '\n';
    }
  }

  const plan& plan_;
  url_reader reader_;
  detail::rewrite_space space_;
  std::string shown_;
  /// This is empty between entries.
  std::vector<finding> problems_;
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
          "  urlward normalize --unique-by '{shape}' --where-not '{extension}~^png$'\n"
          "  urlward normalize --column url --add-column host --get '{host}' -f export.csv\n"
          "  urlward normalize --append-query \"q=$text\" -- \"$url\"",
  }};
  input_options input;
  reading_options options;
  detail::rewrite_options changes;
  const detail::print_options& printing = changes.print;
  config settings;
  std::string format = "text";

  bool keep_invalid = false;
  line.add_all(changes.table());
  line.add({"--format", "text|jsonl", "Print a URL or a JSON record on each line", &format});
  line.add({"--add-column", "NAME", "Write each table row or JSON line back, with the result added",
            &input.added_column});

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

  config_loader data{settings, input.limits};
  const plan chosen{.rewriter = {changes, options, data.make_linter().checker},
                    .json = json,
                    .added_column = input.added_column,
                    .keep_invalid = keep_invalid,
                    // A row that could not be read can be neither defanged nor taken apart.
                    .echo_invalid = !printing.pattern && !printing.defang};
  return for_each_entry(input, out, normalizer{chosen, url_reader{options, input.limits}});
}

}  // namespace urlward::cli
