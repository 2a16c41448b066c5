#include "files/baseline.hpp"

#include <fstream>

#include <nlohmann/json.hpp>

#include "files/editable_file.hpp"
#include "files/tracked_files.hpp"
#include "lint/queries.hpp"
#include "output/json_writer.hpp"
#include "text/lines.hpp"

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr std::string_view format_name = "urlward-baseline";
constexpr std::uint64_t format_version = 1;
constexpr std::size_t largest_file = std::size_t{256} << 20U;

/// Returns an empty object for anything but an object. Nested values are dropped as they are read.
json read_object(std::string_view line) {
  const auto is_flat = [](int depth, json::parse_event_t /*event*/, json& /*value*/) {
    return depth < 2;
  };
  const json read = json::parse(line, is_flat, false);
  return read.is_object() ? read : json::object();
}

bool is_conflict_mark(std::string_view line) {
  return is_listed(line.substr(0, 7), " <<<<<<< ||||||| ======= >>>>>>> ");
}

/// An earlier release may have stored a secret that this one masks.
finding_counts with_secrets_masked(const finding_counts& stored) {
  finding_counts masked;
  for (const auto& [key, count] : stored) masked[{key.rule, mask_secrets(key.url)}] += count;
  return masked;
}

std::uint64_t total_of(const finding_counts& counts) {
  std::uint64_t total = 0;
  for (const auto& [key, count] : counts) total += count;
  return total;
}

}  // namespace

baseline_entries parse_baseline(std::string_view text, const std::string& path, bool is_replaced) {
  line_block lines{text};
  const std::optional<line> first = lines.take_item();
  json header = read_object(first ? first->text : "");
  if (header["format"] != std::string{format_name} || !header["version"].is_number_unsigned())
    throw usage_error{masked(path) + " is no baseline; --write-baseline makes one"};
  if (header["version"] != format_version) {
    throw usage_error{concat(masked(path), " is a baseline of version ", header["version"].dump(),
                             ", and this urlward reads only version ",
                             std::to_string(format_version))};
  }
  baseline_entries entries;
  while (const std::optional<line> next = lines.take_item()) {
    if (is_replaced && is_conflict_mark(next->text)) continue;
    json entry = read_object(next->text);
    if (!entry["path"].is_string() || !entry["rule"].is_string() || !entry["url"].is_string() ||
        !entry["count"].is_number_unsigned()) {
      throw usage_error{
          concat(masked(path), ":", std::to_string(next->number), ": ",
                 next->text.starts_with("<<<<<<<")
                     ? "this is a merge conflict; resolve it, or write the baseline anew"
                     : "expected a JSON object with a path, a rule, a url and a count")};
    }
    // A merge may leave two versions of one line.
    std::uint64_t& count = entries[entry["path"]][{entry["rule"], entry["url"]}];
    count = std::max(count, entry["count"].get<std::uint64_t>());
  }
  for (auto& [file, counts] : entries) counts = with_secrets_masked(counts);
  return entries;
}

std::string format_baseline(const baseline_entries& entries) {
  std::vector<std::string> lines(1);
  json_writer header{lines.back()};
  header.text("format", format_name);
  header.number("version", format_version);
  header.finish();
  for (const auto& [path, counts] : entries) {
    for (const auto& [key, count] : counts) {
      json_writer entry{lines.emplace_back()};
      entry.text("path", path);
      entry.text("rule", key.rule);
      entry.text("url", key.url);
      entry.number("count", count);
      entry.finish();
    }
  }
  std::ranges::sort(lines);
  std::string text;
  for (const std::string& each : lines) text += each;
  return text;
}

void baseline::declare(command_line& line) {
  line.add({"--baseline", "FILE", "Report only the findings that are not in this file", &to_read_});
  line.add(
      {"--write-baseline", "FILE", "Accept all findings, and list them in this file", &to_write_});
}

void baseline::open(const std::vector<std::string>& operands, const lint_setup& setup) {
  if (!is_on() && setup.baseline) {
    to_read_ = (fs::path{setup.folder} / *setup.baseline).lexically_proximate(absolute_path("."));
    if (std::error_code hidden; !fs::exists(to_read_.value_or(""), hidden))
      throw usage_error{
          concat("the baseline ", masked(*setup.baseline),
                 " that the settings name does not exist; --write-baseline makes it")};
  }
  if (!is_on()) return;
  if (to_read_ && to_write_)
    throw usage_error{"--write-baseline lists all findings, and so takes no --baseline"};
  const std::string path = checked_path(to_read_.value_or(to_write_.value_or("")));
  if (path == "-") throw usage_error{"a baseline needs a file, and cannot be '-'"};
  file_ = absolute_path(path);
  // The baseline may be a copy from another branch, which is kept outside the repository.
  top_ = find_repository(file_.parent_path())
             .value_or(find_repository(absolute_path(".")).value_or(file_.parent_path()));
  if (to_read_) {
    accepted_ = parse_baseline(io::read_text(path, largest_file), path);
    return;
  }
  for (const std::string& each : operands) {
    if (each != "-") operands_.push_back(entry_path(absolute_path(each)));
  }
  std::error_code missing;
  const bool has_content = fs::is_regular_file(path, missing) && !fs::is_empty(path, missing);
  const std::string text = has_content ? io::read_text(path, largest_file) : "";
  // In "scan --write-baseline README.md", the file was probably meant to be scanned.
  if (fs::is_directory(path, missing) ||
      (has_content && text.find(concat("\"", format_name, "\"")) > 64))
    throw usage_error{"not replacing " + masked(path) + ", which is no baseline"};
  if (has_content) accepted_ = parse_baseline(text, path, true);
}

std::string baseline::entry_path(const fs::path& absolute) const {
  return printable(absolute.lexically_relative(top_).native());
}

bool baseline::is_gone(const std::string& path) const {
  std::error_code hidden;
  return path.find('<') == npos && !fs::exists(top_ / path, hidden);
}

bool baseline::is_at(const file_job& job) const {
  const std::string& path = job.absolute_path;
  std::error_code missing;
  if (is_on() && path.ends_with(file_.filename().native()) && fs::equivalent(path, file_, missing))
    return true;
  const bool has_such_name =
      path.ends_with(".jsonl") || (path.ends_with(".json") && path.find("baseline") != npos);
  if (job.skip || job.size == UINT64_MAX || !has_such_name) return false;
  std::string start(64, ' ');
  std::ifstream{path}.read(start.data(), std::ssize(start));
  if (start.find(concat("\"", format_name, "\"")) == npos) return false;
  // A header alone must not hide other text.
  try {
    parse_baseline(io::read_text(path, largest_file), path, true);
  } catch (const usage_error&) {
    return false;
  }
  return true;
}

baseline::file_check::file_check(baseline& whole, const file_job& job) : whole_(whole), job_(job) {
  if (!whole.is_on()) return;
  path_ = job.absolute_path.empty() ? "<stdin>" : whole.entry_path(job.absolute_path);
  if (const auto found = whole.accepted_.find(path_); found != whole.accepted_.end())
    accepted_ = &found->second;
}

void baseline::file_check::accept(std::string_view url, std::vector<finding>& findings) {
  if (findings.empty() || (accepted_ == nullptr && !whole_.to_write_)) return;
  const std::string stored = storable_url(url, findings);
  std::erase_if(findings, [&](const finding& each) {
    const finding_key key{each.rule, stored};
    if (!whole_.to_write_) {
      const auto limit = accepted_->find(key);
      if (limit == accepted_->end() || matched_[key] == limit->second) return false;
    }
    ++matched_[key];
    return true;
  });
}

void baseline::file_check::finish() {
  if (matched_.empty() && accepted_ == nullptr) return;
  if (whole_.to_write_ && accepted_ != nullptr) {
    // This run says nothing of a rule that was off.
    for (const auto& entry : *accepted_) {
      if (!detail::runs_rule(job_.setup->checker, entry.first.rule)) matched_.insert(entry);
    }
  }
  const std::scoped_lock held{whole_.finishing_};
  whole_.matched_[path_] = std::move(matched_);
}

void baseline::write(output& out) const {
  const auto was_sought = [&](const std::string& path) {
    return std::ranges::any_of(operands_, [&](const std::string& each) {
      return path.starts_with(each + '/') || each.find_first_not_of("./") == npos;
    });
  };
  baseline_entries entries = matched_;
  std::uint64_t total = 0;
  for (const auto& [path, counts] : accepted_) {
    if (!is_gone(path) || !was_sought(path)) entries.try_emplace(path, counts);
  }
  for (const auto& [path, counts] : entries) total += total_of(counts);
  out.flush();
  const std::string path = to_write_.value_or("");
  io::atomic_file file{path, io::atomic_file::purpose::replace, clean_up_on_signals()};
  file.write(format_baseline(entries));
  file.commit(false);
  out.write_stderr("Wrote " + counted(total, "finding") + " to " + masked(path) + ".\n");
}

void baseline::finish(output& out, status outcome, bool is_for_records) const {
  std::uint64_t matched = 0;
  std::uint64_t listed = 0;
  for (const auto& [path, counts] : matched_) matched += total_of(counts);
  for (const auto& [path, counts] : accepted_) {
    // Nothing is known of a file that is still there, but was not read.
    if (matched_.contains(path) || is_gone(path)) listed += total_of(counts);
  }
  if (to_write_ && outcome >= status::usage_error) {
    out.write_stderr("urlward: not writing " + masked(*to_write_) + ", since not all was read\n");
  } else if (to_write_) {
    write(out);
  } else if (to_read_ && !is_for_records) {
    const std::string gone =
        ", and lists " + std::to_string(listed - matched) + " that this run did not find";
    out.write_stderr("The baseline accepts " + counted(matched, "finding") +
                     (listed > matched ? gone : "") + ".\n");
  }
}

}  // namespace urlward::cli
