#include "domain/hsts/hsts.hpp"

#include <array>
#include <ctime>

#include <urlward/host.hpp>

#include "domain/names.hpp"
#include "io/stored_file.hpp"
#include "text/describe.hpp"
#include "text/http.hpp"
#include "text/lines.hpp"
#include "text/number.hpp"

namespace urlward::domain {
namespace {

using std::chrono::sys_seconds;

std::string write_date(sys_seconds when) {
  if (when >= end_of_time) return "\"unlimited\"";
  const std::time_t seconds = when.time_since_epoch().count();
  std::tm parts{};
  gmtime_r(&seconds, &parts);
  std::array<char, 32> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "\"%Y%m%d %H:%M:%S\"", &parts)};
}

std::optional<sys_seconds> parse_date(std::string_view quoted) {
  if (quoted == write_date(end_of_time)) return end_of_time;
  constexpr std::size_t after_year = std::string_view{"MMDD HH:MM:SS\""}.size();
  if (quoted.size() < after_year + 5 || !quoted.starts_with('"')) return std::nullopt;
  const std::string_view rest = quoted.substr(quoted.size() - after_year);
  const std::uint64_t year =
      text::parse_decimal(quoted.substr(1, quoted.size() - after_year - 1)).value_or(0);
  const auto field = [&](std::size_t at) {
    return static_cast<int>(text::parse_decimal(rest.substr(at, 2)).value_or(0));
  };
  // For a huge max-age curl writes a year of more than four digits. 2400 stands in for it, being a
  // leap year.
  std::tm parts{};
  parts.tm_year = (year > 9999 ? 2400 : static_cast<int>(year)) - 1900;
  parts.tm_mon = field(0) - 1;
  parts.tm_mday = field(2);
  parts.tm_hour = field(5);
  parts.tm_min = field(8);
  parts.tm_sec = field(11);
  const sys_seconds when{std::chrono::seconds{timegm(&parts)}};
  // An invalid date, such as a 13th month, does not survive being written again.
  if (year == 0 || !write_date(when).ends_with(rest)) return std::nullopt;
  return year > 9999 ? end_of_time : when;
}

/// Returns what is wrong with the line, or empty text.
std::string add_entry(hsts_file& file, std::string_view line) {
  const std::size_t gap = text::blanks.find(line);
  const std::optional<sys_seconds> until = parse_date(line.substr(text::blanks.skip(line, gap)));
  if (!until) return "expected a host and \"YYYYMMDD HH:MM:SS\", as in curl's HSTS file";
  const bool with_subdomains = line.starts_with('.');
  const std::string_view written = line.substr(0, gap).substr(with_subdomains ? 1 : 0);
  const result<mapped_host> host = parse_host(written);
  if (!host) return text::quote(written) + " is no host: " + host.error().message;
  const std::string_view name = without_trailing_dots(host->ascii());
  if (name.empty() || name.starts_with('.')) return text::quote(written) + " has an empty label";
  // "a.2.." is a name only through its dots, and could not be read again without them.
  if (const result<mapped_host> bare = parse_host(name); !bare || bare->ascii() != name)
    return text::quote(written) + " ends in a number, but is no address";
  hsts_expiry& entry = file.entries[std::string{name}];
  entry.host = std::max(entry.host, *until);
  if (with_subdomains) entry.subdomains = std::max(entry.subdomains, *until);
  return {};
}

}  // namespace

result<hsts_file> parse_hsts_file(std::string_view path, std::string_view content) {
  hsts_file file;
  text::line_block lines{content};
  while (const std::optional<text::line> line = lines.take_item()) {
    if (line->text.starts_with('#')) {
      file.comments.append(line->text) += '\n';
    } else if (const std::string fault = add_entry(file, line->text); !fault.empty()) {
      return io::damage(path, line->number, fault);
    }
  }
  return file;
}

std::string write_hsts_file(const hsts_file& file, sys_seconds now) {
  std::string out = file.comments.empty()
                        ? "# HSTS hosts, in curl's format: https://curl.se/docs/hsts.html\n"
                        : file.comments;
  for (const auto& [name, until] : file.entries) {
    if (until.subdomains > now)
      out += text::concat(".", name, " ", write_date(until.subdomains), "\n");
    if (until.host > std::max(now, until.subdomains))
      out += text::concat(name, " ", write_date(until.host), "\n");
  }
  return out;
}

}  // namespace urlward::domain
