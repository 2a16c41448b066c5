#include "options/settings.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "io/encoding.hpp"

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;

/// Returns an empty path if the folder has been removed.
fs::path working_folder() {
  std::error_code removed;
  return fs::current_path(removed);
}

/// Returns an empty path for the root.
std::string parent_folder(const std::string& folder) {
  const std::size_t slash = folder.rfind('/');
  if (folder == "/" || slash == npos) return "";
  return folder.substr(0, std::max<std::size_t>(slash, 1));
}

void declare_setting(command_line& line, config& settings, const detail::setting_info& setting) {
  using enum detail::setting_type;
  const std::string flag = concat(setting.type == on_by_default ? "--no-" : "--", setting.name);
  const std::string value_name{setting.value_name};
  const std::string help{setting.help};
  const auto add = [&settings, &setting](const std::string& text) {
    const bool is_list = setting.value_name.ends_with(",...");
    for (const std::string& item : is_list ? split_commas(text) : std::vector{text})
      detail::add_flag(settings, setting, item);
  };
  if (setting.type <= on_by_default) {
    line.flag(flag, std::bind_front(add, setting.type == on_by_default ? "false" : "true"), help);
  } else if (setting.type == choice) {
    line.choice(flag, setting.value_name, add, help);
  } else {
    line.option(flag, value_name, setting.type != path, add, help);
  }
}

}  // namespace

void declare_settings(command_line& line, config& settings,
                      std::initializer_list<setting_group> groups) {
  for (const setting_group group : groups) {
    for (const detail::setting_info* each : detail::all_settings()) {
      if (each->group == group && !each->help.empty()) declare_setting(line, settings, *each);
    }
  }
}

void declare_policy(command_line& line, config& settings, std::optional<std::string>& file) {
  declare_settings(line, settings, {setting_group::policy});
  line.add({"--config", "FILE", "Add the [policy] table of this TOML file", &file});
  declare_settings(line, settings, {setting_group::names});
}

void declare_encoding(command_line& line, std::string& encoding) {
  const auto store = [&encoding](const std::string& label) {
    const std::optional<std::string> known = io::encoding_named(label);
    if (!known)
      throw usage_error{"--encoding takes a name such as windows-1252 or utf-16le, not " +
                        quote(label)};
    encoding = *known;
  };
  line.option("--encoding", "NAME", false, store,
              "The encoding of input that does not state its own (default: UTF-8)");
}

void declare_limits(command_line& line, limits& bounds) {
  constexpr std::size_t largest_limit = std::size_t{64} << 20U;
  line.add({"--max-url-bytes", "N", "Refuse a URL with more bytes than this",
            option::number{&bounds.url, 1, largest_limit}});
  line.add({"--max-idna-bytes", "N", "Refuse a non-ASCII host with more bytes than this",
            option::number{&bounds.idna_host, 1, largest_limit}});
}

status status_of(const std::vector<finding>& findings, std::optional<severity> fail_on) {
  const auto fails = [&](const finding& each) { return fail_on && each.severity >= *fail_on; };
  return std::ranges::any_of(findings, fails) ? status::findings : status::ok;
}

bool lint_setup::has_pattern_with(const std::string& path, std::string_view url) const {
  if (file.empty() || path != file) return false;
  const auto unescaped = [](std::string_view text) {
    std::string plain{text};
    std::erase(plain, '\\');
    return plain;
  };
  return std::ranges::any_of(ignore_urls, [&](const std::string& pattern) {
    return unescaped(pattern).find(unescaped(url)) != npos;
  });
}

void lint_settings::declare(command_line& line) {
  declare_settings(line, flags_, {setting_group::rules, setting_group::names});
  line.add(
      {"--config", "FILE", "Read settings from this file, and look for no other", &named_file_});
  line.add({"--isolated", "", "Ignore any settings file, .gitignore and suppression comments found",
            &isolated_});
  declare_settings(line, flags_, {setting_group::hsts, setting_group::lists});
}

bool lint_settings::accepts_owner_of(const std::string& path) {
  using file_status = struct stat;
  file_status here{};
  const uid_t folder_owner = stat(".", &here) == 0 ? here.st_uid : 0;
  // The owner of a link chooses the file, so both must pass.
  for (const int flags : {AT_SYMLINK_NOFOLLOW, 0}) {
    file_status status{};
    const uid_t owner = fstatat(AT_FDCWD, path.c_str(), &status, flags) == 0 ? status.st_uid : 0;
    if (owner == 0 || owner == geteuid() || owner == folder_owner) continue;
    warnings_ += concat(masked(path), " is not read, since it belongs to another user (uid ",
                        std::to_string(owner), ")",
                        path.ends_with(".toml") ? "; to use it, name it with --config\n" : "\n");
    return false;
  }
  return true;
}

std::optional<std::string> lint_settings::find_in(const std::string& folder) {
  std::optional<std::string> found;
  for (const std::string_view name : file_names) {
    const fs::path file = fs::path{folder} / name;
    std::error_code hidden;
    if (!fs::is_regular_file(file, hidden) ||
        (name == "pyproject.toml" && !detail::has_tool_table(file)) || !accepts_owner_of(file))
      continue;
    const std::string shown = file.lexically_proximate(working_folder());
    if (found) {
      warnings_ += concat("the settings in ", masked(shown), " are not read, since ",
                          masked(*found), " comes first\n");
    } else {
      found = shown;
    }
  }
  return found;
}

std::optional<std::string> lint_settings::find_upwards(std::string folder) {
  std::vector<std::string> passed;
  std::optional<std::string> found;
  for (; !found && !folder.empty(); folder = parent_folder(folder)) {
    if (const auto known = nearest_files_.find(folder); known != nearest_files_.end()) {
      found = known->second;
      break;
    }
    passed.push_back(folder);
    found = find_in(folder);
  }
  for (std::string& each : passed) nearest_files_.emplace(std::move(each), found);
  return found;
}

const lint_setup& lint_settings::for_folder(const std::string& folder) {
  std::optional<std::string> path = named_file_;
  if (!path && !isolated_) path = find_upwards(folder);
  if (!path && !isolated_) path = find_upwards(working_folder());
  if (const auto known = setups_.find(path); known != setups_.end()) return known->second;
  if (!loader_) loader_.emplace(flags_, limits_);
  const fs::path file = path ? fs::absolute(*path).lexically_normal() : "";
  lint_setup made{loader_->make_linter(path), path ? file.parent_path() : "/", file};
  return setups_.emplace(path, std::move(made)).first->second;
}

const lint_setup& lint_settings::for_working_folder() { return for_folder(working_folder()); }

}  // namespace urlward::cli
