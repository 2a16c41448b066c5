#include "diagnostic.hpp"

#include <urlward/display.hpp>

#include "columns.hpp"
#include "excerpt.hpp"
#include "unicode.hpp"

namespace urlward::cli {
namespace {

std::string_view flag_hint(errc code) {
  switch (code) {
    case errc::host_too_long: return " (see --max-idna-bytes)";
    case errc::rfc3986_missing_scheme: return " (see --default-scheme, --base and --reference)";
    case errc::missing_scheme:
    case errc::missing_scheme_non_relative_url: return " (see --default-scheme and --base)";
    case errc::rfc3986_zone_id: return " (see --zone-id)";
    default: return "";
  }
}

}  // namespace

ink ink_of(severity level) {
  if (level == severity::error) return ink::red;
  return level == severity::warning ? ink::yellow : ink::cyan;
}

region region_of(const entry& item, byte_span span) {
  span = item.locate(span);
  const auto at = [&](std::size_t offset) {
    return position{item.line,
                    item.indent + count_characters(item.written().substr(0, offset)) + 1};
  };
  return {at(span.start), at(span.end)};
}

void append_headline(std::string& out, const look& style, const entry& item, const finding& found) {
  append_headline(out, style, item.source, region_of(item, found.span).start, found);
}

void append_headline(std::string& out, const look& style, std::string_view source, position at,
                     const finding& found) {
  out += style.paint(ink::bold, printable(source) + ':' + std::to_string(at.line) + ':' +
                                    std::to_string(at.column) + ':');
  out += ' ';
  out += style.paint(ink_of(found.severity),
                     std::string{name(found.severity)}.append(" ").append(found.rule) + ':');
  out.append(" ").append(found.message).append("\n");
}

void append_marked_url(std::string& out, const look& style, const entry& item,
                       const finding& found) {
  // What is left of a cut or malformed line may hold a password that cannot be recognised.
  if (item.refusal) return;
  constexpr std::string_view margin = "    ";
  const marked_excerpt excerpt = mark(item.text, found.span, style.columns - margin.size());
  out.append(margin).append(excerpt.text).append("\n");
  out.append(margin).append(style.paint(ink_of(found.severity), excerpt.marks)).append("\n");
}

void append_findings(std::string& out, const look& style, const entry& item,
                     const std::vector<finding>& findings, bool marked) {
  for (const finding& found : findings) {
    append_headline(out, style, item, found);
    if (marked) append_marked_url(out, style, item, found);
  }
}

void append_row(std::string& out, const look& style, std::string_view label,
                std::optional<std::string_view> value) {
  constexpr std::size_t label_width = 13;
  if (value)
    out.append("  ").append(style.paint(ink::faint, pad(label, label_width))).append(*value) +=
        '\n';
}

std::vector<finding> as_findings(const std::vector<problem>& problems) {
  std::vector<finding> findings;
  findings.reserve(problems.size());
  for (const problem& each : problems) {
    findings.push_back({std::string{each.code}, each.fatal ? severity::error : severity::warning,
                        each.span, each.message});
  }
  return findings;
}

problem as_problem(const error& failure) {
  return {name(failure.code), failure.span, failure.message + std::string{flag_hint(failure.code)},
          failure.fatal};
}

}  // namespace urlward::cli
