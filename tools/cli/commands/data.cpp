#include <ctime>
#include <map>

#include "commands/commands.hpp"
#include "fetch/options.hpp"
#include "files/editable_file.hpp"
#include "input/upstream_list.hpp"
#include "options/connection.hpp"
#include "output/diagnostic.hpp"
#include "output/hop_log.hpp"
#include "output/json_writer.hpp"
#include "text/lines.hpp"
#include "transfer.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t largest_list = std::size_t{256} << 20U;

constexpr auto upstream_urls = std::to_array<std::string_view>({
    "https://raw.githubusercontent.com/chromium/chromium/main/net/http/"
    "transport_security_state_static.json",
    "https://publicsuffix.org/list/public_suffix_list.dat",
    "https://raw.githubusercontent.com/chromium/chromium/main/components/url_formatter/"
    "spoof_checks/top_domains/domains.list",
    "https://downloads.majestic.com/majestic_million.csv",
});

std::string date_in(std::time_t days) {
  const std::time_t now = std::time(nullptr) + days * 86'400;
  std::tm parts{};
  gmtime_r(&now, &parts);
  std::array<char, 16> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", &parts)};
}

/// A month counts from its first day.
std::optional<std::uint64_t> age_in_days(const std::string& date) {
  std::tm parts{};
  if (strptime((date + "-01").c_str(), "%Y-%m-%d", &parts) == nullptr) return std::nullopt;
  return std::max<std::time_t>(std::time(nullptr) - timegm(&parts), 0) / 86'400;
}

void write_record(std::string& out, const list_info& list) {
  json_writer record{out};
  record.text("list", list.name);
  record.boolean("installed", list.installed);
  record.text("source", list.source);
  record.number("entries", list.entries);
  record.text("date", list.date);
  record.number("age_days", age_in_days(list.date));
  record.finish();
}

void write_text(std::string& out, const text_style& style, const list_info& list) {
  out +=
      style.paint(colour::bold, list.name) + (list.installed ? " (installed)\n" : " (built in)\n");
  append_row(out, style, "entries", std::to_string(list.entries));
  const std::optional<std::uint64_t> age = age_in_days(list.date);
  append_row(out, style, "date",
             printable(list.date) + (age ? ", " + counted(*age, "day") + " old" : ""));
  std::string_view label = "source";
  for (const std::string& piece : wrap(printable(list.source), style.columns - 16))
    append_row(out, style, std::exchange(label, ""), piece);
}

/// Every file is read and judged before the first is installed.
class update {
 public:
  explicit update(std::string folder) : folder_(std::move(folder)) {
    // A damaged list is what an update mends, so it does not stop one.
    const result<lists> present = lists::open(folder_);
    for (const list_info& each : (present ? *present : lists{}).info()) in_use_[each.name] = each;
  }

  void add(std::string_view text, const std::string& source) {
    try {
      upstream_list read = read_upstream(text);
      const std::string date = judge_date(read);
      std::error_code missing;
      if (std::filesystem::equivalent(source, file_of(read.name), missing))
        throw usage_error{"the update would overwrite it; keep it outside the data folder"};
      // Only the popular names come in several files.
      if (taken_.contains(read.name) && read.name != "popular-domains")
        throw usage_error{"it is a second file of " + read.name};
      draft& made = taken_[read.name];
      made.entries.merge(read.entries);
      made.date = date;
      made.source += (made.source.empty() ? "" : " and ") + masked(source);
    } catch (const usage_error& fault) {
      throw usage_error{"cannot use " + masked(source) + ": " + fault.what() +
                        "\nNothing was changed."};
    }
  }

  /// A list that has lost half its entries is taken only from a file that the user chose.
  void install(output& out, bool may_shrink) {
    for (const auto& [name, made] : taken_) {
      const std::size_t before = in_use_[name].entries;
      if (made.entries.size() >= before / 2) continue;
      const std::string loss = name + " would shrink from " + std::to_string(before) +
                               " entries to " + std::to_string(made.entries.size());
      if (!may_shrink) throw usage_error{loss + "; --from FILE allows that\nNothing was changed."};
      out.write_stderr("urlward: warning: " + loss + '\n');
    }
    std::error_code failure;
    std::filesystem::create_directories(folder_, failure);
    if (failure) throw usage_error{"cannot make " + masked(folder_) + ": " + failure.message()};
    for (const auto& [name, made] : taken_) {
      const std::string count = std::to_string(made.entries.size());
      std::string text = "# urlward list 1\n# source: " + made.source;
      text.append("\n# date: ").append(made.date).append("\n# entries: ").append(count) += '\n';
      for (const std::string& entry : made.entries) text.append(entry) += '\n';
      io::atomic_file file{file_of(name), io::atomic_file::purpose::replace, clean_up_on_signals()};
      file.write(text);
      file.commit(true);
      out.results().append(name).append(": installed ").append(count) += " entries\n";
      out.flush();
    }
    or_throw(lists::open(folder_), "another list is still damaged: ");
  }

 private:
  /// Returns the date to record. Throws `usage_error` for a Public Suffix List that is older than
  /// the one in use. The other lists state no date, and get that of their installation.
  std::string judge_date(const upstream_list& read) {
    if (read.name != "public-suffixes") return date_in(0);
    const list_info& in_use = in_use_[read.name];
    // A copy from git or from a distribution has no VERSION line. The list grows over the years,
    // so its size is the best sign of its age.
    if (read.date.empty() && read.entries.size() >= in_use.entries) return "unknown";
    if (read.date.empty()) {
      throw usage_error{"it has no VERSION line, and seems older than the list in use: it has " +
                        std::to_string(read.entries.size()) + " rules, against " +
                        std::to_string(in_use.entries) +
                        ". If it is newer, add a line '// VERSION: YYYY-MM-DD'"};
    }
    if (!age_in_days(read.date)) throw usage_error{"its VERSION is no date"};
    // It would keep every true update out.
    if (read.date > date_in(2))
      throw usage_error{"its date " + printable(read.date) + " is yet to come"};
    const std::vector<list_info> built_in = lists{}.info();
    const std::string newest = age_in_days(in_use.date)
                                   ? in_use.date
                                   : std::ranges::find(built_in, read.name, &list_info::name)->date;
    if (read.date < newest)
      throw usage_error{"it is of " + read.date + ", and the list in use of " + printable(newest)};
    return read.date;
  }

  [[nodiscard]] std::string file_of(const std::string& list) const {
    return folder_ + '/' + list + ".txt";
  }

  struct draft {
    std::set<std::string> entries;
    std::string date;
    std::string source;
  };

  std::string folder_;
  std::map<std::string, list_info> in_use_;
  std::map<std::string, draft> taken_;
};

status run_status(arguments args, output& out) {
  command_line line{{
      .name = "data status",
      .operands = "",
      .description = "Gives each list's source, size and age.",
      .examples = "  urlward data status\n  urlward data status --data-dir lists --format jsonl",
  }};
  config settings;
  std::string format = "text";
  line.add({"--format", "text|jsonl", "Print for people, or a JSON record for each list", &format});
  declare_settings(line, settings, {setting_group::lists});
  if (!line.parse(args, out.results())) return status::ok;
  for (const list_info& list : config_loader{settings}.lists().info()) {
    if (format == "jsonl") {
      write_record(out.results(), list);
    } else {
      write_text(out.results(), out.stdout_style(), list);
    }
  }
  return status::ok;
}

status run_update(arguments args, output& out) {
  command_line line{{
      .name = "data update",
      .operands = "--data-dir FOLDER",
      .description =
          "Installs newer lists in a folder, for other commands' --data-dir. By default\n"
          "it downloads them from their publishers. If any file is bad, nothing changes.",
      .examples = "  urlward data update --data-dir lists\n"
                  "  urlward data update --data-dir lists --from public_suffix_list.dat",
  }};
  request outgoing{.compressed = true,
                   .fail = true,
                   .max_time = std::chrono::minutes{10},
                   .max_size = largest_list,
                   .ca = ca_locations::from_environment()};
  connection_options connection;
  std::optional<std::string> folder;
  std::vector<std::string> files;
  std::vector<std::string> urls;
  line.add({"--data-dir", "FOLDER", "Put the lists in this folder, which is created if need be",
            &folder});
  line.add({"--from", "FILE",
            "Install this upstream file, and fetch nothing; '-' is standard input", &files});
  line.add({"--url", "URL", "Fetch this file in place of the usual ones", &urls});
  // Only a request's limits are the user's to choose here.
  for (const option& row : fetch::options_of(outgoing)) {
    if (is_listed(row.value_name, " SECONDS BYTES N ")) line.add(row);
  }
  connection.declare(line);
  if (!line.parse(args.subspan(1), out.results())) return status::ok;
  if (!folder || folder->empty())
    throw usage_error{"data update needs --data-dir: no folder is used unless it is named"};
  if (files.empty() && urls.empty()) urls.assign(upstream_urls.begin(), upstream_urls.end());
  if (!urls.empty()) require_libcurl("data", args);

  update work{*folder};
  for (const std::string& path : files)
    work.add(io::read_text(path, largest_list), path == "-" ? "<stdin>" : path);
  const policy rules = urls.empty() ? policy{} : connection.make_policy();
  write_warnings(out, rules.warnings());
  const static_resolver resolver{connection.resolve_entries};
  for (const std::string& url : urls) {
    outgoing.url = url;
    hop_log log{out, hop_log::style::quiet};
    const result<response> reply =
        transfer(rules, connection.for_client(resolver), outgoing, log.handlers(true));
    if (const status outcome = log.finish(reply); outcome != status::ok) {
      out.write_stderr("urlward: cannot fetch " + masked(url) + "\nNothing was changed.\n");
      return outcome;
    }
    work.add(without_byte_order_mark(reply->body), url);
  }
  write_warnings(out, resolver.warnings());
  work.install(out, urls.empty());
  return status::ok;
}

}  // namespace

status run_data(arguments args, output& out) {
  const std::string_view first = args.empty() ? "" : std::string_view{args.front()};
  if (first == "status") return run_status(args.subspan(1), out);
  if (first == "update") return run_update(args, out);
  if (first != "--help" && first != "-h")
    throw usage_error{"data takes 'status' or 'update'\nSee 'urlward data --help'."};
  out.results() +=
      "Shows or updates the HSTS preload list, the Public Suffix List and the list of\npopular "
      "domains.\n\n"
      "Usage: urlward data status [OPTIONS]\n"
      "       urlward data update [OPTIONS] --data-dir FOLDER\n\n"
      "Examples:\n"
      "  urlward data status\n"
      "  urlward data update --data-dir lists\n"
      "  urlward data update --help\n";
  return status::ok;
}

}  // namespace urlward::cli
