#include "output/diagnostic.hpp"

#include "output/excerpt.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

std::string_view flag_hint(errc code) {
  switch (code) {
    case errc::host_too_long: return " (see --max-idna-bytes)";
    case errc::rfc3986_missing_scheme: return " (see --default-scheme, --base and --reference)";
    case errc::missing_scheme:
    case errc::missing_scheme_non_relative_url: return " (see --default-scheme and --base)";
    case errc::rfc3986_zone_id: return " (see --zone-id)";
    case errc::timed_out: return " (see --max-time, --connect-timeout and --speed-time)";
    case errc::too_large: return " (see --max-filesize)";
    case errc::method_changed: return " (see --follow-as-get and --no-follow)";
    case errc::too_many_redirects: return " (see --max-redirs)";
    default: return "";
  }
}

}  // namespace

colour colour_of(severity level) {
  if (level == severity::error) return colour::red;
  return level == severity::warning ? colour::yellow : colour::cyan;
}

region region_of(const entry& item, byte_span span) {
  span = item.locate(span);
  const auto at = [&](std::size_t offset) {
    return position{item.line,
                    item.indent + count_characters(item.written().substr(0, offset)) + 1};
  };
  return {at(span.start), at(span.end)};
}

void append_headline(std::string& out, const text_style& style, std::string_view source,
                     position at, const finding& found) {
  out += style.paint(colour::bold, printable(source) + ':' + std::to_string(at.line) + ':' +
                                       std::to_string(at.column) + ':');
  out += ' ';
  out += style.paint(colour_of(found.severity), concat(name(found.severity), " ", found.rule, ":"));
  out.append(" ").append(found.message).append("\n");
}

void append_marked_url(std::string& out, const text_style& style, const entry& item,
                       const finding& found) {
  // What is left of a cut or malformed line may hold a password that cannot be recognised.
  if (item.refusal) return;
  constexpr std::string_view margin = "    ";
  const marked_excerpt excerpt =
      mark({item.text, style.secrets_in(item.text)}, found.span, style.columns - margin.size());
  out.append(margin).append(excerpt.text).append("\n");
  out.append(margin).append(style.paint(colour_of(found.severity), excerpt.marks)).append("\n");
}

std::string format_findings(const text_style& style, const entry& item,
                            const std::vector<finding>& findings, bool marked) {
  std::string lines;
  for (const finding& found : findings) {
    append_headline(lines, style, item.source, region_of(item, found.span).start, found);
    if (marked) append_marked_url(lines, style, item, found);
  }
  return lines;
}

void write_headlines(output& out, const entry& item, const std::vector<finding>& findings) {
  if (!findings.empty()) out.write_stderr(format_findings(out.stderr_style(), item, findings));
}

std::string format_warnings(std::string_view lines) {
  std::string text;
  for (const std::string_view line : split{lines, '\n'}) {
    if (!line.empty()) text += concat("urlward: warning: ", line, "\n");
  }
  return text;
}

void write_warnings(output& out, std::string_view lines) {
  if (lines.empty()) return;
  out.write_stderr(format_warnings(lines));
  // An error that is thrown later must not lose them.
  out.flush();
}

void append_row(std::string& out, const text_style& style, std::string_view label,
                std::optional<std::string_view> value) {
  constexpr std::size_t label_width = 13;
  if (value) out += concat("  ", style.paint(colour::faint, pad(label, label_width)), *value, "\n");
}

finding as_finding(const error& failure) {
  return {std::string{name(failure.code)}, failure.fatal ? severity::error : severity::warning,
          failure.span, concat(failure.message, flag_hint(failure.code))};
}

}  // namespace urlward::cli
