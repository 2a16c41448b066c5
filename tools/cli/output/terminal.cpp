#include "output/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "text/unicode.hpp"

namespace urlward::cli {

text_style text_style::of(int descriptor) {
  text_style result;
  result.is_terminal = isatty(descriptor) != 0;
  const std::string_view forced = environment("FORCE_COLOR");
  result.has_colour =
      environment("NO_COLOR").empty() && ((!forced.empty() && !is_listed(forced, " 0 false ")) ||
                                          (result.is_terminal && environment("TERM") != "dumb"));
  if (!result.is_terminal) return result;
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col != 0) {
    result.columns = std::clamp<std::size_t>(size.ws_col, 40, 200);
  }
  return result;
}

std::string text_style::paint(colour chosen, std::string_view text) const {
  constexpr auto codes = std::to_array<std::string_view>({"1", "2", "1;31", "1;33", "1;36"});
  if (!has_colour) return std::string{text};
  std::string painted = "\x1B[";
  painted.append(codes[static_cast<std::size_t>(chosen)]).append("m");
  return painted.append(text).append("\x1B[0m");
}

std::size_t columns_of(std::string_view text) {
  if (is_ascii(text)) return text.size();
  std::size_t columns = 0;
  for (const character c : characters{text}) {
    const int syllable_part = property_value(c.value, UCHAR_HANGUL_SYLLABLE_TYPE);
    if (in_category(c.value, U_GC_MN_MASK | U_GC_ME_MASK) || syllable_part == U_HST_VOWEL_JAMO ||
        syllable_part == U_HST_TRAILING_JAMO)
      continue;
    const int width = property_value(c.value, UCHAR_EAST_ASIAN_WIDTH);
    columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
  }
  return columns;
}

std::vector<std::string> wrap(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    std::size_t used = 0;
    for (const character c : characters{text}) {
      used += columns_of(c.bytes);
      if (used > columns && end > 0) break;
      end += c.bytes.size();
    }
    const std::size_t space = end == text.size() ? npos : text.rfind(' ', end);
    const bool at_space = space != npos && space > 0;
    lines.emplace_back(text.substr(0, at_space ? space : end));
    text.remove_prefix(at_space ? space + 1 : end);
  }
  return lines;
}

std::string shorten(std::string_view text, std::size_t columns) {
  constexpr std::string_view ellipsis = "...";
  if (text.size() <= columns) return std::string{text};
  // More of the end is kept, since that is where a host shows its owner.
  const std::size_t front = (columns - ellipsis.size()) / 3;
  const std::size_t back = columns - ellipsis.size() - front;
  return concat(text.substr(0, front), ellipsis, text.substr(text.size() - back));
}

std::string pad(std::string_view text, std::size_t columns) {
  return std::string{text}.append(columns - std::min(columns, columns_of(text)), ' ');
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return (std::to_string(count) + ' ').append(noun).append(count == 1 ? "" : "s");
}

}  // namespace urlward::cli
