#include "config/value.hpp"

#include <algorithm>

#include <urlward/display.hpp>

#include "config/settings.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward::settings {

void value::refuse(const std::string& reason, errc code) const {
  const std::string prefix = from == source::file ? place + ": " : "";
  throw text::usage_error{prefix + printable(key) + ": " + reason, code};
}

const std::string& value::text() const {
  if (type != kind::text) refuse("expected text in quotes");
  return content;
}

const std::string& value::checked_text(void (*check)(const std::string&)) const {
  const std::string& written = text();
  try {
    check(written);
  } catch (const std::invalid_argument& fault) {
    refuse(fault.what());
  }
  return written;
}

void value::append_texts_to(std::vector<std::string>& texts) const {
  for (const value& item : list()) texts.push_back(item.text());
}

bool value::boolean() const {
  if (type != kind::boolean) refuse("expected true or false");
  return content == "true";
}

std::span<const value> value::list() const {
  return type == kind::list ? std::span{children} : std::span{this, 1};
}

std::span<const value> value::table(const std::vector<std::string_view>& known) const {
  if (type != kind::table) refuse("expected a table");
  for (const value& child : children) {
    if (std::ranges::count(known, child.key) != 0) continue;
    if (std::ranges::count(keys_in_file(false), child.key) != 0)
      child.refuse("this key belongs above the first [table]");
    if (std::ranges::count(keys_in_file(true), child.key) != 0)
      child.refuse("this key belongs in the [policy] table");
    child.refuse("unknown key; the nearest is " + std::string{text::nearest(child.key, known)});
  }
  return children;
}

const value* value::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &value::key);
  return found == children.end() ? nullptr : &*found;
}

}  // namespace urlward::settings
