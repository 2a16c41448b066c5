#include "extract/suppressions.hpp"

#include "text/describe.hpp"
#include "text/lines.hpp"
#include "text/swar.hpp"

namespace urlward::extraction {
namespace {

using namespace text;

constexpr std::string_view mark = "urlward";

/// Returns the offset past the next mark, or `npos`.
std::size_t find_mark(std::string_view text, std::size_t at) {
  const auto is_start = [](auto first, auto second, auto third) {
    return ((first | 0x20) == 'r') & ((second | 0x20) == 'l') & ((third | 0x20) == 'w');
  };
  for (++at; (at = find_three_bytes(text, at, is_start)) < text.size(); ++at) {
    if (equals_ignoring_case(text.substr(at - 1, mark.size()), mark)) return at - 1 + mark.size();
  }
  return npos;
}

/// Returns the list of rules, if the text after the mark is well formed.
std::optional<std::string_view> read_list(std::string_view rest) {
  constexpr std::string_view verb = "ignore[";
  constexpr static byte_set list_bytes = alphanumerics.with("-_., ");
  // The space is required, so that a URL cannot contain its own suppression.
  if (!rest.starts_with(": ")) return std::nullopt;
  rest.remove_prefix(byte_set{" "}.skip(rest, 1));
  if (!rest.starts_with(verb)) return std::nullopt;
  const std::size_t end = list_bytes.skip(rest, verb.size());
  const std::string_view list = rest.substr(verb.size(), end - verb.size());
  if (byte_at(rest, end) != ']' || !alphanumerics.any_in(list)) return std::nullopt;
  return list;
}

/// Whether the text after the mark was meant as a suppression, and is no sentence about urlward.
bool is_attempt(std::string_view rest) {
  constexpr static byte_set separators{":-_ \t"};
  const std::size_t verb = separators.skip(rest);
  const std::size_t end = letters.skip(rest, verb);
  const std::string word = lowered(rest.substr(verb, std::min<std::size_t>(end - verb, 16)));
  if (byte_at(rest, end) == '[' && edit_distance(word, "ignore") <= 2) return true;
  return rest.substr(0, verb).find_first_of(":-") != npos && !rest.starts_with(" -") &&
         is_listed(word, " ignore disable noqa suppress ") &&
         !rest.substr(end).starts_with("-urls");
}

/// If a block of code follows the line at `at`, this returns the offset of its last line.
std::size_t end_of_block_after(std::string_view text, std::size_t at, char line_end) {
  const auto next_line = [&] {
    const std::size_t start = std::min(text.find(line_end, at), text.size() - 1) + 1;
    at = start;
    return trim(text.substr(start, text.find(line_end, start) - start),
                c0_controls_and_space.with(">"));
  };
  // A long line of many comments must not be searched for each of them.
  if (text.substr(at, 512).find(line_end) == npos) return npos;
  std::string_view first = next_line();
  if (first.empty() || first.starts_with("[source")) first = next_line();
  if (first.starts_with(".. code")) {
    const std::size_t depth = span_of(first, text).start - at;
    for (std::size_t last = at;; last = at) {
      const std::string_view line = next_line();
      if (at == text.size() || (!line.empty() && span_of(line, text).start - at <= depth))
        return last;
    }
  }
  const std::string_view fence = first.substr(0, first.find_first_not_of(byte_at(first, 0)));
  if (!fence.starts_with("```") && !fence.starts_with("~~~") && first != "----") return npos;
  while (at < text.size() && !next_line().starts_with(fence)) {
  }
  return at;
}

}  // namespace

void suppressions::read(std::string_view text, position_finder positions) {
  std::size_t block_end = 0;
  const char line_end = line_end_of(text);
  for (std::size_t at = 0; (at = find_mark(text, at)) != npos;) {
    const std::size_t start = at - mark.size();
    const std::optional<std::string_view> list = read_list(text.substr(at));
    if (list && text.substr(start).starts_with(mark)) {
      // After a URL, a suppression applies to that URL and not to the next line.
      const std::string_view before =
          text.substr(0, at).substr(at - std::min<std::size_t>(at, 2048));
      const bool reaches_down = before.find("://", before.find_last_of("\r\n") + 1) == npos;
      const detail::position place = positions.at(start);
      const std::size_t end =
          reaches_down && at > block_end ? end_of_block_after(text, at, line_end) : npos;
      if (end == npos) {
        add_rules(*list, place, place.line + (reaches_down ? 1 : 0), on_lines_);
      } else {
        block_end = end;
        add_rules(*list, place, position_finder{positions}.at(end).line, on_blocks_);
      }
    } else if (is_attempt(text.substr(at)) && may_warn()) {
      on_fault_({positions.at(start),
                 "this suppression is malformed; write 'urlward: ignore[RULE, ...]'"});
    }
  }
}

void suppressions::add_rules(std::string_view list, detail::position place, std::uint64_t last_line,
                             by_end& to) {
  while (!list.empty()) {
    const std::string name{list.substr(0, list.find_first_of(", "))};
    list.remove_prefix(std::min(name.size() + 1, list.size()));
    // The last two stand in texts that explain the syntax.
    if (name.empty() || name == "RULE" || name == "...") continue;
    if (checker_.runs(name)) {
      const auto next = to.upper_bound({name, last_line});
      const bool is_repeated = next != to.begin() &&
                               std::prev(next)->first == std::pair{name, last_line} &&
                               std::prev(next)->second.place.line == place.line;
      if (!is_repeated) to.emplace(std::pair{name, last_line}, suppression{place});
    } else if (!checker_.knows(name) && may_warn()) {
      on_fault_({place, lint::no_such_rule(name.substr(0, 100), checker_.rule_names())});
    }
  }
}

bool suppressions::may_warn() {
  constexpr int most_warnings = 100;
  if (!on_fault_ || warnings_ == most_warnings) return false;
  ++warnings_;
  return true;
}

bool suppressions::silence(std::uint64_t line, const std::string& rule) {
  bool is_silenced = false;
  for (by_end* const all : {&on_lines_, &on_blocks_}) {
    for (auto each = all->lower_bound({rule, line});
         each != all->end() && each->first.first == rule && each->second.place.line <= line; ++each)
      is_silenced = each->second.is_used = true;
  }
  return is_silenced;
}

void suppressions::finish_before(std::uint64_t line) {
  std::multimap<std::uint64_t, detail::bad_suppression> unused;
  for (by_end* const all : {&on_lines_, &on_blocks_}) {
    std::erase_if(*all, [&](const auto& each) {
      const auto& [key, comment] = each;
      if (key.second < line && !comment.is_used && on_fault_)
        unused.insert(
            {comment.place.line,
             {comment.place, "this suppression of " + key.first + " silences nothing", true}});
      return key.second < line;
    });
  }
  for (const auto& [first_line, fault] : unused) on_fault_(fault);
}

}  // namespace urlward::extraction
