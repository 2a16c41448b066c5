#include "files/gitignore.hpp"

#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

struct segment {
  std::string_view text;
  glob name;
  bool floats;
};

std::string_view without_final_spaces(std::string_view line) {
  const std::size_t end = line.find_last_not_of(' ') + 1;
  const std::size_t backslashes = end - (line.substr(0, end).find_last_not_of('\\') + 1);
  return line.substr(0, end + (backslashes % 2));
}

/// Returns no segments if the pattern is malformed.
std::vector<segment> segments_of(std::string_view pattern) {
  // A bare name counts at any depth.
  bool floats = pattern.find('/') == npos;
  pattern.remove_prefix(pattern.starts_with('/') ? 1 : 0);
  for (std::vector<segment> segments;; pattern.remove_prefix(pattern.find('/') + 1)) {
    std::string_view text = pattern;
    std::optional<glob> name = glob::take(pattern);
    if (!name) return {};
    text.remove_suffix(pattern.size());
    const bool is_any_depth = text.size() > 1 && text.find_first_not_of('*') == npos;
    floats = floats || is_any_depth;
    // Only "**/" may stand for nothing: "a/**" is what lies inside a.
    if (is_any_depth && pattern.starts_with('/')) continue;
    segments.push_back({text, *std::move(name), floats});
    floats = false;
    if (pattern.empty()) return segments;
  }
}

}  // namespace

void ignore_stack::add_line(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  line = without_final_spaces(line.substr(0, line.find('\0')));
  if (line.empty() || line.starts_with('#')) return;
  const bool keeps = line.starts_with('!');
  line.remove_prefix(keeps ? 1 : 0);
  const bool only_folders = line.ends_with('/');
  line.remove_suffix(only_folders ? 1 : 0);
  step* first = nullptr;
  for (std::vector<segment> rest = segments_of(line); !rest.empty(); rest.pop_back()) {
    segment& last = rest.back();
    first = &steps_
                 .try_emplace({std::string{last.text}, last.floats, only_folders, first},
                              step{std::move(last.name), last.floats, only_folders, first})
                 .first->second;
  }
  last_rank_ = (last_rank_ | 1U) + (keeps ? 2 : 1);
  if (first != nullptr) reach({first, last_rank_});
}

void ignore_stack::add_file(std::string_view bytes) {
  for (const std::string_view each : split{without_byte_order_mark(bytes), '\n'}) add_line(each);
}

void ignore_stack::reach(ranked_step reached) {
  step& at = *reached.at;
  if (!at.floats) {
    levels_.back().fixed.push_back(reached);
  } else if (reached.of > at.reached_by) {
    if (at.reached_by == 0) floating_.push_back(&at);
    levels_.back().undo.push_back({&at, at.reached_by});
    at.reached_by = reached.of;
  }
}

template <class Visit>
void ignore_stack::for_each_match(std::string_view name, const Visit& visit) const {
  for (step* const each : floating_) {
    if (each->name.matches(name)) visit(ranked_step{each, each->reached_by});
  }
  for (const ranked_step& each : levels_.back().fixed) {
    if (each.at->name.matches(name)) visit(each);
  }
}

void ignore_stack::enter(std::string_view name) {
  std::vector<ranked_step> reached;
  for_each_match(name, [&](ranked_step match) {
    if (match.at->next != nullptr) reached.push_back({match.at->next, match.of});
  });
  levels_.push_back({.last_unheeded = levels_.back().last_unheeded});
  for (const ranked_step& each : reached) reach(each);
}

void ignore_stack::leave() {
  for (std::vector<ranked_step>& undo = levels_.back().undo; !undo.empty(); undo.pop_back()) {
    undo.back().at->reached_by = undo.back().of;
    if (undo.back().of == 0) floating_.pop_back();
  }
  levels_.pop_back();
}

bool ignore_stack::ignores(std::string_view name, bool is_folder) const {
  rank best = 0;
  for_each_match(name, [&](ranked_step match) {
    if (match.at->next == nullptr && (is_folder || !match.at->only_folders))
      best = std::max(best, match.of);
  });
  return best > levels_.back().last_unheeded && best % 2 == 0;
}

exclusion_test::exclusion_test(const std::string& top, const std::vector<std::string>& patterns)
    : is_empty_(patterns.empty()),
      top_size_(top.size() + (top.ends_with('/') ? 0 : 1)),
      folder_((top + '/').substr(0, top_size_)) {
  for (std::string line : patterns) {
    if (line.starts_with("./") || line.starts_with("!./")) line.erase(line.find('.'), 1);
    const auto are_slashes = [](char a, char b) { return a == '/' && b == '/'; };
    line.erase(std::ranges::unique(line, are_slashes).begin(), line.end());
    stack_.add_line(line);
  }
}

bool exclusion_test::excludes(std::string_view absolute_path, bool is_folder) {
  if (is_empty_) return false;
  while (!absolute_path.starts_with(folder_)) {
    if (folder_.size() == top_size_) return false;
    folder_.resize(folder_.rfind('/', folder_.size() - 2) + 1);
    stack_.leave();
  }
  std::string_view rest = absolute_path.substr(folder_.size());
  for (std::size_t slash = 0; (slash = rest.find('/')) != npos; rest.remove_prefix(slash + 1)) {
    stack_.enter(rest.substr(0, slash));
    folder_ += rest.substr(0, slash + 1);
  }
  return stack_.ignores(rest, is_folder);
}

bool exclusion_test::covers(std::string_view absolute_path) {
  for (std::size_t slash = top_size_; (slash = absolute_path.find('/', slash)) != npos; ++slash) {
    if (excludes(absolute_path.substr(0, slash), true)) return true;
  }
  return excludes(absolute_path, false);
}

}  // namespace urlward::cli
