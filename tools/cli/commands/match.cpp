#include <atomic>

#include <urlward/match_list.hpp>

#include "commands/commands.hpp"
#include "input/url_reader.hpp"
#include "output/added_column.hpp"
#include "output/diagnostic.hpp"

namespace urlward::cli {
namespace {

/// A JSON line may have several URLs.
struct row_state {
  bool has_listed = false;
  bool has_fault = false;

  /// Takes each entry's outcome, and returns whether the row is to be printed now.
  bool selects(const entry& item, bool is_listed, bool is_faulty, bool invert) {
    has_listed = has_listed || is_listed;
    has_fault = has_fault || is_faulty;
    if (item.has_next_in_row) return false;
    const row_state whole = std::exchange(*this, {});
    return invert ? !whole.has_listed && !whole.has_fault : whole.has_listed;
  }
};

struct matcher {
  std::vector<match_list> lists;
  limits bounds;

  /// Returns the reason if the entry is no URL.
  [[nodiscard]] std::optional<finding> judge(url_reader& reader, const entry& item,
                                             bool& is_listed) const {
    std::string_view text = item.text;
    if (item.refusal || item.base) {
      const reading read = reader.read(item, url_reader::report::missing_scheme_too);
      if (!read.url) return read.problems.back();
      text = read.url->href();
    }
    for (const match_list& list : lists) {
      const result<bool> found = list.matches(text, bounds);
      if (!found) return as_finding(found.error());
      is_listed = *found;
      if (is_listed) break;
    }
    return std::nullopt;
  }
};

}  // namespace

status run_match(arguments args, output& out) {
  command_line line{{
      .name = "match",
      .operands = "--list FILE [--] [URL...]",
      .description =
          "Prints the input lines whose URL is in a blocklist, as grep would. It judges the\n"
          "parsed URL, so that no spelling evades the list. Nothing is contacted. The exit\n"
          "status is 2 if a line was no URL, else 0 if one was printed, and otherwise 1.",
      .examples = "  urlward match --list hosts.txt -f urls.txt\n"
                  "  urlward match --list ads.txt --list malware.txt --invert < urls.txt\n"
                  "  urlward match --list hosts.txt --column url -f visits.csv",
  }};
  input_options input;
  std::vector<std::string> paths;
  bool invert = false;
  line.add({"--list", "FILE", "A list of names, networks and URLs, a hosts file or an Adblock list",
            &paths});
  line.add({"-v,--invert", "", "Print the lines whose URL is in no list", &invert});
  input.declare(line);
  if (!line.parse(args, out.results())) return status::ok;
  if (paths.empty()) throw usage_error{"match needs --list FILE\nSee 'urlward match --help'."};
  const bool reads_stdin =
      input.files.empty() ? input.urls.empty() : std::ranges::count(input.files, "-") != 0;
  if (reads_stdin && std::ranges::count(paths, "-") != 0)
    throw usage_error{"the list and the URLs cannot both come from standard input"};

  matcher lists{{}, input.limits};
  for (const std::string& path : paths)
    write_warnings(out, lists.lists.emplace_back(or_throw(match_list::from_file(path))).warnings());
  input.checks.of_cell.controls = true;
  input.with_rows = true;
  std::atomic<bool> has_printed = false;
  const auto handle = [&](url_reader& reader, row_state& row, const entry& item, output& to) {
    bool is_listed = false;
    const std::optional<finding> fault = lists.judge(reader, item, is_listed);
    if (fault) write_headlines(to, item, {*fault});
    if (row.selects(item, is_listed, fault.has_value(), invert)) {
      write_row(to, item.row.empty() ? item.written() : item.row);
      if (!has_printed.load(std::memory_order_relaxed)) has_printed = true;
    }
    return fault ? status::findings : status::ok;
  };
  const status outcome = for_each_entry(
      input, out, std::bind_front(handle, url_reader{{}, input.limits}, row_state{}));
  if (outcome != status::ok) return status::usage_error;
  return has_printed ? status::ok : status::findings;
}

}  // namespace urlward::cli
