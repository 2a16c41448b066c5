#include "lint_settings.hpp"

#include <algorithm>

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;

/// Empty if it has been removed.
fs::path working_folder() {
  std::error_code removed;
  return fs::current_path(removed);
}

/// Empty for the root.
std::string parent_folder(const std::string& folder) {
  const std::size_t slash = folder.rfind('/');
  if (folder == "/" || slash == std::string::npos) return "";
  return folder.substr(0, std::max<std::size_t>(slash, 1));
}

}  // namespace

std::vector<finding> lint_setup::graded(std::vector<finding> findings) const {
  for (finding& each : findings) {
    if (const auto found = severities.find(each.rule); found != severities.end())
      each.severity = found->second;
  }
  return findings;
}

void lint_settings::declare(command_line& line) {
  selection_.declare(line);
  guarded_.declare(line);
  line.option("--config", "FILE", config_, "Use this file, and look for no urlward.toml");
  line.flag("--isolated", isolated_,
            "Heed no urlward.toml, .gitignore or suppression that is found");
  sources_.declare(line);
}

std::optional<std::string> lint_settings::find_upwards(std::string folder) {
  std::vector<std::string> passed;
  std::optional<std::string> found;
  for (std::error_code hidden; !folder.empty(); folder = parent_folder(folder)) {
    if (const auto known = nearest_files_.find(folder); known != nearest_files_.end()) {
      found = known->second;
      break;
    }
    passed.push_back(folder);
    if (const fs::path file = fs::path{folder} / file_name; fs::is_regular_file(file, hidden)) {
      found = file.lexically_proximate(working_folder());
      break;
    }
  }
  for (std::string& each : passed) nearest_files_.emplace(std::move(each), found);
  return found;
}

const lint_setup& lint_settings::for_folder(const std::string& folder) {
  std::optional<std::string> path = config_;
  if (!path && !isolated_) path = find_upwards(folder);
  if (!path && !isolated_) path = find_upwards(working_folder());
  auto found = setups_.find(path);
  if (found == setups_.end()) found = setups_.emplace(path, make_setup(path)).first;
  return found->second;
}

const lint_setup& lint_settings::for_working_folder() { return for_folder(working_folder()); }

lint_setup lint_settings::make_setup(const std::optional<std::string>& path) {
  lint_config config = path ? read_lint_config(read_config(*path)) : lint_config{};
  // A flag may name a rule of another folder's file.
  for (const pattern_rule& rule : config.options.pattern_rules) own_rules_.insert(rule.name);
  std::vector<std::string_view> known = built_in_rule_names();
  known.insert(known.end(), own_rules_.begin(), own_rules_.end());
  selection_.apply(config.running, known, config.ignored);
  std::erase_if(config.options.pattern_rules,
                [&](const pattern_rule& rule) { return !config.running.contains(rule.name); });
  if (!data_) data_ = sources_.load();
  lint_setup setup{.checker = guarded_.make_linter(built_in_rules_among(config.running), limits_,
                                                   *data_, config.options),
                   .selection = selection_,
                   .severities = config.severities,
                   .excluded = {path ? fs::absolute(*path).lexically_normal().parent_path() : "/",
                                config.exclude},
                   .longest_url = limits_.url,
                   .heeds_suppressions = !isolated_};
  if (selection_.fail_on.empty()) setup.selection.fail_on = config.fail_on;
  return setup;
}

}  // namespace urlward::cli
