#include "config/value.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <urlward/display.hpp>

#include "config/settings.hpp"
#include "text/usage_error.hpp"

namespace urlward::settings {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row.front()++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string_view nearest(std::string_view word, const std::vector<std::string_view>& known) {
  return std::ranges::min(
      known, {}, [&](std::string_view each) { return edit_distance(word.substr(0, 100), each); });
}

void value::refuse(const std::string& reason, errc code) const {
  const std::string prefix = from == source::file ? place + ": " : "";
  throw text::usage_error{prefix + printable(key) + ": " + reason, code};
}

const std::string& value::text() const {
  if (type != kind::text) refuse("expected text in quotes");
  return content;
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
    child.refuse("unknown key; the nearest is " + std::string{nearest(child.key, known)});
  }
  return children;
}

const value* value::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &value::key);
  return found == children.end() ? nullptr : &*found;
}

}  // namespace urlward::settings
