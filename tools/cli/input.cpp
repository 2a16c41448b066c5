#include "input.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "diagnostic.hpp"
#include "excerpt.hpp"
#include "line_reader.hpp"
#include "list_entries.hpp"
#include "padding.hpp"
#include "table_reader.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t jobs_that_wait = 32;

char read_delimiter(std::string_view text) {
  if (text == "tab" || text == "\\t") return '\t';
  if (text.size() != 1 || text.find_first_of("\"\r\n") == 0 || text.front() < '\1' ||
      text.front() > '~')
    throw trouble{"--delimiter takes one ASCII character other than a quote, or 'tab'"};
  return text.front();
}

class entry_source {
 public:
  entry_source(const input_options& options, output& out, const worker_factory& make_worker)
      : options_(options),
        out_(out),
        entries_(options),
        work_(out, make_worker,
              thread_count(options.jobs == 0 && options.waits ? jobs_that_wait : options.jobs),
              options.waits) {}

  status run() {
    std::uint64_t number = 0;
    for (const std::string& url : options_.urls) deliver({"<argument>", ++number, 0, url});
    for (const std::string& path : options_.files) read_file(path);
    if (options_.urls.empty() && options_.files.empty()) {
      if (isatty(STDIN_FILENO) != 0) out_.complain("Reading one input a line; Ctrl-D ends.\n");
      read_file("-");
    }
    work_.drain();
    out_.show_progress("");
    return std::max(highest_, work_.highest());
  }

 private:
  using clock = std::chrono::steady_clock;

  void read_file(const std::string& path) {
    source_ = path == "-" ? "<stdin>" : path;
    // Room for padding; in JSON also for a base, and for six-byte escapes.
    const std::size_t longest = options_.limits.url * (entries_.is_json() ? 7 : 1) + 4096;
    try {
      line_reader lines{path, longest, [this](bool would_wait) { before_reading(would_wait); }};
      if (options_.column) {
        read_table(lines, *options_.column, longest);
      } else {
        read_lines(lines);
      }
      work_.drain();
    } catch (const unreadable& cause) {
      work_.drain();
      out_.complain("urlward: cannot read " + masked(source_) + ": " + cause.what() + "\n");
      highest_ = status::trouble;
    }
  }

  void before_reading(bool would_wait) {
    if (would_wait) work_.drain();
    if (clock::now() < next_progress_) return;
    next_progress_ = clock::now() + std::chrono::milliseconds{200};
    out_.show_progress("urlward: " + std::to_string(delivered_) + " inputs so far");
  }

  void read_lines(line_reader& lines) {
    int may_be_header = entries_.is_json() ? 0 : 5;  // a title may stand above it
    while (may_be_header > 0 || options_.waits) {
      const std::optional<line_block> one = lines.next_lines(1);
      if (!one) return;
      const line next = line_block{*one}.take_line();
      const std::string_view text = trim_padding(next.text).text;
      if (may_be_header > 0 && !is_filler(text, next.cut)) {
        if (is_table_header(text.substr(0, 4096), !options_.checks.cells))
          throw unreadable{"it is a table; choose a column with --column"};
        may_be_header = text.find("://") == std::string_view::npos ? may_be_header - 1 : 0;
      }
      entries_.read(source_, *one, add_);
    }
    std::optional<std::uint64_t> counted;
    while (const std::optional<line_block> block = lines.next_lines(work_.batch_size())) {
      delivered_ += block->lines_before - counted.value_or(block->lines_before);
      counted = block->lines_before;
      work_.add_lines(*block, [this](const line_block& next, const entry_handler& handle) {
        entries_.read(source_, next, handle);
      });
    }
  }

  void read_table(line_reader& lines, const std::string& column, std::size_t longest) {
    table_options layout{column, std::nullopt, std::nullopt};
    if (options_.delimiter) layout.delimiter = read_delimiter(*options_.delimiter);
    if (options_.header || options_.no_header) layout.has_header = options_.header;
    table_reader table{lines, layout, longest, [this](const table_note& note) {
                         out_.complain("urlward: " + masked(source_) + ':' +
                                       std::to_string(note.line) + ": " + note.text + '\n');
                       }};
    while (const std::optional<table_cell> cell = table.next()) {
      entry item{source_, cell->line, 0, cell->text};
      item.filler = cell->text.empty();
      if (!cell->fault.empty()) {
        item.refusal = record_fault(item.text, cell->fault);
      } else if (options_.checks.controls && cell->text.find('\n') != std::string::npos) {
        item.refusal = record_fault(item.text, "the cell has a line break inside it");
      } else {
        item.refusal =
            find_line_fault(item.text, {.controls = options_.checks.controls, .cells = false});
      }
      deliver(std::move(item));
    }
  }

  void deliver(entry item) { entries_.deliver(item, add_); }

  const input_options& options_;
  output& out_;
  list_entries entries_;
  entry_handler add_ = [this](const entry& item) {
    ++delivered_;
    work_.add(item);
  };
  std::string source_;
  std::uint64_t delivered_ = 0;
  clock::time_point next_progress_ = clock::now() + std::chrono::seconds{1};
  status highest_ = status::ok;
  dispatcher work_;  // last, so that it waits before the rest ends
};

/// A worker that refangs each entry and gives it the default scheme first.
worker tidying(worker handle, const input_options& options) {
  return [handle = std::move(handle), &options](const entry& item, output& out) {
    if (item.refusal || item.filler) return handle(item, out);
    tidy_options wanted{.refang = options.refang};
    if (options.default_scheme && !item.base) wanted.default_scheme = *options.default_scheme;
    const result<tidy_text> tidied = tidy(item.text, wanted);
    entry changed = item;
    if (tidied) {
      changed.original = item.text;
      changed.tidied = &*tidied;
      changed.text = tidied->text();
    } else {
      changed.refusal = as_problem(tidied.error());
    }
    return handle(changed, out);
  };
}

void validate(const input_options& options) {
  if (options.column && options.format == "jsonl")
    throw trouble{"--column does not go with --input jsonl"};
  if (!options.column && (options.delimiter || options.header || options.no_header))
    throw trouble{"--delimiter, --header and --no-header describe a table, and need --column"};
  if (options.header && options.no_header) throw trouble{"--header does not go with --no-header"};
  if (!options.default_scheme) return;
  if (options.default_scheme->empty() ||
      !tidy("example.com", {.default_scheme = *options.default_scheme})) {
    throw trouble{"--default-scheme takes a scheme without ':', such as https"};
  }
}

}  // namespace

void input_options::declare(command_line& line, kind what) {
  line.operands(urls);
  line.option("-f,--file", "FILE", files, "Read a list, one a line; '-' is standard input");
  line.choice("--input", {"lines", "jsonl"}, format, "How lists are written");
  line.option("--column", "NAME|NUMBER", column, "Lists are CSV or TSV; read this column");
  line.option("--delimiter", "CHAR", delimiter, "What parts the table's cells (default: detected)");
  line.flag("--header", header, "The table's first row is its header");
  line.flag("--no-header", no_header, "Every row of the table is data");
  line.flag("--refang", refang, "Undo 'hxxp', '[.]' and the like");
  if (what == kind::urls) {
    line.option("--default-scheme", "SCHEME", default_scheme,
                "For example.com/x, host:3000 and //host");
  }
  line.number("--jobs", jobs, most_jobs,
              waits ? "Look-ups at a time (default: " + std::to_string(jobs_that_wait) + ")"
                    : "Threads for a long list (default: one for each core)");
  declare_limits(line, limits);
}

void declare_limits(command_line& line, limits& limits) {
  constexpr std::size_t largest_limit = std::size_t{64} << 20U;
  line.number("--max-url-bytes", limits.url, largest_limit, "Refuse longer URLs");
  line.number("--max-idna-bytes", limits.idna_host, largest_limit,
              "Refuse longer hosts, unless they are ASCII");
}

status for_each_entry(const input_options& options, output& out,
                      const worker_factory& make_worker) {
  validate(options);
  const worker_factory make_tidying = [&] { return tidying(make_worker(), options); };
  const bool tidies = options.refang || options.default_scheme;
  return entry_source{options, out, tidies ? make_tidying : make_worker}.run();
}

}  // namespace urlward::cli
