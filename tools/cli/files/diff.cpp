#include "files/diff.hpp"

#include "text/unicode.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t context = 3;

/// Each line keeps its LF.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

void append_line(std::string& out, const text_style& style, char sign, std::string_view line) {
  if (style.is_terminal) {
    const std::string shown = sign + masked(line.substr(0, line.find_last_not_of("\r\n") + 1));
    out +=
        (sign == ' ' ? shown : style.paint(sign == '-' ? colour::red : colour::cyan, shown)) + '\n';
    return;
  }
  (out += sign) += line;
  if (!line.ends_with('\n')) out += "\n\\ No newline at end of file\n";
}

/// Writes a name as git and patch read it. One that is not plain text gets quotes and octal
/// escapes.
std::string patch_name(std::string_view path) {
  std::string escaped;
  for (const character c : characters{path}) {
    if (c.valid && !is_control_or_format(c.value) && c.value != '"' && c.value != '\\') {
      escaped += c.bytes;
      continue;
    }
    for (const char byte : c.bytes) {
      escaped += '\\';
      for (const unsigned shift : {6U, 3U, 0U})
        escaped +=
            "01234567"[static_cast<unsigned>(static_cast<unsigned char>(byte)) >> shift & 7U];
    }
  }
  if (escaped != path || path.starts_with(' ') || path.ends_with(' ')) return '"' + escaped + '"';
  // The tab tells patch where a name with spaces ends.
  return path.find(' ') == npos ? escaped : escaped + '\t';
}

void append_hunk_head(std::string& out, std::size_t first, std::size_t old, std::size_t fresh) {
  const std::string start = std::to_string(first + 1) + ',';
  out.append("@@ -").append(start).append(std::to_string(old));
  out.append(" +").append(start).append(std::to_string(fresh)).append(" @@\n");
}

}  // namespace

void append_diff(std::string& out, const text_style& style, std::string_view path,
                 std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old = lines_of(before);
  const std::vector<std::string_view> fresh = lines_of(after);
  const std::string name = (style.is_terminal ? printable(path) : patch_name(path)) + '\n';
  out.append("--- ").append(name).append("+++ ").append(name);
  // In UTF-16 other characters hold the byte of a line feed too, so a fix may change their number.
  if (old.size() != fresh.size()) {
    append_hunk_head(out, 0, old.size(), fresh.size());
    for (const std::string_view line : old) append_line(out, style, '-', line);
    for (const std::string_view line : fresh) append_line(out, style, '+', line);
    return;
  }
  for (std::size_t at = 0; at < old.size(); ++at) {
    if (old[at] == fresh[at]) continue;
    const std::size_t first = at - std::min(at, context);
    for (std::size_t next = at; next < old.size() && next <= at + 2 * context; ++next) {
      if (old[next] != fresh[next]) at = next;
    }
    const std::size_t end = std::min(at + context + 1, old.size());
    append_hunk_head(out, first, end - first, end - first);
    for (std::size_t i = first; i < end; ++i) {
      if (old[i] != fresh[i]) append_line(out, style, '-', old[i]);
      append_line(out, style, old[i] == fresh[i] ? ' ' : '+', fresh[i]);
    }
  }
}

}  // namespace urlward::cli
