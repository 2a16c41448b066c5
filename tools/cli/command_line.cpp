#include "command_line.hpp"

#include <algorithm>
#include <charconv>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <urlward/display.hpp>

#include "excerpt.hpp"
#include "status.hpp"

namespace urlward::cli {
namespace {

/// One option, and under it what it does: this fits 80 columns whatever the names.
class help_format : public CLI::Formatter {
 public:
  explicit help_format(std::string usage) : usage_(std::move(usage)) {}

  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return "\nUsage: " + usage_ + "\n";
  }

  std::string make_option(const CLI::Option* option, bool /*positional*/) const override {
    const std::string& value = option->get_option_text();
    const std::string fallback = option->get_default_str();
    return "  " + option->get_name(false, true) + (value.empty() ? "" : " " + value) + "\n      " +
           option->get_description() + (fallback.empty() ? "" : " (default: " + fallback + ")") +
           "\n";
  }

 private:
  std::string usage_;
};

std::string joined(const std::vector<std::string>& words, const std::string& separator) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : separator) + word;
  return text;
}

template <class Number>
bool read_whole(const std::string& text, Number& value) {
  const char* const end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, value);
  return read.ec == std::errc{} && read.ptr == end;
}

}  // namespace

struct command_line::state {
  CLI::App app;
  std::string name;
  bool help_only_alone = false;
  bool takes_paths = false;
  std::vector<std::string>* operands = nullptr;

  CLI::Option* add(const std::string& names, const std::string& value_name, const std::string& help,
                   const std::function<void(const std::string&)>& store) {
    const auto store_all = [store](const CLI::results_t& values) {
      std::ranges::for_each(values, store);
      return true;
    };
    return app.add_option(names, store_all, help)->option_text(value_name);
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

  [[noreturn]] void refuse(const std::string& reason) const {
    throw trouble{masked(reason) + "\nSee 'urlward " + name + " --help'."};
  }
};

command_line::command_line(const command_help& help) : state_(std::make_unique<state>()) {
  state_->name = help.name;
  state_->help_only_alone = help.help_only_alone;
  state_->takes_paths = help.takes_paths;
  // Operands are taken as left-overs: as positionals, CLI11 would split "[a,b]" into two.
  state_->app.allow_extras()
      ->description(help.description)
      ->footer("Examples:\n" + help.examples)
      ->formatter(
          std::make_shared<help_format>("urlward " + help.name + " [OPTIONS] " + help.operands))
      ->set_help_flag("--help", "Print this help");
}

command_line::~command_line() = default;

void command_line::operands(std::vector<std::string>& values) { state_->operands = &values; }

void command_line::flag(const std::string& names, bool& value, const std::string& help) {
  state_->app.add_flag_callback(names, [&value] { value = true; }, help)->disable_flag_override();
}

void command_line::option(const std::string& names, const std::string& value_name,
                          std::optional<std::string>& value, const std::string& help) {
  state_->add(names, value_name, help, [&value](const std::string& given) { value = given; });
}

void command_line::option(const std::string& names, const std::string& value_name,
                          std::vector<std::string>& values, const std::string& help) {
  state_
      ->add(names, value_name, help,
            [&values](const std::string& given) { values.push_back(given); })
      ->take_all();
}

void command_line::choice(const std::string& names, const std::vector<std::string>& choices,
                          std::string& value, const std::string& help) {
  const auto store = [this, names, choices, &value](const std::string& given) {
    if (std::ranges::count(choices, given) == 0) {
      state_->refuse(names + " takes one of " + joined(choices, ", ") + "; not '" + given + "'");
    }
    value = given;
  };
  state_->add(names, joined(choices, "|"), help, store)->default_str(value)->take_last();
}

void command_line::number(const std::string& names, std::size_t& value, std::size_t largest,
                          const std::string& help, std::size_t smallest) {
  const auto store = [this, names, smallest, largest, &value](const std::string& given) {
    if (!read_whole(given, value) || value < smallest || value > largest) {
      state_->refuse(names + " takes a number from " + std::to_string(smallest) + " to " +
                     std::to_string(largest) + ", not '" + given + "'");
    }
  };
  state_->add(names, "N", help, store)
      ->default_str(value == 0 ? "" : std::to_string(value))
      ->take_last();
}

void command_line::seconds(const std::string& names, std::chrono::milliseconds& value,
                           const std::string& help) {
  const auto store = [this, names, &value](const std::string& given) {
    double count = 0;
    const bool fits = read_whole(given, count) && count > 0 && count <= 1e6;
    if (!fits)
      state_->refuse(names + " takes seconds above 0 and up to a million, such as 2.5; not '" +
                     given + "'");
    value = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>{count});
  };
  state_->add(names, "SECONDS", help, store)
      ->default_str(std::to_string(value.count() / 1000))
      ->take_last();
}

void command_line::bytes(const std::string& names, std::uint64_t& value, const std::string& help) {
  const auto store = [this, names, &value](const std::string& given) {
    const std::size_t unit = std::string_view{"kKmMgG"}.find(given.empty() ? '0' : given.back());
    const std::size_t shift = unit == std::string_view::npos ? 0 : 10 * (unit / 2 + 1);
    if (!read_whole(given.substr(0, given.size() - (shift == 0 ? 0 : 1)), value) || value == 0 ||
        value > UINT64_MAX >> shift) {
      state_->refuse(names + " takes a size above 0, such as 4096, 500k or 2G; not '" + given +
                     "'");
    }
    value <<= shift;
  };
  state_->add(names, "BYTES", help, store)
      ->default_str(std::to_string(value >> 20U) + 'M')
      ->take_last();
}

void command_line::refused(const std::string& names, const std::string& reason) {
  state_->app.add_flag_callback(names, [this, reason] { state_->refuse(reason); })->group("");
}

bool command_line::parse(arguments given, output& out) {
  const auto end_of_options = std::ranges::find(given, "--");
  std::vector<std::string> reversed{std::make_reverse_iterator(end_of_options), given.rend()};
  state_->spell_out_help(reversed);
  try {
    state_->app.parse(std::move(reversed));
  } catch (const CLI::CallForHelp&) {
    if (state_->help_only_alone && given.size() > 1)
      state_->refuse("--help goes with no other argument; put '--' before a URL");
    out.results() += state_->app.help();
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
    if (operand == "-" && state_->takes_paths) continue;
    if (operand == "-") state_->refuse("'-' is not a URL; standard input is '-f -'");
    if (operand.starts_with('-')) state_->refuse("unknown option '" + operand + "'");
  }
  if (end_of_options != given.end())
    operands.insert(operands.end(), end_of_options + 1, given.end());
  if (state_->operands != nullptr) {
    *state_->operands = std::move(operands);
  } else if (!operands.empty()) {
    state_->refuse("unexpected argument '" + operands.front() + "'");
  }
  return true;
}

std::optional<std::uint16_t> read_port(const std::string& text) {
  std::uint16_t port = 0;
  return read_whole(text, port) && port != 0 ? std::optional{port} : std::nullopt;
}

std::vector<std::string> split_commas(const std::vector<std::string>& lists) {
  std::vector<std::string> items;
  for (const std::string& list : lists) {
    // No item has a password, so this will be refused. Only whole can it be masked in the message.
    if (!find_passwords(list).empty()) {
      items.push_back(list);
      continue;
    }
    for (std::size_t start = 0; start <= list.size();) {
      const std::size_t end = std::min(list.find(',', start), list.size());
      items.push_back(list.substr(start, end - start));
      start = end + 1;
    }
  }
  return items;
}

}  // namespace urlward::cli
