#include "domain/list_file.hpp"

#include <array>

#include "io/file.hpp"
#include "text/describe.hpp"
#include "text/http.hpp"
#include "text/number.hpp"
#include "text/pieces.hpp"

namespace urlward::domain {
namespace {

constexpr auto labels =
    std::to_array<std::string_view>({"# urlward list ", "# source: ", "# date: ", "# entries: "});

result<list_file> parse_list(std::string_view path, std::string_view content,
                             bool (*is_entry)(std::string_view)) {
  list_file list;
  std::vector<std::string_view> head;
  std::size_t number = 0;
  for (std::string_view line : text::split{content, '\n'}) {
    ++number;
    line = text::trim(line, text::blanks);
    if (line.empty()) continue;
    if (head.size() < labels.size()) {
      const std::string_view label = labels[head.size()];
      if (!line.starts_with(label))
        return io::damage(path, number, "expected a line that starts with " + text::quote(label));
      head.push_back(line.substr(label.size()));
      if (head.front() != "1") return io::damage(path, number, "this format needs a newer urlward");
    } else if (is_entry(line)) {
      list.entries.emplace_back(line);
    } else if (!line.starts_with('#')) {
      return io::damage(path, number, text::quote(line) + " is no entry of this list");
    }
  }
  if (list.entries.empty() || text::parse_decimal(head[3]) != list.entries.size()) {
    return io::damage(path, number,
                      "the list has " + std::to_string(list.entries.size()) +
                          " entries, which is not what its head says; was it cut short?");
  }
  list.info = {{}, std::string{head[1]}, std::string{head[2]}, list.entries.size(), true};
  return list;
}

}  // namespace

result<std::optional<list_file>> read_list(const std::string& folder, std::string_view name,
                                           bool (*is_entry)(std::string_view)) {
  const std::string path = text::concat(folder, "/", name, ".txt");
  const result<std::optional<std::string>> file = io::read_file(path);
  if (!file) return file.error();
  const std::optional<std::string>& content = *file;
  if (!content) return std::optional<list_file>{};
  result<list_file> list = parse_list(path, *content, is_entry);
  if (!list) return list.error();
  list->info.name = name;
  return std::optional{*std::move(list)};
}

}  // namespace urlward::domain
