// The argument of "fetch -F". It is also read as any text that is to be put in quotes.
#include "options/form.hpp"

#include "common.hpp"
#include "support.hpp"

namespace urlward::fuzz {
namespace {

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' || byte == '\\' ? "\\" : "") += byte;
  return quoted + '"';
}

void check_argument(std::string_view argument) try {
  const form_part part = cli::parse_form_part(argument);
  const std::string_view content = argument.substr(part.name.size() + 1);
  URLWARD_REQUIRE(argument.starts_with(part.name + '='));
  // No file is read unless the content starts by asking for one.
  URLWARD_REQUIRE(part.file.has_value() == (content.starts_with('@') || content.starts_with('<')));
} catch (const text::usage_error& fault) {
  URLWARD_REQUIRE(is_safe_to_show(fault.what()));
}

}  // namespace

void check(fields& input) {
  const std::string_view any = input.rest();
  check_argument(any);

  const std::string quoted = in_quotes(any);
  const form_part part = cli::parse_form_part("a=" + quoted + ";filename=" + quoted);
  URLWARD_REQUIRE(part.text == any && part.filename == any && !part.file && !part.content_type);
  const form_part literal = cli::parse_literal_part(text::concat("a=", any));
  URLWARD_REQUIRE(literal.text == any && !literal.file && !literal.filename);
}

}  // namespace urlward::fuzz
