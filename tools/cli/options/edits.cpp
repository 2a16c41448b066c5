#include "options/edits.hpp"

#include <urlward/detail/url_template.hpp>

namespace urlward::cli {
namespace {

struct assignment {
  std::string_view name;
  std::optional<std::string_view> value;
};

assignment split_assignment(std::string_view option, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (text.empty() || equals == 0)
    throw usage_error{std::string{option} + " needs a name before its '='"};
  if (equals == npos) return {text, std::nullopt};
  return {text.substr(0, equals), text.substr(equals + 1)};
}

edit part_edit(std::string_view text) {
  const assignment pair = split_assignment("--set", text);
  const std::optional<url_part> part = detail::find_part(pair.name);
  if (!part || !pair.value) {
    throw usage_error{
        "--set takes PART=VALUE, where PART is scheme, username, password, host, port, path, query "
        "or fragment"};
  }
  return {"--set " + std::string{pair.name},
          [part = *part, value = *pair.value](const url_view& target) {
            return set_part(target, part, value);
          }};
}

template <class Change>
edit pair_edit(std::string_view option, std::string_view text, Change change) {
  const assignment pair = split_assignment(option, text);
  return {std::string{option} + ' ' + masked(pair.name),
          [=](const url_view& target) { return change(target, pair.name, pair.value); }};
}

}  // namespace

void edit_options::declare(command_line& line) {
  line.option("--set", "PART=VALUE", parts,
              "Replace a part, such as host or port; an empty value removes it");
  line.option("--append-path", "SEGMENT", segments, "Add one segment to the path");
  line.option("--drop-query", "GLOB", dropped, "Drop the query parameters whose names match");
  line.flag("--strip-tracking", strip, "Drop tracking parameters such as utm_source");
  line.option("--set-query", "NAME=VALUE", replaced,
              "Replace the query parameters of that name, or add one");
  line.option("--append-query", "NAME=VALUE", appended, "Add a query parameter");
  line.flag("--sort-query", sort,
            "Sort query parameters by name; those of one name keep their order");
  line.flag("--hsts-upgrade", upgrade, "Write https or wss where the host has HSTS");
}

std::vector<edit> edit_options::edits(const config_loader& data) const {
  std::vector<edit> all;
  std::ranges::transform(parts, std::back_inserter(all), part_edit);
  for (const std::string& segment : segments) {
    all.push_back(
        {"--append-path", [&](const url_view& target) { return append_path(target, segment); }});
  }
  for (const std::string& glob : dropped) {
    all.push_back(
        {"--drop-query", [&](const url_view& target) { return drop_query(target, glob); }});
  }
  if (strip) all.push_back({"--strip-tracking", strip_tracking});
  for (const std::string& pair : replaced) all.push_back(pair_edit("--set-query", pair, set_query));
  for (const std::string& pair : appended)
    all.push_back(pair_edit("--append-query", pair, append_query));
  if (sort) all.push_back({"--sort-query", sort_query});
  if (upgrade) {
    all.push_back({"--hsts-upgrade", [&](const url_view& target) {
                     return hsts_upgrade(target, data.lists(), data.hsts());
                   }});
  }
  return all;
}

}  // namespace urlward::cli
