#include "options/form.hpp"

#include <filesystem>

#include "common.hpp"
#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

/// Takes the text up to the next ";", or a text in double quotes.
std::string take_value(std::string_view& rest) {
  if (!rest.starts_with('"')) {
    const std::string_view value = rest.substr(0, rest.find(';'));
    rest.remove_prefix(value.size());
    return std::string{value};
  }
  std::string value;
  for (rest.remove_prefix(1); !rest.starts_with('"'); rest.remove_prefix(1)) {
    if (rest.empty())
      throw usage_error{"a quote in -F is not closed; for any text, use --form-string"};
    if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) rest.remove_prefix(1);
    value += rest.front();
  }
  rest.remove_prefix(1);
  return value;
}

void take_parameter(std::string_view& rest, form_part& part) {
  const std::string_view parameter = rest.substr(text::blanks.skip(rest, 1));
  const std::string_view name = parameter.substr(0, parameter.find('='));
  const bool is_known = name == "type" || name == "filename";
  // What follows a type belongs to it, as in "text/plain; charset=utf-8".
  const bool extends_type =
      part.content_type && text::is_token(name) && name != "headers" && name != "encoder";
  if (!rest.starts_with(';') || name == parameter || !(is_known || extends_type)) {
    throw usage_error{
        "after its content, -F takes only ';type=' and ';filename='; for any text, use "
        "--form-string"};
  }
  if (is_known) {
    rest = parameter.substr(name.size() + 1);
    (name == "type" ? part.content_type : part.filename) = take_value(rest);
  } else if (part.content_type) {
    rest = parameter;
    *part.content_type += "; " + take_value(rest);
  }
}

}  // namespace

form_part parse_literal_part(std::string_view argument) {
  const std::optional<std::string_view> content = text::cut_after(argument, '=');
  if (!content) throw usage_error{"a part of a form is written NAME=CONTENT"};
  return {.name = std::string{argument}, .text = std::string{*content}};
}

form_part parse_form_part(std::string_view argument) {
  form_part part{.name = parse_literal_part(argument).name};
  std::string_view rest = argument.substr(part.name.size() + 1);
  const bool is_upload = rest.starts_with('@');
  if (is_upload || rest.starts_with('<')) {
    rest.remove_prefix(1);
    const std::string& path = part.file.emplace(take_value(rest));
    if (is_upload) part.filename = std::filesystem::path{path}.filename();
  } else {
    part.text = take_value(rest);
  }
  while (!rest.empty()) take_parameter(rest, part);
  return part;
}

}  // namespace urlward::cli
