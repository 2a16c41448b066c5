#include <urlward/lists.hpp>

#include <algorithm>
#include <array>

#include "domain/homograph/services.hpp"
#include "domain/list_data.hpp"
#include "domain/names.hpp"
#include "io/stored_file.hpp"
#include "text/describe.hpp"
#include "text/lines.hpp"
#include "text/number.hpp"

namespace urlward {
namespace {

using domain::is_dns_name;
using domain::name_store;

/// A list in a data folder; docs/limits.md has the format.
struct list_file {
  list_info info;
  std::vector<std::string> entries;
};

constexpr auto labels =
    std::to_array<std::string_view>({"# urlward list ", "# source: ", "# date: ", "# entries: "});

result<list_file> parse_list(std::string_view path, std::string_view content,
                             bool (*is_entry)(std::string_view)) {
  list_file list;
  std::vector<std::string_view> head;
  text::line_block lines{content};
  while (const std::optional<text::line> next = lines.take_item()) {
    const std::string_view line = next->text;
    const std::uint64_t number = next->number;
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
    return io::damage(path,
                      lines.lines_before + (content.empty() || content.ends_with('\n') ? 1 : 0),
                      "the list has " + std::to_string(list.entries.size()) +
                          " entries, which is not what its head says; was it cut short?");
  }
  list.info = {{}, std::string{head[1]}, std::string{head[2]}, list.entries.size(), true};
  return list;
}

/// Gives nothing if the folder does not hold that list.
result<std::optional<list_file>> read_list(const std::string& folder, std::string_view name,
                                           bool (*is_entry)(std::string_view),
                                           io::file_copies* copies) {
  const std::string path = text::concat(folder, "/", name, ".txt");
  const result<std::optional<std::string>> file =
      io::read_once(copies, path, [&] { return io::read_file(path); });
  if (!file) return file.error();
  const std::optional<std::string>& content = *file;
  if (!content) return std::optional<list_file>{};
  result<list_file> list = parse_list(path, *content, is_entry);
  if (!list) return list.error();
  list->info.name = name;
  return std::optional{*std::move(list)};
}

std::vector<list_info> built_in_info() {
  return {
#include "list_notes.inc"
  };
}

bool is_preload_entry(std::string_view line) {
  return is_dns_name(line.substr(line.starts_with('.') ? 1 : 0));
}

bool is_popular_name(std::string_view line) {
  return is_dns_name(line) && !domain::parent_of(line).empty();
}

}  // namespace

struct lists::installed {
  detail::list_data views = detail::built_in_lists;
  std::vector<list_info> info = built_in_info();

  domain::suffix_store suffixes;
  name_store popular;
  name_store hsts_hosts;
  name_store hsts_trees;
  /// This is borrowed while the lists are loaded.
  io::file_copies* copies = nullptr;

  template <class Use>
  std::optional<error> load(const std::string& folder, std::string_view name,
                            bool (*is_entry)(std::string_view), const Use& use) {
    const result<std::optional<list_file>> read = read_list(folder, name, is_entry, copies);
    if (!read) return read.error();
    if (const std::optional<list_file>& file = *read) {
      *std::ranges::find(info, name, &list_info::name) = file->info;
      use(file->entries);
    }
    return std::nullopt;
  }

  std::optional<error> load_all(const std::string& folder) {
    std::optional<error> failure =
        load(folder, "public-suffixes", domain::is_suffix_rule, [&](const auto& rules) {
          suffixes = domain::suffix_store{rules};
          views.suffixes = suffixes.rules();
        });
    if (failure) return failure;
    failure = load(folder, "popular-domains", is_popular_name, [&](auto names) {
      names.insert(names.end(), domain::build_hosts.begin(), domain::build_hosts.end());
      popular = {names, name_store::without_typos, views.suffixes};
      views.popular = popular.index();
    });
    if (failure) return failure;
    return load(folder, "hsts-preload", is_preload_entry, [&](const auto& entries) {
      hsts_hosts = name_store::of_preloads(entries, false);
      hsts_trees = name_store::of_preloads(entries, true);
      views.hsts_hosts = hsts_hosts.index();
      views.hsts_trees = hsts_trees.index();
    });
  }
};

const detail::list_data& detail::list_data::of(const lists& data) {
  return data.installed_ ? data.installed_->views : built_in_lists;
}

result<lists> lists::open(const std::string& folder) {
  return detail::list_data::open(folder, nullptr);
}

result<lists> detail::list_data::open(const std::string& folder, io::file_copies* copies) {
  if (folder.empty()) return error{errc::file_failed, {}, "the data folder's name is empty"};
  auto loaded = std::make_shared<lists::installed>();
  loaded->copies = copies;
  if (const std::optional<error> failure = loaded->load_all(folder)) return *failure;
  lists opened;
  opened.installed_ = std::move(loaded);
  return opened;
}

std::vector<list_info> lists::info() const {
  return installed_ ? installed_->info : built_in_info();
}

}  // namespace urlward
