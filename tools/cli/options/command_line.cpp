#include "options/command_line.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include <CLI/CLI.hpp>

#include "text/split.hpp"

namespace urlward::cli {
namespace {

/// CLI11 reads "010" as octal and "0x10" as hexadecimal. This admits only a decimal number, with
/// at most one letter as its unit, and drops its leading zeros.
CLI::Validator decimal() {
  const auto rewrite = [](std::string& text) -> std::string {
    std::uint64_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::string unit = text.substr(static_cast<std::size_t>(end - text.data()));
    text = std::to_string(value) + unit;
    return failure == std::errc{} && unit.size() < 2 && letters.covers(unit) ? "" : "not decimal";
  };
  return {rewrite, ""};
}

/// Some of CLI11's validators throw their error, where the others return it.
bool passes(const CLI::Validator& validator, std::string& text) try {
  return validator(text).empty();
} catch (const CLI::ValidationError&) {
  return false;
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

  /// If the validator fails, the message says what the option `takes`.
  CLI::Option* add_checked(const std::string& names, const std::string& value_name,
                           const std::string& help, const CLI::Validator& validator,
                           const std::string& takes, const callback& store) {
    const auto check_and_store = [=, this](const std::string& text) {
      std::string value = text;
      if (!passes(validator, value)) refuse(concat(names, " takes ", takes, " not '", text, "'"));
      store(value);
    };
    return add(names, value_name, help, check_and_store)->take_last();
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

void command_line::choice(const std::string& names, const std::string& choices,
                          const callback& store, const std::string& help,
                          const std::string& usual) {
  std::vector<std::string> words;
  std::string takes = "one of";
  for (const std::string_view word : split{choices, '|'})
    takes += ' ' + words.emplace_back(word) + ',';
  takes.back() = ';';
  state_->add_checked(names, choices, help, CLI::IsMember{words}, takes, store)->default_str(usual);
}

void command_line::ordered_option(const std::string& names, const std::string& value_name,
                                  const callback& store, const std::string& help) {
  state_->add(names, value_name, help, store)->take_all()->trigger_on_parse();
}

void command_line::number(const std::string& names, std::size_t& value, std::size_t largest,
                          const std::string& help, std::size_t smallest) {
  const std::string takes =
      concat("a number from ", std::to_string(smallest), " to ", std::to_string(largest), ",");
  const auto store = [&value](const std::string& text) { value = std::stoull(text); };
  state_->add_checked(names, "N", help, decimal() & CLI::Range{smallest, largest}, takes, store)
      ->default_str(value == 0 ? "" : std::to_string(value));
}

void command_line::seconds(const std::string& names, std::chrono::milliseconds& value,
                           const std::string& help) {
  // CLI11's ranges let "nan" through.
  const auto store = [this, names, &value](const std::string& text) {
    double count = 0;
    const char* const end = text.data() + text.size();
    const bool fits =
        std::from_chars(text.data(), end, count).ptr == end && count > 0 && count <= 1e6;
    if (!fits)
      state_->refuse(names + " takes seconds above 0 and up to a million, such as 2.5; not '" +
                     text + "'");
    value = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>{count});
  };
  state_->add(names, "SECONDS", help, store)
      ->default_str(value.count() == 0 ? "" : std::to_string(value.count() / 1000))
      ->take_last();
}

void command_line::bytes(const std::string& names, std::uint64_t& value, const std::string& help) {
  const std::map<std::string, std::uint64_t> units{
      {"k", 1U << 10U}, {"m", 1U << 20U}, {"g", 1U << 30U}};
  const CLI::Validator size = decimal() & CLI::AsNumberWithUnit{units} & CLI::PositiveNumber;
  const auto store = [&value](const std::string& text) { value = std::stoull(text); };
  state_
      ->add_checked(names, "BYTES", help, size, "a size above 0, such as 4096, 500k or 2G;", store)
      ->default_str(value == 0 ? "" : std::to_string(value >> 20U) + 'M');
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
