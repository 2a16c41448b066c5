#include "rule_selection.hpp"

#include <algorithm>

#include "excerpt.hpp"
#include "nearest.hpp"

namespace urlward::cli {

void rule_selection::declare(command_line& line) {
  line.option("--select", "RULE,...", selected, "Run only these rules");
  line.option("--extend-select", "RULE,...", added, "Run these rules too");
  line.option("--ignore", "RULE,...", ignored, "Do not run these rules");
  line.flag("--all", all, "Run every rule, the notes too");
  line.choice("--fail-on", {"note", "warning", "error", "never"}, fail_on,
              "The lowest severity that makes the exit status 1 (default: warning)");
}

void rule_selection::apply(rule_names& running, const std::vector<std::string_view>& known,
                           const rule_names& only_by_name) const {
  const auto checked = [&](const std::vector<std::string>& lists) {
    std::vector<std::string> names = split_commas(lists);
    for (const std::string& name : names) require_rule(name, known);
    return names;
  };
  if (!selected.empty()) running.clear();
  for (const std::string& name : checked(selected)) running.insert(name);
  for (const std::string& name : checked(added)) running.insert(name);
  for (const std::string_view name : known) {
    if (all && !only_by_name.contains(name)) running.emplace(name);
  }
  for (const std::string& name : checked(ignored)) running.erase(name);
  if (running.empty() && !selected.empty()) throw trouble{"no rule is left to run"};
}

std::vector<const rule_info*> rule_selection::chosen() const {
  rule_names running = default_rule_names();
  apply(running, built_in_rule_names());
  return built_in_rules_among(running);
}

status rule_selection::outcome(const std::vector<finding>& findings) const {
  for (const finding& found : findings) {
    for (const severity level : {severity::note, severity::warning, severity::error}) {
      const bool is_threshold =
          fail_on.empty() ? level == severity::warning : fail_on == name(level);
      if (is_threshold && found.severity >= level) return status::findings;
    }
  }
  return status::ok;
}

std::vector<std::string_view> built_in_rule_names() {
  std::vector<std::string_view> names;
  for (const rule_info* rule : rules()) names.push_back(rule->name);
  return names;
}

rule_names default_rule_names() {
  rule_names names;
  for (const rule_info* rule : rules()) {
    if (rule->severity != severity::note) names.emplace(rule->name);
  }
  return names;
}

std::vector<const rule_info*> built_in_rules_among(const rule_names& names) {
  std::vector<const rule_info*> found;
  std::ranges::copy_if(rules(), std::back_inserter(found),
                       [&](const rule_info* rule) { return names.contains(rule->name); });
  return found;
}

void require_rule(const std::string& name, const std::vector<std::string_view>& known) {
  if (std::ranges::count(known, name) != 0) return;
  throw trouble{"there is no rule '" + masked(name) + "'; the nearest is " +
                std::string{nearest(name, known)} + " (see 'urlward rules')"};
}

}  // namespace urlward::cli
