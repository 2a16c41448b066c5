#include <urlward/lists.hpp>

#include <algorithm>

#include "domain/list_data.hpp"
#include "domain/list_file.hpp"
#include "domain/names.hpp"

namespace urlward {
namespace {

using domain::is_dns_name;
using domain::name_store;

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

  template <class Use>
  std::optional<error> load(const std::string& folder, std::string_view name,
                            bool (*is_entry)(std::string_view), const Use& use) {
    const result<std::optional<domain::list_file>> read = domain::read_list(folder, name, is_entry);
    if (!read) return read.error();
    if (const std::optional<domain::list_file>& file = *read) {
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
    failure = load(folder, "popular-domains", is_popular_name, [&](const auto& names) {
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
  if (folder.empty()) return error{errc::file_failed, {}, "the data folder's name is empty"};
  auto loaded = std::make_shared<installed>();
  if (const std::optional<error> failure = loaded->load_all(folder)) return *failure;
  lists opened;
  opened.installed_ = std::move(loaded);
  return opened;
}

std::vector<list_info> lists::info() const {
  return installed_ ? installed_->info : built_in_info();
}

}  // namespace urlward
