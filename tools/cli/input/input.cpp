#include "input/input.hpp"

#include <unistd.h>

#include <chrono>
#include <filesystem>

#include "input/list_parser.hpp"
#include "input/table_reader.hpp"
#include "options/settings.hpp"
#include "output/diagnostic.hpp"
#include "output/thread_pool.hpp"
#include "rewrite/normalizer.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t jobs_that_wait = 32;
// The threads share these, so that memory does not grow with their number.
constexpr std::size_t entries_in_flight = 32'768;
constexpr std::size_t bytes_per_entry = 64;
constexpr std::size_t smallest_batch = 64;
constexpr std::size_t largest_document = std::size_t{512} << 20U;

char read_delimiter(std::string_view text) {
  if (text == "whitespace") return any_blanks;
  if (text == "tab" || text == "\\t") return '\t';
  if (text.size() != 1 || text.find_first_of("\"\r\n") == 0 || text.front() < '\1' ||
      text.front() > '~')
    throw usage_error{
        "--delimiter takes one ASCII character other than a quote, 'tab' or 'whitespace'"};
  return text.front();
}

class entry_source {
 public:
  entry_source(const input_options& options, output& out, worker handle)
      : options_(options),
        out_(out),
        prototype_(std::move(handle)),
        pool_(out, options.jobs == 0 && options.waits ? jobs_that_wait : options.jobs),
        batch_size_(
            options.waits ? 1 : std::max(smallest_batch, entries_in_flight / pool_.capacity())) {}

  status run() {
    std::uint64_t number = 0;
    for (const std::string& url : options_.urls) add_argument(++number, url);
    for (const std::string& path : options_.files) read_file(path);
    if (options_.urls.empty() && options_.files.empty()) {
      if (isatty(STDIN_FILENO) != 0) out_.write_stderr("Reading one input a line; Ctrl-D ends.\n");
      read_file("-");
    }
    drain();
    out_.show_progress("");
    return highest_;
  }

 private:
  using clock = std::chrono::steady_clock;

  void drain() {
    highest_ = std::max(highest_, pool_.drain());
    out_.flush();
  }

  void read_file(const std::string& path) {
    source_ = path == "-" ? "<stdin>" : path;
    // This leaves room for padding.
    std::size_t longest =
        options_.is_json() ? longest_json_line(options_) : options_.limits.url + 4096;
    if (reads_documents()) longest = std::max(longest, largest_document);
    try {
      line_reader lines{path, options_.encoding, longest,
                        [this](bool would_block) { before_reading(would_block); }};
      if (options_.column) {
        read_table(lines, *options_.column, longest);
      } else {
        read_list(lines);
      }
      drain();
    } catch (const io::read_error& cause) {
      drain();
      out_.write_stderr("urlward: " + cause.about(source_) + '\n');
      highest_ = std::max(highest_, status::usage_error);
    }
  }

  void before_reading(bool would_block) {
    if (would_block) drain();
    if (clock::now() < next_progress_) return;
    next_progress_ = clock::now() + std::chrono::milliseconds{200};
    out_.show_progress("urlward: " + std::to_string(count_) + " inputs so far");
  }

  [[nodiscard]] bool reads_documents() const { return options_.field && !options_.added_column; }

  /// Reads JSON that is laid out over many lines. A document ends with a bracket in the first
  /// column.
  void read_documents(line_reader& lines, const line& first) {
    std::string text;
    std::uint64_t start = 0;
    const auto hand_on = [&] {
      pool_.run_here([&](output& to, std::size_t thread) {
        return work_on(to, thread, [&](const entry_handler& handle) {
          parse_json_document(options_, {source_, start, 0, text}, handle);
        });
      });
      text.clear();
    };
    for (std::optional<line> next = first; next; next = lines.next()) {
      if (text.empty() && trim_padding(next->text).empty()) continue;
      if (text.empty()) start = next->number;
      // Files that were joined may lack a line end between them.
      if (next->text == "}{" || next->text == "][") {
        text += next->text.front();
        hand_on();
        next->text.remove_prefix(1);
        start = next->number;
      }
      if (next->cut || text.append(next->text).size() > largest_document)
        throw io::read_error{"a JSON document is larger than 512 MiB"};
      text += '\n';
      if (next->text == "}" || next->text == "]") hand_on();
    }
    if (!text.empty()) hand_on();
  }

  void require_plain_list(std::string_view early_line) const {
    if (early_line == "{" || early_line.starts_with("{\""))
      throw io::read_error{"it is JSON; name the URL's field with --field"};
    if (is_table_header(early_line.substr(0, 4096), !options_.checks.cells))
      throw io::read_error{"it is a table; choose a column with --column"};
  }

  void read_list(line_reader& lines) {
    // A title may stand above a table's header, so the first few lines are looked at one by one.
    int may_be_header = options_.is_json() && !reads_documents() ? 0 : 5;
    while (const std::optional<line_block> block =
               lines.next_lines(may_be_header > 0 ? 1 : batch_size_)) {
      const line first = line_block{*block}.take_line();
      const std::string_view text = trim_padding(first.text);
      if (may_be_header > 0 && options_.is_json()) {
        if (text.ends_with('{') || text.ends_with('[')) {
          read_documents(lines, first);
          return;
        }
        may_be_header = text.empty() ? 1 : 0;
      } else if (may_be_header > 0 && !is_filler(text, first.cut)) {
        require_plain_list(text);
        may_be_header = text.find("://") == npos ? may_be_header - 1 : 0;
      }
      add(lines.lines_taken() - block->lines_before, block->text,
          [this, copy = *block](std::string_view kept, const entry_handler& handle,
                                output& /*to*/) {
            parse_list(options_, source_, {kept, copy.line_end, copy.lines_before, copy.longest},
                       handle);
          });
    }
  }

  void read_table(line_reader& lines, const std::string& column, std::size_t longest) {
    table_options layout{column, std::nullopt, std::nullopt, options_.base_column};
    if (options_.delimiter) layout.delimiter = read_delimiter(*options_.delimiter);
    if (options_.header || options_.no_header) layout.has_header = options_.header;
    table_reader table{lines, layout, longest,
                       [this](const table_note& note) { write_note(out_, note.line, note.text); }};
    if (options_.added_column) {
      table.keep_every_line(*options_.added_column);
      // Excel reads a file as UTF-8 only if it has the mark.
      if (count_ == 0 && lines.has_byte_order_mark() && !out_.stdout_style().is_terminal)
        out_.results() += "\uFEFF";
    }
    for (;;) {
      if (const std::optional<table_reader::row_block> block = table.next_block(batch_size_)) {
        add(lines.lines_taken() - block->lines.lines_before, block->lines.text,
            [this, copy = *block](std::string_view kept, const entry_handler& handle, output& to) {
              entry item{source_, 0, 0, {}};
              copy.read({kept, copy.lines.line_end, copy.lines.lines_before, copy.lines.longest},
                        [&](const table_cell& cell) { deliver_cell(cell, item, handle, to); });
            });
      } else if (const std::optional<table_cell> cell = table.next()) {
        add_cell(*cell);
      } else {
        return;
      }
    }
  }

  void write_note(output& to, std::uint64_t line, std::string_view text) const {
    to.write_stderr(
        concat("urlward: ", masked(source_), ":", std::to_string(line), ": ", text, "\n"));
  }

  /// One `item` serves many cells, since clearing it costs more than they do.
  void deliver_cell(const table_cell& cell, entry& item, const entry_handler& handle,
                    output& to) const {
    if (!cell.note.empty()) write_note(to, cell.line, cell.note);
    item.line = cell.line;
    item.text = cell.text;
    item.base = cell.base.empty() ? std::nullopt : std::optional{cell.base};
    if (options_.with_rows) item.row = cell.row;
    item.shape = cell.shape;
    item.filler = cell.text.empty() && cell.fault.empty();
    item.refusal = cell.fault.empty() ? find_line_fault(cell.text, {options_.checks.of_cell, false})
                                      : record_fault(cell.text, cell.fault);
    deliver(options_, item, handle);
  }

  void add_cell(const table_cell& cell) {
    add(1, concat(cell.text, cell.base, cell.row),
        [this, cell](std::string_view kept, const entry_handler& handle, output& to) {
          table_cell copy = cell;
          copy.text = kept.substr(0, cell.text.size());
          copy.base = kept.substr(cell.text.size(), cell.base.size());
          copy.row = kept.substr(cell.text.size() + cell.base.size());
          entry item{source_, 0, 0, {}};
          deliver_cell(copy, item, handle, to);
        });
  }

  void add_argument(std::uint64_t number, std::string_view url) {
    add(1, url, [this, number](std::string_view kept, const entry_handler& handle, output& /*to*/) {
      entry item{"<argument>", number, 0, kept};
      deliver(options_, item, handle);
    });
  }

  /// `parse` gets the function that takes its entries.
  status work_on(output& to, std::size_t thread, const auto& parse) {
    worker& handle = workers_[thread];
    if (!handle) handle = prototype_;
    status highest = status::ok;
    parse([&](const entry& item) { highest = std::max(highest, handle(item, to)); });
    return highest;
  }

  /// Queues `count` entries, which `parse` makes from a copy of `text` on the thread that takes
  /// them.
  void add(std::size_t count, std::string_view text, const auto& parse) {
    count_ += count;
    const auto work = [this, parse](std::string_view kept, output& to, std::size_t thread) {
      return work_on(to, thread, [&](const entry_handler& handle) { parse(kept, handle, to); });
    };
    if (pool_.threads() == 1) {
      pool_.run_here(std::bind_front(work, text));
      return;
    }
    const std::size_t weight = std::max(count, text.size() / bytes_per_entry);
    pool_.add(std::bind_front(work, std::string{text}),
              static_cast<double>(weight) / static_cast<double>(batch_size_), text.size());
  }

  const input_options& options_;
  output& out_;
  worker prototype_;
  std::vector<worker> workers_{most_threads};
  std::string source_;
  std::uint64_t count_ = 0;
  clock::time_point next_progress_ = clock::now() + std::chrono::seconds{1};
  status highest_ = status::ok;
  thread_pool pool_;  // It comes after all that its tasks use, so that it ends first.
  std::size_t batch_size_;
};

/// Returns a worker that refangs each entry and gives it the default scheme first.
worker tidying(worker handle, const input_options& options) {
  return [handle = std::move(handle), &options](const entry& item, output& out) {
    if (item.refusal || item.filler) return handle(item, out);
    tidy_options request{.refang = options.refang};
    if (options.default_scheme && !item.base) request.default_scheme = *options.default_scheme;
    const result<tidy_text> tidied = tidy(item.text, request);
    entry changed = item;
    if (tidied) {
      changed.original = item.text;
      changed.tidied = &*tidied;
      changed.text = tidied->text();
    } else {
      changed.refusal = as_finding(tidied.error());
    }
    return handle(changed, out);
  };
}

void validate(const input_options& options) {
  if (options.column && options.is_json())
    throw usage_error{"--column does not go with --input jsonl or --field"};
  if (options.field == "") throw usage_error{"--field takes a name, such as request.url"};
  if (!options.column && (options.delimiter || options.header || options.no_header))
    throw usage_error{"--delimiter, --header and --no-header describe a table, and need --column"};
  if (options.base_column && !options.column) throw usage_error{"--base-column needs --column"};
  if (options.header && options.no_header)
    throw usage_error{"--header does not go with --no-header"};
  detail::check_default_scheme(options.default_scheme, "--default-scheme");
}

/// What follows "--" may be a stranger's text, and must not reveal which files exist.
void hint_if_given_a_path(const input_options& options, output& out) {
  for (const std::string& operand : std::span{options.urls}.first(options.typed_urls)) {
    std::error_code missing;
    if (!std::filesystem::exists(operand, missing)) continue;
    out.write_stderr(
        "urlward: " + quote(operand) +
        " was not opened, since arguments are not file names. Use 'urlward scan' to "
        "find and lint the URLs in files, or -f to read a list with one on each line.\n");
    return;
  }
}

}  // namespace

void input_options::declare(command_line& line, kind what) {
  reads_hosts = what == kind::hosts;
  line.operands(urls, &typed_urls);
  line.add({"-f,--file", "FILE", "Read a list with one entry on each line; '-' is standard input",
            &files});
  declare_encoding(line, encoding);
  line.add({"--input", "lines|jsonl", "Lists hold plain lines, or JSON objects with a \"url\"",
            &format});
  line.add({"--field", "PATH", "Read JSON, and take each value of this field, such as request.url",
            &field});
  line.add({"--column", "NAME|NUMBER", "Read lists as CSV or TSV, and take this column", &column});
  line.add({"--delimiter", "CHAR",
            "The character between cells, 'tab' or 'whitespace' (default: detected)", &delimiter});
  line.add({"--header", "", "The table's first row is its header", &header});
  line.add({"--no-header", "", "Every row of the table is data", &no_header});
  line.add(
      {"--refang", "", "Read defanged URLs, written with 'hxxp', '[.]' and the like", &refang});
  if (what == kind::urls) {
    line.add({"--base-column", "NAME|NUMBER",
              "Resolve each row's URL against the one in this column", &base_column});
    line.add({"--default-scheme", "SCHEME",
              "Assume this scheme for example.com/x, host:3000 and //host", &default_scheme});
  }
  line.add({"--jobs", "N",
            waits ? "How many DNS look-ups run at a time (default: " +
                        std::to_string(jobs_that_wait) + ")"
                  : "Number of threads for a long list (default: one for each core)",
            option::number{&jobs, 1, most_threads}});
  declare_limits(line, limits);
}

status for_each_entry(const input_options& options, output& out, const worker& handle) {
  validate(options);
  const bool tidies = options.refang || options.default_scheme;
  const status outcome =
      entry_source{options, out, tidies ? tidying(handle, options) : handle}.run();
  if (outcome == status::findings) hint_if_given_a_path(options, out);
  return outcome;
}

}  // namespace urlward::cli
