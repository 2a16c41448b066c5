#include "output/repeats.hpp"

#include <urlward/parser.hpp>

#include "output/diagnostic.hpp"

namespace urlward::cli {
namespace {

constexpr std::uint64_t shown_of_group = 3;
/// A hostile file must not make the table grow without end.
constexpr std::size_t most_groups = 10'000;

}  // namespace

finding_group group_of(std::string_view url, const std::string& rule) {
  const std::size_t slashes = url.find("//");
  const std::string_view head =
      url.substr(0, url.find_first_of("/?#", slashes == npos ? 0 : slashes + 2));
  const result<urlward::url> parsed =
      parse(slashes == npos ? concat("https://", url) : std::string{url});
  const std::string host{parsed ? parsed->host().value_or("") : ""};
  if (host.empty() || host.size() > 253) return {rule, "", ""};
  // The pattern must not repeat a password.
  const std::size_t at_sign = head.rfind('@');
  const std::string_view start =
      at_sign == npos || slashes == npos ? head : head.substr(0, slashes + 2);
  const std::string_view end = at_sign == npos ? "" : head.substr(at_sign + 1);
  constexpr static byte_set plain = alphanumerics.with("-_.:/%+");
  if (!plain.covers(start) || !plain.covers(end)) return {rule, host, ""};
  const auto literal = [](std::string_view piece) {
    std::string pattern;
    for (const char c : piece) (pattern += is_one_of(c, ".+") ? "\\" : "") += c;
    return pattern;
  };
  return {rule, host,
          concat("ignore-urls = ['^", literal(start), end.empty() ? "" : "[^/@]*@", literal(end),
                 "([/?#]|$)']")};
}

bool repeats::admits(const finding_group& group) {
  const std::pair key{group.rule, group.host};
  if (groups_.size() == most_groups && !groups_.contains(key)) return true;
  tally& seen = groups_.try_emplace(key, tally{0, group.setting}).first->second;
  if (seen.setting != group.setting) seen.setting.clear();
  return ++seen.count <= shown_of_group;
}

std::string repeats::summary() const {
  std::string lines;
  for (const auto& [key, seen] : groups_) {
    if (seen.count <= shown_of_group) continue;
    const auto& [rule, host] = key;
    lines += concat(
        rule, ": ", counted(seen.count - shown_of_group, "more finding"), " for ", masked(host),
        "; --format concise lists all. To silence them, put this in urlward.toml:\n    ",
        seen.setting.empty() ? concat("ignore = [\"", rule, "\"]  # for every host") : seen.setting,
        "\n");
  }
  return lines;
}

}  // namespace urlward::cli
