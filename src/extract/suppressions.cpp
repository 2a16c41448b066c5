#include "extract/suppressions.hpp"

#include "text/describe.hpp"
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

}  // namespace

void suppressions::read(std::string_view text, position_finder positions) {
  for (std::size_t at = 0; (at = find_mark(text, at)) != npos;) {
    const std::size_t start = at - mark.size();
    const std::optional<std::string_view> list = read_list(text.substr(at));
    if (list && text.substr(start).starts_with(mark)) {
      // After a URL, a suppression applies to that URL and not to the next line.
      const std::string_view before =
          text.substr(0, at).substr(at - std::min<std::size_t>(at, 2048));
      const bool reaches_down = before.find("://", before.find_last_of("\r\n") + 1) == npos;
      const detail::position place = positions.at(start);
      add_rules(*list, {place, place.line + (reaches_down ? 1 : 0)});
    } else if (is_attempt(text.substr(at)) && may_warn()) {
      on_fault_({positions.at(start),
                 "this suppression is malformed; write 'urlward: ignore[RULE, ...]'"});
    }
  }
}

void suppressions::add_rules(std::string_view list, const suppression& comment) {
  while (!list.empty()) {
    const std::string name{list.substr(0, list.find_first_of(", "))};
    list.remove_prefix(std::min(name.size() + 1, list.size()));
    // The last two stand in texts that explain the syntax.
    if (name.empty() || name == "RULE" || name == "...") continue;
    if (checker_.runs(name)) {
      by_line_.try_emplace({comment.place.line, name}, comment);
    } else if (!checker_.knows(name) && may_warn()) {
      on_fault_({comment.place, lint::no_such_rule(name.substr(0, 100), checker_.rule_names())});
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
  for (const std::uint64_t first : {line - 1, line}) {
    const auto found = by_line_.find({first, rule});
    if (found != by_line_.end() && found->second.last_line >= line)
      is_silenced = found->second.is_used = true;
  }
  return is_silenced;
}

void suppressions::finish_before(std::uint64_t line) {
  std::erase_if(by_line_, [&](const auto& each) {
    const auto& [key, comment] = each;
    if (comment.last_line >= line) return false;
    if (!comment.is_used && on_fault_)
      on_fault_({comment.place, "this suppression of " + key.second + " silences nothing", true});
    return true;
  });
}

}  // namespace urlward::extraction
