// Collects values in a `config`, and builds linters and policies from it.
#include <urlward/config.hpp>

#include <algorithm>

#include "config/settings.hpp"
#include "domain/hsts/hsts.hpp"
#include "io/text_stream.hpp"
#include "policy/compiled_policy.hpp"
#include "text/describe.hpp"
#include "text/lines.hpp"
#include "text/usage_error.hpp"

namespace urlward {
namespace {

using detail::config_layers;
using detail::setting_group;
using detail::setting_type;
using settings::resolved;
using settings::value;
using text::or_throw;
using text::usage_error;

config with_file(config settings, const std::optional<std::string>& path) {
  if (!path) return settings;
  config_layers& layers = config_layers::edit(settings);
  layers.file = settings::parse_toml(*path, settings::read_config_text(*path));
  layers.file_path = *path;
  return settings;
}

/// Applies the settings of the groups from `first` to `last`. Those of other groups are not even
/// checked, so a mistake in a file's policy does not stop the linter.
void apply(resolved& to, setting_group first, setting_group last, const auto& find_value) {
  for (const settings::setting& each : settings::table()) {
    const value* const found = find_value(each.info.name);
    if (found != nullptr && each.info.group >= first && each.info.group <= last)
      each.apply(to, *found);
  }
}

auto among_added(const config_layers& layers) {
  return [&layers](std::string_view name) {
    const auto found = layers.added.find(name);
    return found == layers.added.end() ? nullptr : &found->second;
  };
}

/// Protecting fewer names than were asked for would be a wrong "safe", so a bad line is an error.
void append_listed_names(std::vector<mapped_host>& names, const std::string& path,
                         std::string_view verb) {
  const std::string content = io::read_text(path, std::size_t{256} << 20U);
  text::line_block lines{content};
  if (!text::line_block{lines}.take_item()) {
    throw usage_error{text::masked(path) +
                      " is empty; if that is meant, write a comment in it, such as '# none yet'"};
  }
  while (const std::optional<text::line> line = lines.take_item()) {
    if (line->text.starts_with('#')) continue;
    result<mapped_host> host = settings::parse_site_name(line->text);
    if (!host) {
      throw usage_error{text::concat(text::masked(path), ":", std::to_string(line->number),
                                     ": cannot ", verb, " this line: ", host.error().message)};
    }
    names.push_back(*std::move(host));
  }
}

/// Gives the linter the rules that `to.running_rules` names, and no others.
void keep_running_rules(resolved& to) {
  to.lint.shown_notes = to.shown_notes;
  std::erase_if(to.lint.pattern_rules,
                [&](const pattern_rule& rule) { return !to.running_rules.contains(rule.name); });
  std::ranges::copy_if(
      rules(), std::back_inserter(to.lint.rules.emplace()),
      [&](const rule_info* rule) { return to.running_rules.contains(rule->name); });
}

void refuse_exceptions(const auto& find_value) {
  for (const settings::setting& each : settings::table()) {
    const value* const found = find_value(each.info.name);
    if (found != nullptr && each.info.group > setting_group::names && !each.info.restricts)
      found->refuse("only the only- and deny- settings and https-only can narrow a policy");
  }
}

/// Applies the file's [policy] table, and then the added values.
resolved resolve_policy(const config& settings, bool only_restrictions) {
  const config_layers& layers = config_layers::of(settings);
  const value no_table;
  const value& root = layers.file ? *layers.file : no_table;
  const value* section = layers.file ? root.find("policy") : &no_table;
  if (section == nullptr && !only_restrictions && root.find("client") != nullptr)
    section = &no_table;
  if (section == nullptr)
    throw usage_error{text::masked(layers.file_path) + " has no [policy] table"};
  static_cast<void>(section->table(settings::keys_in_file(true)));
  const auto in_file = std::bind_front(&value::find, section);
  const auto added = among_added(layers);
  if (only_restrictions) {
    refuse_exceptions(in_file);
    refuse_exceptions(added);
  }
  resolved to;
  to.source.copies = layers.copies;
  const auto has_items = [](const value* list) { return list != nullptr && !list->list().empty(); };
  if (has_items(in_file("deny-rule")) || has_items(added("deny-rule"))) {
    apply(to, setting_group::rules, setting_group::rules,
          [&](std::string_view name) { return name == "rule" ? root.find(name) : nullptr; });
  }
  apply(to, setting_group::names, setting_group::names, std::bind_front(&value::find, &root));
  apply(to, setting_group::names, setting_group::names, added);
  apply(to, setting_group::policy, setting_group::policy, in_file);
  apply(to, setting_group::policy, setting_group::policy, added);
  return to;
}

/// Makes the linters for the protected names and for `deny-rule`. The policy's limits, lists and
/// store must be set.
void prepare_denied_rules(resolved& to) {
  to.running_rules = {to.denied_rules.begin(), to.denied_rules.end()};
  for (const std::string& path : to.protect_files)
    append_listed_names(to.lint.protect, path, "protect");
  for (const std::string& path : to.trust_files) append_listed_names(to.lint.trust, path, "trust");
  to.lint.limits = to.policy.limits;
  to.lint.lists = to.policy.lists;
  to.lint.hsts = to.policy.hsts;
  keep_running_rules(to);
  if (!to.lint.protect.empty() && !to.running_rules.contains("lookalike-host")) {
    // The built-in check has the popular names, with an exception of its own.
    lint_options own_names = to.lint;
    own_names.rules = {&lint::lookalike_host.info};
    own_names.pattern_rules.clear();
    own_names.default_protect = false;
    to.policy.deny_findings_of.emplace_back(own_names);
  }
  if (to.denied_rules.empty()) return;
  to.policy.deny_findings_of.emplace_back(to.lint);
  for (const lint::rule* rule : lint::all_rules()) {
    if (!to.running_rules.contains(rule->info.name)) continue;
    const std::string idle =
        text::concat("deny-rule ", rule->info.name, " refuses nothing, since ");
    if (rule->needs_own_names && to.lint.protect.empty())
      to.source.warnings += idle + "no name is protected\n";
    if (rule->applies_from == lint::url_class::link)
      to.source.warnings += idle + "a policy sees no link text\n";
  }
}

std::string no_such_setting(std::string_view name) {
  std::vector<std::string_view> known;
  for (const detail::setting_info* each : detail::all_settings()) {
    if (!each->help.empty()) known.push_back(each->name);
  }
  return text::concat("there is no setting ", text::quote(name), "; the nearest is ",
                      text::nearest(name, known));
}

}  // namespace

void settings::check_policy_settings(const config& settings, bool only_restrictions) {
  resolve_policy(settings, only_restrictions);
}

std::string settings::read_config_text(const std::string& path) {
  return io::read_text(path, std::size_t{16} << 20U);
}

namespace detail {

const config_layers& config_layers::of(const config& settings) {
  static const config_layers none;
  return settings.layers_ ? *settings.layers_ : none;
}

config_layers& config_layers::edit(config& settings) {
  if (settings.layers_.use_count() != 1)
    settings.layers_ = std::make_shared<config_layers>(of(settings));
  return *settings.layers_;
}

void config_layers::add(std::string_view name, std::span<const std::string> values,
                        std::string_view key, value::source from) {
  const auto row =
      std::ranges::find(settings::table(), name, [](const auto& each) { return each.info.name; });
  if (row == settings::table().end() || row->info.help.empty())
    throw usage_error{no_such_setting(name)};
  const setting_type type = row->info.type;
  value& stored =
      added.try_emplace(row->info.name, value{from, "", std::string{key}, value::kind::list})
          .first->second;
  for (const std::string& each : values) {
    value item{from, "", std::string{key}, value::kind::text, each};
    if (type == setting_type::path && from != value::source::flag) text::checked_path(each);
    if (type <= setting_type::on_by_default && (each == "true" || each == "false"))
      item.type = value::kind::boolean;
    (type <= setting_type::path ? stored : stored.children.emplace_back()) = std::move(item);
  }
}

void config_layers::add_rule(std::string_view name, std::string_view pattern,
                             std::string_view message, std::string_view severity) {
  constexpr value::source from = value::source::argument;
  const auto field = [](const char* key, std::string_view text) {
    return value{from, "", key, value::kind::text, std::string{text}};
  };
  added.try_emplace("rule", value{from, "", "rules", value::kind::list})
      .first->second.children.push_back(
          {.key = "rules",
           .children = {field("name", name), field("pattern", pattern), field("message", message),
                        field("severity", severity)}});
}

void add_flag(config& to, const setting_info& setting, const std::string& value) {
  config_layers::edit(to).add(setting.name, {&value, 1}, text::concat("--", setting.name),
                              value::source::flag);
}

config_loader::config_loader(config settings, const limits& bounds)
    : settings_(std::move(settings)), limits_(bounds) {
  resolved paths;
  apply(paths, setting_group::hsts, setting_group::lists,
        among_added(config_layers::of(settings_)));
  io::file_copies* const copies = config_layers::of(settings_).copies;
  if (paths.data_dir) lists_ = or_throw(list_data::open(*paths.data_dir, copies));
  if (paths.hsts_file) hsts_ = or_throw(hsts_opener::open(*paths.hsts_file, {}, copies));
}

lint_profile config_loader::make_linter(const std::optional<std::string>& file) {
  const config whole = with_file(settings_, file);
  const config_layers& layers = config_layers::of(whole);
  resolved to{.lint = {.limits = limits_, .lists = lists_, .hsts = hsts_},
              .is_applying_file = true};
  for (const rule_info* rule : rules()) {
    if (rule->severity != severity::note) to.running_rules.emplace(rule->name);
  }
  if (layers.file)
    apply(to, setting_group::rules, setting_group::names,
          std::bind_front(&value::find, &*layers.file));
  user_rules_.insert(to.user_rules.begin(), to.user_rules.end());
  to.user_rules = user_rules_;
  to.is_applying_file = layers.added_are_of_file;
  apply(to, setting_group::rules, setting_group::names, among_added(layers));
  if (to.running_rules.empty() && to.needs_a_rule) throw usage_error{"no rule is left to run"};

  keep_running_rules(to);
  if (!listed_names_) {
    lint_options listed{.lists = lists_};
    for (const std::string& path : to.protect_files)
      append_listed_names(listed.protect, path, "protect");
    for (const std::string& path : to.trust_files)
      append_listed_names(listed_trust_, path, "trust");
    listed_names_.emplace(listed);
  }
  to.lint.trust.insert(to.lint.trust.end(), listed_trust_.begin(), listed_trust_.end());
  const lint::shared_settings shared{user_rules_,
                                     compiled_linter::of(*listed_names_).data().names.store()};
  return {compiled_linter::wrap(compiled_linter{to.lint, shared}),
          to.fail_on,
          to.exclude,
          to.per_file_ignores,
          to.lint.ignore_urls,
          to.baseline};
}

policy config_loader::make_policy(const std::optional<std::string>& file) const {
  resolved to = resolve_policy(with_file(settings_, file), false);
  to.policy.limits = limits_;
  to.policy.lists = lists_;
  to.policy.hsts = hsts_;
  prepare_denied_rules(to);
  policy made = detail::make_policy(to.policy, to.source);
  for (const std::string& path : to.narrowing_files)
    made = made.narrow(with_file(config{}, text::checked_path(path)));
  return made;
}

service_rules config_loader::make_service(const std::optional<std::string>& file,
                                          void (*check_hash)(const std::string&)) const {
  config_loader whole = *this;
  whole.settings_ = with_file(settings_, file);
  const policy rules = whole.make_policy();
  return {rules, settings::read_clients(whole.settings_, rules, check_hash)};
}

}  // namespace detail

result<config> config::from_file(const std::string& path) {
  try {
    return with_file(config{}, text::checked_path(path));
  } catch (const usage_error& fault) {
    return error{fault.code, {}, fault.what()};
  }
}

config& config::add(std::string_view name, std::string_view value) {
  const std::string copy{value};
  config_layers::edit(*this).add(name, {&copy, 1}, name);
  return *this;
}

linter linter::from_config(const config& settings) {
  return detail::config_loader{settings}.make_linter().checker;
}

policy policy::narrow(const config& restrictions) const {
  resolved to = resolve_policy(restrictions, true);
  const std::string& path = config_layers::of(restrictions).file_path;
  to.source.name = path.empty() ? "the narrowed policy" : text::masked(path);
  const detail::compiled_policy& ours = *compiled_;
  to.policy.limits = ours.limits;
  to.policy.lists = ours.data.lists;
  to.policy.hsts = ours.hsts;
  prepare_denied_rules(to);
  return detail::with_restrictions(*this, to.policy, to.source);
}

policy policy::from_config(const config& settings) {
  return detail::config_loader{settings}.make_policy();
}

}  // namespace urlward
