#include "text/option.hpp"

#include <algorithm>
#include <charconv>

#include "text/describe.hpp"
#include "text/number.hpp"
#include "text/split.hpp"
#include "text/usage_error.hpp"

namespace urlward::text {
namespace {

/// Each call stores the text. If it cannot, it returns what the option takes.
struct option_setter {
  std::string operator()(bool* is_on) const {
    *is_on = text == "true";
    return *is_on || text == "false" ? "" : "true or false,";
  }
  std::string operator()(std::string* word) const {
    *word = text;
    std::string takes = "one of";
    for (const std::string_view each : split{words, '|'}) {
      if (each == text) return "";
      takes += concat(" ", each, ",");
    }
    takes.back() = ';';
    return takes;
  }
  std::string operator()(std::optional<std::string>* one) const {
    *one = text;
    return "";
  }
  std::string operator()(std::vector<std::string>* all) const {
    all->push_back(text);
    return "";
  }
  std::string operator()(std::vector<assignment>* all) const {
    all->push_back(parse_assignment(shown, text));
    return "";
  }
  std::string operator()(std::chrono::milliseconds* time) const {
    double count = 0;
    const char* const end = text.data() + text.size();
    const bool fits =
        std::from_chars(text.data(), end, count).ptr == end && count > 0 && count <= 1e6;
    if (!fits) return "seconds above 0 and up to a million, such as 2.5;";
    *time = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>{count});
    return "";
  }
  std::string operator()(const option::number& range) const {
    *range.value = parse_decimal(text).value_or(SIZE_MAX);
    if (*range.value >= range.smallest && *range.value <= range.largest) return "";
    return concat("a number from ", std::to_string(range.smallest), " to ",
                  std::to_string(range.largest), ",");
  }
  std::string operator()(std::uint64_t* bytes) const {
    // Without a unit, this is npos + 1.
    const std::size_t unit =
        std::string_view{"kmg"}.find(byte_at(lowered(text), text.size() - 1)) + 1;
    const std::uint64_t count =
        parse_decimal(text.substr(0, text.size() - (unit == 0 ? 0 : 1))).value_or(0);
    *bytes = count << (10 * unit);
    return count != 0 && *bytes >> (10 * unit) == count
               ? ""
               : "a size above 0, such as 4096, 500k or 2G;";
  }

  const std::string& text;
  std::string_view shown;
  std::string_view words;
};

}  // namespace

assignment parse_assignment(std::string_view option, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (text.empty() || equals == 0)
    throw usage_error{concat(option, " needs a name before its '='")};
  if (equals == npos) return {std::string{text}, std::nullopt};
  return {std::string{text.substr(0, equals)}, std::string{text.substr(equals + 1)}};
}

std::string option::keyword() const {
  std::string word{own_keyword.empty() ? name() : own_keyword};
  std::ranges::replace(word, '-', '_');
  return word;
}

void option::set(const std::string& text, std::string_view shown) const {
  const std::string takes = std::visit(option_setter{text, shown, value_name}, value);
  if (!takes.empty()) throw usage_error{concat(shown, " takes ", takes, " not ", quote(text))};
}

void set_options(std::span<const option> table, std::span<const std::string> texts) {
  for (const std::string& each : texts) {
    const auto [name, value] = parse_assignment("an option", each);
    const auto known = std::ranges::find(table, name, &option::name);
    if (known == table.end()) throw usage_error{"there is no option " + quote(name)};
    if (!value && !std::holds_alternative<bool*>(known->value))
      throw usage_error{"the option " + name + " needs a value after '='"};
    known->set(value.value_or("true"), name);
  }
}

}  // namespace urlward::text
