#include "commands/commands.hpp"
#include "files/editable_file.hpp"
#include "files/fixer.hpp"
#include "input/table_layout.hpp"
#include "input/url_reader.hpp"
#include "options/settings.hpp"
#include "output/records.hpp"
#include "output/report.hpp"

namespace urlward::cli {
namespace {

/// Visits the URLs of a list that is held whole. A table has none, and is refused when it is
/// linted.
void for_each_url(std::string_view list, const std::function<void(std::string_view)>& visit) {
  line_block lines{list};
  bool may_be_header = true;
  while (const std::optional<line> next = lines.take_item()) {
    if (next->text.starts_with('#')) continue;
    if (may_be_header && is_table_header(next->text.substr(0, 4096), false)) return;
    may_be_header = may_be_header && next->text.find("://") == npos;
    if (!find_line_fault(next->text, {})) visit(next->text);
  }
}

std::uint64_t fix_list(const linter& checker, std::string& list, bool unsafe_too) {
  std::uint64_t count = 0;
  std::string fixed;
  const char* done = list.data();
  for_each_url(list, [&](std::string_view written) {
    std::string url{written};
    count += detail::fix_url(checker, url, unsafe_too);
    fixed.append(done, written.data()) += url;
    done = written.data() + written.size();
  });
  list = fixed.append(list, static_cast<std::size_t>(done - list.data()));
  return count;
}

status fix_lists(output& out, const input_options& input, const linter& checker, fixer& fixes) {
  status highest = status::ok;
  for (const std::string& path : input.files) {
    try {
      std::string text;
      highest =
          std::max(highest, fixes.fix_file(out, path, input.encoding, passes_through_link(path),
                                           std::bind_front(fix_list, checker), text));
      if (fixes.only_shows())
        for_each_url(text,
                     [&](std::string_view url) { fixes.count_unfixed(checker.lint(url).size()); });
    } catch (const io::read_error&) {
      highest = status::usage_error;  // The linting that follows says why.
    }
  }
  return highest;
}

/// With no file to rewrite, each URL is printed fixed, and its other findings go to standard error.
status print_fixed(output& to, entry item, const reading& read, const lint_setup& setup,
                   const fixer& fixes) {
  std::string text{item.text};
  if (!read.unread) detail::fix_url(setup.checker, text, fixes.makes_unsafe_fixes());
  item.text = text;
  const std::vector<finding> findings = lint_entry(setup.checker, item, read);
  const bool is_one_line = text.find_first_of("\r\n") == npos;
  to.results() +=
      (to.stdout_style().is_terminal || !is_one_line ? to.stdout_style().show(text) : text) + '\n';
  write_headlines(to, item, findings);
  return status_of(findings, setup.fail_on);
}

bool is_plain_list(const input_options& input) {
  return !input.is_json() && !input.column && !input.refang && !input.default_scheme;
}

/// Whether the fixes go into files.
bool fixes_files(const input_options& input, const fixer& fixes, const report& findings) {
  if (!is_plain_list(input))
    throw usage_error{"--fix and --diff take plain lists; 'urlward scan' fixes URLs in any file"};
  const auto is_file = [](const std::string& path) {
    std::error_code missing;
    return path != "-" && !std::filesystem::is_other(path, missing);
  };
  if (input.urls.empty() && !input.files.empty() && std::ranges::all_of(input.files, is_file))
    return true;
  if (fixes.only_shows() || !findings.is_for_people() ||
      std::ranges::any_of(input.files, is_file)) {
    throw usage_error{
        "with arguments or a pipe, --fix prints the fixed URLs, and goes with no file, --diff or "
        "--format"};
  }
  return false;
}

}  // namespace

status run_lint(arguments args, output& out) {
  command_line line{{
      .name = "lint",
      .operands = "[--] [URL...]",
      .description =
          "Reports URLs that do not go where they seem to, such as homographs and other\n"
          "phishing tricks. Nothing is contacted. Without URLs or --file, reads a list from\n"
          "standard input. For the URLs inside documents and code, use 'urlward scan'.",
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
  out.declare_colour(line);
  out.declare_secrets(line);
  settings.declare(line);
  fixes.declare(line);
  input.declare(line);
  if (!line.parse(args, out.results())) return status::ok;
  fixes.validate(shown.is_for_people());

  const lint_setup& setup = settings.for_working_folder();
  write_warnings(out, settings.take_warnings());
  const bool prints_fixed = fixes.is_on() && !fixes_files(input, fixes, shown);
  const bool json = shown.wants_records();
  const auto handle = [&](url_reader& reader, const entry& item, output& to) {
    const reading read = json ? reader.read(item) : reader.prepare(item);
    if (prints_fixed) return print_fixed(to, item, read, setup, fixes);
    const std::vector<finding> findings = lint_entry(setup.checker, item, read);
    shown.count_urls(1);
    if (json) {
      json_writer record{to.results(), item, to.stdout_style()};
      write_lint_fields(record, read.url, findings, input.limits);
      record.finish();
    }
    if (findings.empty()) return status::ok;
    if (!fixes.only_shows())
      shown.add(to, item, findings, [&](byte_span span) { return region_of(item, span); });
    return status_of(findings, setup.fail_on);
  };
  status outcome =
      fixes.is_on() && !prints_fixed ? fix_lists(out, input, setup.checker, fixes) : status::ok;
  // Only in a plain list is a finding's column that of the file.
  shown.begin(out, is_plain_list(input));
  outcome = std::max(
      outcome, for_each_entry(input, out, std::bind_front(handle, url_reader{{}, input.limits})));
  fixes.finish(out);
  if (!prints_fixed && !fixes.only_shows()) shown.finish(out, outcome);
  return outcome;
}

}  // namespace urlward::cli
