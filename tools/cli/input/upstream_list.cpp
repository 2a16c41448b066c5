#include "input/upstream_list.hpp"

#include <nlohmann/json.hpp>

#include <urlward/address.hpp>
#include <urlward/host.hpp>

#include "text/lines.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t ranked_names = 10'000;
// Fewer are more likely some other file, or a list for --protect-file.
constexpr std::size_t fewest_popular_names = 1000;

/// Visits the lines that are not blank until `visit` returns false. An error gets its line's
/// number.
void for_each_line(std::string_view text, const std::function<bool(std::string_view)>& visit) {
  line_block lines{text};
  while (const std::optional<line> next = lines.take_item()) {
    try {
      if (!visit(next->text)) return;
    } catch (const usage_error& fault) {
      throw usage_error{"line " + std::to_string(next->number) + ": " + fault.what()};
    }
  }
}

std::string ascii_name(std::string_view text) {
  const result<mapped_host> host = parse_host(text);
  std::string name{host ? host->ascii() : ""};
  if (name.ends_with('.')) name.pop_back();
  if (!host || (host->kind() == host_kind::domain && !host->suffix()) || name.size() > 253 ||
      !dns_bytes.covers(name))
    throw usage_error{"'" + masked(text, 80) + "' is no host name"};
  return name;
}

upstream_list read_preloads(std::string_view text) {
  upstream_list list{"hsts-preload"};
  try {
    const auto document = nlohmann::json::parse(text, nullptr, true, true);
    for (const nlohmann::json& entry : document.at("entries")) {
      if (entry.value("mode", "") != "force-https") continue;
      list.entries.insert((entry.value("include_subdomains", false) ? "." : "") +
                          ascii_name(entry.at("name").get<std::string>()));
    }
  } catch (const nlohmann::json::exception& fault) {
    const std::string_view cause = fault.what();
    throw usage_error{"it is not Chromium's HSTS list: " +
                      printable(cause.substr(cause.find(' ') + 1, 200))};
  }
  return list;
}

upstream_list read_suffixes(std::string_view text) {
  upstream_list list{"public-suffixes"};
  enum class section : std::uint8_t { none, icann, between, companies, end } in = section::none;
  for_each_line(text, [&](std::string_view line) {
    constexpr std::string_view version = "// VERSION: ";
    if (line.starts_with(version)) list.date = line.substr(version.size(), 10);
    if (line == "// ===BEGIN ICANN DOMAINS===") in = section::icann;
    if (line == "// ===END ICANN DOMAINS===") in = section::between;
    if (line == "// ===BEGIN PRIVATE DOMAINS===") in = section::companies;
    if (line == "// ===END PRIVATE DOMAINS===") in = section::end;
    if (line.starts_with("//")) return true;
    if (in != section::icann && in != section::companies)
      throw usage_error{"this is in no section"};
    const std::string_view rule = line.substr(0, line.find_first_of(" \t"));
    const std::size_t sign =
        rule.starts_with("*.") ? 2 : static_cast<std::size_t>(rule.starts_with('!'));
    list.entries.insert(std::string{rule.substr(0, sign)} + ascii_name(rule.substr(sign)) +
                        (in == section::icann ? "" : " private"));
    return true;
  });
  if (in != section::end)
    throw usage_error{"it lacks '===END PRIVATE DOMAINS==='; was it cut short?"};
  return list;
}

/// Reads names, one a line, or the third column of the Majestic Million's table.
upstream_list read_popular(std::string_view text, bool is_table) {
  upstream_list list{"popular-domains"};
  for_each_line(text, [&](std::string_view line) {
    if (line.starts_with('#') || line.starts_with("GlobalRank,")) return true;
    if (is_table) {
      line.remove_prefix(line.find(',', line.find(',') + 1) + 1);
      line = line.substr(0, line.find(','));
    }
    std::string name = ascii_name(line);
    if (parse_address(name))
      throw usage_error{"'" + printable(line) + "' is an address, not a name"};
    if (name.find('.') != npos) list.entries.insert(std::move(name));
    return !is_table || list.entries.size() < ranked_names;
  });
  if (list.entries.size() < fewest_popular_names) {
    throw usage_error{
        "it is not the HSTS list or the Public Suffix List, and a list of popular names "
        "has at least " +
        std::to_string(fewest_popular_names)};
  }
  return list;
}

}  // namespace

upstream_list read_upstream(std::string_view text) {
  std::string_view first;
  for_each_line(text, [&](std::string_view line) {
    if (!line.starts_with("//")) first = line;
    return first.empty();
  });
  if (first.starts_with('<')) throw usage_error{"it is a web page, not a list"};
  upstream_list list;
  if (first.starts_with('{')) {
    list = read_preloads(text);
  } else if (text.find("===BEGIN ICANN DOMAINS===") != npos) {
    list = read_suffixes(text);
  } else {
    list = read_popular(text, first.starts_with("GlobalRank,TldRank,Domain,"));
  }
  if (list.entries.empty()) throw usage_error{"it has no entries"};
  return list;
}

}  // namespace urlward::cli
