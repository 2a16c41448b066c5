#include "options/command_line.hpp"

#include <algorithm>
#include <filesystem>

#include <CLI/CLI.hpp>

#include "text/split.hpp"

namespace urlward::cli {
namespace {

std::string default_of(const text::option& row) {
  const auto unless_zero = [](auto count, const char* unit) {
    return count == 0 ? "" : std::to_string(count) + unit;
  };
  if (const auto* const word = std::get_if<std::string*>(&row.value)) return **word;
  if (const auto* const range = std::get_if<option::number>(&row.value))
    return unless_zero(*range->value, "");
  if (const auto* const time = std::get_if<std::chrono::milliseconds*>(&row.value))
    return unless_zero((*time)->count() / 1000, "");
  const auto* const bytes = std::get_if<std::uint64_t*>(&row.value);
  return bytes == nullptr ? "" : unless_zero(**bytes >> 20U, "M");
}

}  // namespace

struct command_line::state {
  CLI::App app;
  command_help about;
  std::vector<std::string>* operands = nullptr;
  std::size_t* typed_operands = nullptr;

  CLI::Option* add(const std::string& names, const std::string& value_name, const std::string& help,
                   const callback& store) {
    const auto store_all = [store](const CLI::results_t& values) {
      std::ranges::for_each(values, store);
      return true;
    };
    return app.add_option(names, store_all, help)->option_text(value_name);
  }

  void set(const text::option& row, const std::string& text) const try {
    row.set(text, row.flags);
  } catch (const usage_error& fault) {
    refuse(fault.what());
  }

  // As a flag of its own, "-h" would also match "-http://...", and end in status 0.
  void spell_out_help(std::vector<std::string>& reversed) const {
    for (std::size_t i = 0; i < reversed.size(); ++i) {
      const CLI::Option* const before =
          i + 1 < reversed.size() ? app.get_option_no_throw(reversed[i + 1]) : nullptr;
      const bool is_value = before != nullptr && before->get_items_expected_min() > 0;
      if (reversed[i] == "-h" && !is_value) reversed[i] = "--help";
    }
  }

  [[nodiscard]] std::vector<option_help> declared_options() const {
    std::vector<option_help> declared;
    for (const CLI::Option* const option : app.get_options()) {
      if (option->get_group().empty()) continue;
      const std::string usual = option->get_default_str();
      declared.push_back(
          {option->get_name(false, true), option->get_option_text(),
           option->get_description() + (usual.empty() ? "" : " (default: " + usual + ")")});
    }
    return declared;
  }

  /// A shell's * and pre-commit pass names as they are, so a file named --fail-on=never could
  /// turn a scan off.
  void refuse_files_as_options(arguments args) const {
    const auto is_also_a_file = [](const std::string& word) {
      std::error_code missing;
      return word.size() > 1 && word.starts_with('-') &&
             std::filesystem::exists(std::filesystem::symlink_status(word, missing));
    };
    if (std::ranges::find(args, "--") != args.end() && !is_also_a_file("--")) return;
    const auto found = std::ranges::find_if(args, is_also_a_file);
    if (found == args.end()) return;
    refuse("'" + *found + "' is a file, but looks like an option; " +
           (*found == "--" ? "rename it" : "put '--' before the paths"));
  }

  [[noreturn]] void refuse(const std::string& reason) const {
    throw usage_error{masked(reason) + "\nSee 'urlward " + about.name + " --help'."};
  }
};

command_line::command_line(const command_help& help) : state_(std::make_unique<state>()) {
  state_->about = help;
  // Operands are taken as left-overs: as positionals, CLI11 would split "[a,b]" into two.
  state_->app.allow_extras()->set_help_flag("--help", "Print this help");
}

command_line::~command_line() = default;

void command_line::operands(std::vector<std::string>& values, std::size_t* typed) {
  state_->operands = &values;
  state_->typed_operands = typed;
}

void command_line::flag(const std::string& names, const std::function<void()>& on_given,
                        const std::string& help) {
  state_->app.add_flag_callback(names, on_given, help)->disable_flag_override();
}

void command_line::option(const std::string& names, const std::string& value_name, bool may_repeat,
                          const callback& store, const std::string& help) {
  CLI::Option* const added = state_->add(names, value_name, help, store);
  if (may_repeat) added->take_all();
}

void command_line::add(const text::option& row) {
  const std::string names{row.flags};
  const std::string help{row.help};
  const auto set = std::bind_front(&state::set, state_.get(), row);
  if (std::holds_alternative<bool*>(row.value)) {
    flag(names, std::bind_front(set, "true"), help);
    return;
  }
  CLI::Option* const added = state_->add(names, std::string{row.value_name}, help, set);
  added->default_str(default_of(row));
  if (std::holds_alternative<std::vector<std::string>*>(row.value) ||
      std::holds_alternative<std::vector<assignment>*>(row.value)) {
    added->take_all();
  } else if (!std::holds_alternative<std::optional<std::string>*>(row.value)) {
    added->take_last();
  }
}

void command_line::choice(const std::string& names, std::string_view choices, const callback& store,
                          const std::string& help) {
  const auto check_and_store = [=, this](const std::string& text) {
    std::string word;
    state_->set({names, choices, "", &word}, text);
    store(word);
  };
  state_->add(names, std::string{choices}, help, check_and_store)->take_last();
}

void command_line::ordered_option(const std::string& names, const std::string& value_name,
                                  const callback& store, const std::string& help) {
  state_->add(names, value_name, help, store)->take_all()->trigger_on_parse();
}

void command_line::refused(const std::string& names, const std::string& reason) {
  state_->app.add_flag_callback(names, [this, reason] { state_->refuse(reason); })->group("");
}

bool command_line::parse(arguments args, std::string& help) {
  if (state_->about.takes_paths) state_->refuse_files_as_options(args);
  const auto end_of_options = std::ranges::find(args, "--");
  std::vector<std::string> reversed{std::make_reverse_iterator(end_of_options), args.rend()};
  state_->spell_out_help(reversed);
  try {
    state_->app.parse(std::move(reversed));
  } catch (const CLI::CallForHelp&) {
    if (state_->about.help_only_alone && args.size() > 1)
      state_->refuse("--help goes with no other argument; put '--' before a URL");
    help += format_help(state_->about, state_->declared_options());
    return false;
  } catch (const CLI::ArgumentMismatch& failure) {
    const std::string text = failure.what();
    const bool missing = text.ends_with("missing");
    state_->refuse(missing ? text.substr(0, text.find(':')) + " needs a value" : text);
  } catch (const CLI::ParseError& failure) {
    state_->refuse(failure.what());
  }
  std::vector<std::string> operands = state_->app.remaining();
  for (const std::string& operand : operands) {
    if (operand == "-" && state_->about.takes_paths) continue;
    if (operand == "-") state_->refuse("'-' is not a URL; standard input is '-f -'");
    if (operand.starts_with('-')) state_->refuse("unknown option '" + operand + "'");
  }
  if (state_->typed_operands != nullptr) *state_->typed_operands = operands.size();
  if (end_of_options != args.end()) operands.insert(operands.end(), end_of_options + 1, args.end());
  if (state_->operands != nullptr) {
    *state_->operands = std::move(operands);
  } else if (!operands.empty()) {
    state_->refuse("unexpected argument '" + operands.front() + "'");
  }
  return true;
}

std::vector<std::string> split_commas(const std::string& list) {
  // No item has a password, so this will be refused. Only whole can it be masked in the message.
  if (!find_passwords(list).empty()) return {list};
  std::vector<std::string> items;
  for (const std::string_view item : split{list, ','}) items.emplace_back(item);
  return items;
}

}  // namespace urlward::cli
