#include "lint_config.hpp"

#include <algorithm>

#include "protection.hpp"

namespace urlward::cli {
namespace {

/// The items of a list, each handed to `take`, whose complaint gets the item's place.
template <class Take>
void for_each_text(const setting& root, std::string_view key, const Take& take) {
  const setting* const list = root.find(key);
  for (const setting& item : list == nullptr ? std::span<const setting>{} : list->list()) {
    const std::string& text = item.text();
    try {
      take(text);
    } catch (const trouble& fault) {
      item.refuse(fault.what());
    }
  }
}

severity read_severity(const setting& given) {
  for (const severity level : {severity::note, severity::warning, severity::error}) {
    if (given.text() == name(level)) return level;
  }
  given.refuse(R"(expected "note", "warning" or "error")");
}

void add_own_rule(lint_config& to, const setting& table) {
  static_cast<void>(table.table({"name", "pattern", "message", "severity"}));
  const auto required = [&](const std::string& key) -> const setting& {
    const setting* const found = table.find(key);
    if (found == nullptr) table.refuse("it needs a " + key);
    return *found;
  };
  // Each is tried beside a good value for the other, so that a fault is reported with its line.
  const auto try_out = [](const setting& blamed, const pattern_rule& rule) {
    try {
      static_cast<void>(linter{{.pattern_rules = {rule}}});
    } catch (const std::invalid_argument& fault) {
      blamed.refuse(fault.what());
    }
  };
  pattern_rule rule{required("name").text(), required("pattern").text(),
                    required("message").text()};
  try_out(required("name"), {rule.name, "x", ""});
  try_out(required("pattern"), rule);
  if (const setting* const level = table.find("severity")) rule.severity = read_severity(*level);
  // A built-in rule's name is no fault: a later release may have taken it.
  if (to.has_own_rule(rule.name)) required("name").refuse("another rule has this name");
  to.running.insert(rule.name);
  to.options.pattern_rules.push_back(std::move(rule));
}

void read_selection(lint_config& to, const setting& root) {
  const std::vector<std::string_view> known = to.known_rules();
  if (const setting* const table = root.find("severity")) {
    for (const setting& given : table->table(known)) {
      to.severities[given.key] = read_severity(given);
      // Only notes are off by default, so any higher severity turns the rule on.
      if (to.severities[given.key] != severity::note) to.running.insert(given.key);
    }
  }
  if (root.find("select") != nullptr)
    std::erase_if(to.running, [&](const std::string& name) { return !to.has_own_rule(name); });
  for (const std::string_view key : {"select", "extend-select"}) {
    for_each_text(root, key, [&](const std::string& name) {
      require_rule(name, known);
      to.running.insert(name);
    });
  }
  for_each_text(root, "ignore", [&](const std::string& name) {
    require_rule(name, known);
    to.running.erase(name);
    to.ignored.insert(name);
  });
  if (const setting* const level = root.find("fail-on")) {
    to.fail_on = level->text();
    if (to.fail_on != "never" && to.fail_on != "note" && to.fail_on != "warning" &&
        to.fail_on != "error")
      level->refuse(R"(expected "note", "warning", "error" or "never")");
  }
}

}  // namespace

bool lint_config::has_own_rule(std::string_view name) const {
  return std::ranges::count(options.pattern_rules, name, &pattern_rule::name) != 0;
}

std::vector<std::string_view> lint_config::known_rules() const {
  std::vector<std::string_view> names = built_in_rule_names();
  for (const pattern_rule& rule : options.pattern_rules) names.emplace_back(rule.name);
  return names;
}

lint_config read_lint_config(const setting& root) {
  lint_config config;
  if (const setting* const own = root.find("rule")) {
    for (const setting& table : own->list()) add_own_rule(config, table);
  }
  read_selection(config, root);
  for_each_text(root, "exclude", [&](const std::string& glob) { config.exclude.push_back(glob); });
  for_each_text(root, "protect", [&](const std::string& name) {
    config.options.protect.push_back(read_site_name(name));
  });
  for_each_text(root, "trust", [&](const std::string& name) {
    config.options.trust.push_back(read_site_name(name));
  });
  if (const setting* const given = root.find("default-protect"))
    config.options.default_protect = given->boolean();
  return config;
}

}  // namespace urlward::cli
