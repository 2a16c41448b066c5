#include <algorithm>

#include "commands.hpp"
#include "diagnostic.hpp"
#include "excerpt.hpp"
#include "fixer.hpp"
#include "input.hpp"
#include "lint_settings.hpp"
#include "padding.hpp"
#include "report.hpp"
#include "scan/position.hpp"
#include "table_layout.hpp"
#include "url_parts.hpp"
#include "url_reader.hpp"

namespace urlward::cli {
namespace {

/// The URLs of a list that is held whole. A table has none, and is refused when it is linted.
void search_list(const linter& checker, std::string_view text, const fixer::collector& collect) {
  const char line_end = line_end_of(text);
  bool is_first = true;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(line_end, start), text.size());
    std::string_view line = text.substr(start, end - start);
    start = end + 1;
    if (line.starts_with("\uFEFF")) line.remove_prefix(3);
    line = bare_line(line);
    if (line.empty() || line.starts_with('#')) continue;
    if (is_first && is_table_header(line.substr(0, 4096), false)) return;
    is_first = is_first && line.find("://") == std::string_view::npos;
    const auto offset = static_cast<std::size_t>(line.data() - text.data());
    if (!find_line_fault(line, {}))
      collect(checker.lint(line), [&](std::size_t at) { return offset + at; });
  }
}

status fix_lists(output& out, const std::vector<std::string>& paths, const lint_setup& setup,
                 fixer& fixes) {
  const fixer::search find = std::bind_front(search_list, std::cref(setup.checker));
  status highest = status::ok;
  for (const std::string& path : paths) {
    try {
      std::string text;
      highest = std::max(highest, fixes.fix_file(out, path, editable_file{path},
                                                 passes_through_link(path), find, text));
      if (!fixes.only_shows()) continue;
      find(text, [&](const std::vector<finding>& findings, const auto& /*locate*/) {
        fixes.count_unfixed(findings.size());
      });
    } catch (const unreadable&) {
      highest = status::trouble;  // and the linting says why
    }
  }
  return highest;
}

/// With no file to rewrite, each URL is printed fixed, and what is left is a complaint.
status print_fixed(output& to, const entry& item, const reading& read, const lint_setup& setup,
                   const fixer& fixes) {
  std::string text{item.text};
  if (!read.unread) {
    fixes.fix(text, [&](const std::string& url, const fixer::collector& collect) {
      collect(setup.checker.lint(url), std::identity{});
    });
  }
  entry fixed = item;
  fixed.text = text;
  const std::vector<finding> findings = setup.graded(lint_entry(setup.checker, fixed, read));
  const bool is_one_line = text.find_first_of("\r\n") == std::string::npos;
  to.results() += (to.results_look().terminal || !is_one_line ? masked(text) : text) + '\n';
  std::string lines;
  append_findings(lines, to.complaints_look(), fixed, findings, false);
  if (!lines.empty()) to.complain(lines);
  return setup.selection.outcome(findings);
}

/// Whether the fixes go into files.
bool fixes_files(const input_options& input, const fixer& fixes, const report& findings) {
  if (input.format != "lines" || input.column || input.refang || input.default_scheme)
    throw trouble{"--fix and --diff take plain lists; 'urlward scan' fixes URLs in any file"};
  const auto is_file = [](const std::string& path) {
    std::error_code missing;
    return path != "-" && !std::filesystem::is_other(path, missing);
  };
  if (input.urls.empty() && !input.files.empty() && std::ranges::all_of(input.files, is_file))
    return true;
  if (fixes.only_shows() || !findings.is_for_people() ||
      std::ranges::any_of(input.files, is_file)) {
    throw trouble{
        "with arguments or a pipe, --fix prints the fixed URLs, and goes with no file, --diff or "
        "--format"};
  }
  return false;
}

}  // namespace

status run_lint(arguments given, output& out) {
  command_line line{{
      .name = "lint",
      .operands = "[--] [URL...]",
      .description = "Reports URLs that do not go where they seem to. Nothing is contacted.\n"
                     "Without URLs or --file, reads a list from standard input.",
      .examples = "  urlward lint 'http://a.example\\@b.example/' 'http://0x7f.1/'\n"
                  "  urlward lint --format concise -f urls.txt\n"
                  "  urlward lint --all --format jsonl < urls.txt\n"
                  "  urlward lint --isolated -- \"$url\"",
  }};
  input_options input;
  report shown;
  lint_settings settings{input.limits};
  fixer fixes;
  shown.declare(line);
  settings.declare(line);
  fixes.declare(line);
  input.declare(line);
  if (!line.parse(given, out)) return status::ok;
  fixes.validate(shown.is_for_people());

  const lint_setup& setup = settings.for_working_folder();
  const bool prints_fixed = fixes.is_on() && !fixes_files(input, fixes, shown);
  const bool json = shown.wants_records();
  const auto handle = [&](url_reader& reader, const entry& item, output& to) {
    const reading read = json ? reader.read(item) : reader.prepare(item);
    if (prints_fixed) return print_fixed(to, item, read, setup, fixes);
    const std::vector<finding> findings = setup.graded(lint_entry(setup.checker, item, read));
    shown.count_url();
    if (json) {
      json_writer record{to.results(), item};
      write_lint_fields(record, read.url, findings);
      record.finish();
    }
    if (findings.empty()) return status::ok;
    if (!fixes.only_shows())
      shown.add(to, item, findings, [&](byte_span span) { return region_of(item, span); });
    return setup.selection.outcome(findings);
  };
  status outcome =
      fixes.is_on() && !prints_fixed ? fix_lists(out, input.files, setup, fixes) : status::ok;
  shown.begin(out);
  outcome = std::max(outcome, for_each_entry(input, out, [&] {
                       return std::bind_front(handle, url_reader{{}, input.limits});
                     }));
  fixes.finish(out);
  if (!prints_fixed && !fixes.only_shows()) shown.finish(out, outcome);
  return outcome;
}

}  // namespace urlward::cli
