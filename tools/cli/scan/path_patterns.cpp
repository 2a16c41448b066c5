#include "scan/path_patterns.hpp"

#include <algorithm>

#include "scan/ascii.hpp"

namespace urlward::cli {
namespace {

/// Empty parts are left out.
std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    if (end > start) parts.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string_view without_final_spaces(std::string_view line) {
  const std::size_t end = line.find_last_not_of(' ') + 1;
  const std::size_t backslashes = end - (line.substr(0, end).find_last_not_of('\\') + 1);
  return line.substr(0, end + backslashes % 2);
}

bool fits(const std::vector<glob>& run, std::span<const std::string> names, std::size_t start) {
  return start + run.size() <= names.size() &&
         std::ranges::equal(run, names.subspan(start, run.size()), &glob::matches);
}

}  // namespace

std::optional<path_pattern> path_pattern::parse(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  line = without_final_spaces(line.substr(0, line.find('\0')));
  if (line.empty() || line.starts_with('#')) return std::nullopt;
  path_pattern made;
  made.keeps_ = line.starts_with('!');
  line.remove_prefix(made.keeps_ ? 1 : 0);
  made.only_folders_ = line.ends_with('/');
  line.remove_suffix(made.only_folders_ ? 1 : 0);
  // A bare name counts at any depth.
  if (line.find('/') == nowhere) made.runs_.emplace_back();
  line.remove_prefix(line.starts_with('/') ? 1 : 0);
  for (;; line.remove_prefix(line.find('/') + 1)) {
    const std::size_t stars = skip_while(line, 0, [](char c) { return c == '*'; });
    const std::size_t size = line.size();
    std::optional<glob> name = glob::take(line);
    if (!name) return std::nullopt;
    const bool is_any_depth = stars > 1 && size - line.size() == stars;
    if (is_any_depth && !(made.runs_.size() > 1 && made.runs_.back().empty()))
      made.runs_.emplace_back();
    // Only "**/" may stand for nothing: "a/**" is what lies inside a.
    if (!is_any_depth || !line.starts_with('/')) made.runs_.back().push_back(*std::move(name));
    if (line.empty()) return made;
  }
}

bool path_pattern::matches(std::span<const std::string> names, bool is_folder,
                           progress& known) const {
  const run& first = runs_.front();
  const run& last = runs_.back();
  if ((only_folders_ && !is_folder) || names.size() < last.size()) return false;
  const std::size_t last_start = names.size() - last.size();
  if (runs_.size() == 1) return last_start == 0 && fits(last, names, 0);
  if (!fits(last, names, last_start) || !fits(first, names.first(last_start), 0)) return false;
  // The earliest place for each part leaves the most room for the rest.
  known.next = std::max(known.next, first.size());
  while (known.ends.size() + 2 < runs_.size()) {
    const run& sought = runs_[known.ends.size() + 1];
    if (known.next + sought.size() > last_start) return false;
    if (fits(sought, names, known.next)) {
      known.ends.push_back(known.next += sought.size());
    } else {
      ++known.next;
    }
  }
  return known.ends.empty() || known.ends.back() <= last_start;
}

void path_pattern::rewind(progress& known, std::size_t depth) const {
  if (runs_.size() < 3) return;
  while (!known.ends.empty() && known.ends.back() > depth) known.ends.pop_back();
  const std::size_t sought_size = runs_[known.ends.size() + 1].size();
  known.next = std::max(std::min(known.next, depth - std::min(depth, sought_size)),
                        known.ends.empty() ? 0 : known.ends.back());
}

path_patterns::path_patterns(std::string folder) : folder_(std::move(folder)) {
  if (!folder_.ends_with('/')) folder_ += '/';
}

void path_patterns::add(std::string_view line) {
  std::string tidied{line};
  if (const std::size_t at = line.starts_with('!') ? 1 : 0; line.substr(at).starts_with("./"))
    tidied.erase(at, 1);
  const auto are_slashes = [](char a, char b) { return a == '/' && b == '/'; };
  tidied.erase(std::ranges::unique(tidied, are_slashes).begin(), tidied.end());
  if (std::optional<path_pattern> made = path_pattern::parse(tidied))
    patterns_.push_back(*std::move(made));
}

bool path_patterns::excludes(std::string_view absolute_path, bool is_folder) const {
  if (patterns_.empty() || !absolute_path.starts_with(folder_)) return false;
  const std::vector<std::string> names = split(absolute_path.substr(folder_.size()), '/');
  for (std::size_t i = patterns_.size(); i-- > 0;) {
    if (path_pattern::progress fresh; patterns_[i].matches(names, is_folder, fresh))
      return !patterns_[i].keeps();
  }
  return false;
}

void ignore_stack::enter(std::string name) {
  names_.push_back(std::move(name));
  levels_.push_back({patterns_.size(), levels_.back().first_heeded});
}

void ignore_stack::leave() {
  patterns_.erase(patterns_.begin() + static_cast<std::ptrdiff_t>(levels_.back().first_own),
                  patterns_.end());
  levels_.pop_back();
  names_.pop_back();
  for (placed_pattern& each : patterns_)
    each.pattern.rewind(each.known, names_.size() - each.depth);
}

void ignore_stack::add_file(std::string_view text) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  for (const std::string& line : split(text, '\n')) {
    if (std::optional<path_pattern> made = path_pattern::parse(line))
      patterns_.push_back({*std::move(made), names_.size()});
  }
}

bool ignore_stack::ignores(std::string name, bool is_folder) {
  names_.push_back(std::move(name));
  const auto heeded_end =
      patterns_.rend() - static_cast<std::ptrdiff_t>(levels_.back().first_heeded);
  const auto decisive = std::find_if(patterns_.rbegin(), heeded_end, [&](placed_pattern& each) {
    return each.pattern.matches(std::span{names_}.subspan(each.depth), is_folder, each.known);
  });
  names_.pop_back();
  return decisive != heeded_end && !decisive->pattern.keeps();
}

}  // namespace urlward::cli
