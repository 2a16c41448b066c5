#include "extract/search/defanged.hpp"

namespace urlward::extraction {
namespace {

/// Returns the size of "://" in any of its forms at the start, or 0.
std::size_t separator_size(std::string_view rest) {
  for (const std::string_view form :
       {"://", "[://]", "[:]//", ":\\/\\/", "[:\\/\\/]", "[:]\\/\\/"}) {
    if (rest.starts_with(form)) return form.size();
  }
  return 0;
}

}  // namespace

std::optional<std::size_t> find_defanged_start(const search& in, std::size_t colon) {
  // This shortcut settles most URLs.
  if (in.before(colon, 4) == "ttps" || in.before(colon, 3) == "ttp") return std::nullopt;
  const bool in_brackets = byte_at(in.text, colon - 1) == '[';
  const std::size_t end = colon - (in_brackets ? 1 : 0);
  if (end <= in.done || separator_size(in.text.substr(end)) == 0) return std::nullopt;
  if (const defang_mark* scheme = find_scheme_mark_at_end(in.text.substr(in.done, end - in.done)))
    return end - scheme->written.size();
  const std::string_view word = in.word_before(end, is_scheme_byte<char>);
  if (!in_brackets || word.size() < 2 || !is_letter(word.front())) return std::nullopt;
  return end - word.size();
}

std::optional<defanged_opening> read_defanged_opening(std::string_view rest) {
  const defang_mark* const mark = find_scheme_mark(rest);
  const std::string_view scheme =
      mark != nullptr
          ? mark->meant
          : rest.substr(0, skip_while(rest.substr(0, longest_scheme), 0, is_scheme_byte<char>));
  const std::size_t end = mark != nullptr ? mark->written.size() : scheme.size();
  const std::size_t size = separator_size(rest.substr(end));
  if (size == 0 || (mark == nullptr && rest[end] == ':')) return std::nullopt;
  return defanged_opening{end + size, concat(scheme, "://")};
}

const defang_mark* read_mark_in_authority(std::string_view rest) {
  const defang_mark* const mark = find_mark(rest, false);
  if (mark == nullptr || mark->meant.ends_with('/')) return nullptr;
  const char next = byte_at(rest, mark->written.size());
  return is_alphanumeric(next) || non_ascii.contains(next) ? mark : nullptr;
}

// An attacker must not be able to hide a live URL by adding a mark to it.
bool host_marks::make_inert(std::string_view head, bool is_argument) const {
  // A shell or a browser may end the host at a space or at other punctuation, before the mark.
  constexpr static byte_set plain = (alphanumerics | non_ascii).with(".-_:@%/");
  if (last == nullptr || any_has_space || !plain.covers(head)) return false;
  // No host may hold a square bracket.
  if (last->written.starts_with('[')) return true;
  // curl expands braces.
  if (last->written.starts_with('{') && is_argument) return false;
  // A subdomain may hold the other brackets, but a name that somebody registers cannot.
  return std::ranges::count(head.substr(offset + 1), '.') < 2;
}

}  // namespace urlward::extraction
