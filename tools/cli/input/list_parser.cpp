#include "input/list_parser.hpp"

#include "input/json_lines.hpp"
#include "output/diagnostic.hpp"

namespace urlward::cli {
namespace {

void trim_entry(entry& item) {
  const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
  const std::string_view whole = item.text;
  if (whole.empty() || (is_visible(whole.front()) && is_visible(whole.back()))) return;
  item.text = trim_padding(whole);
  item.indent = count_characters({whole.data(), item.text.data()});
}

/// Only the start is kept, so that the refusal is brief.
void refuse_as_too_long(entry& item, std::size_t limit) {
  item.text = item.text.substr(0, character_start(item.text, std::min<std::size_t>(limit, 200)));
  item.refusal = as_finding({errc::url_too_long,
                             {},
                             "the URL is longer than the limit of " + std::to_string(limit) +
                                 " bytes (--max-url-bytes)"});
}

void parse_json_line(const input_options& options, entry item, const entry_handler& handle) {
  if (!item.refusal && trim_padding(item.text).empty()) {
    item.filler = true;
    item.shape.kind = row_kind::other;
    deliver(options, item, handle);
    return;
  }
  const json_record record =
      item.refusal
          ? json_record{}
          : read_json_record(item.text, options.field.value_or("url"), options.added_column);
  if (!record.is_object) item.shape.kind = item.refusal ? row_kind::cut : row_kind::other;
  if (!record.fault.empty()) {
    item.refusal = record_fault(item.text, record.fault);
  } else if (!item.refusal) {
    item.text = record.url;
    item.base = record.base;
  }
  deliver(options, item, handle);
}

}  // namespace

void parse_list(const input_options& options, std::string_view source, line_block lines,
                const entry_handler& handle) {
  const bool is_json = options.is_json();
  entry item{source, 0, 0, {}};  // One serves all lines, since clearing it costs more than they do.
  while (!lines.text.empty()) {
    const line next = lines.take_line();
    item.line = next.number;
    item.indent = 0;
    item.refusal.reset();
    // g++ would copy the whole view through memory, and wait for that.
    item.text = {next.text.data(), next.text.size()};
    if (options.with_rows) item.row = next.with_returns();
    if (next.cut) refuse_as_too_long(item, options.limits.url);
    if (is_json) {
      parse_json_line(options, item, handle);
      continue;
    }
    trim_entry(item);
    item.filler = is_filler(item.text, next.cut);
    if (!item.filler && !item.refusal) item.refusal = find_line_fault(item.text, options.checks);
    deliver(options, item, handle);
  }
}

void deliver(const input_options& options, entry& item, const entry_handler& handle) {
  if (item.filler && !options.with_filler) return;
  if (item.text.size() > options.limits.url) refuse_as_too_long(item, options.limits.url);
  if (options.added_column && item.shape.kind == row_kind::cut && item.refusal)
    item.refusal->message = "the row is longer than the limit (--max-url-bytes), and is left out";
  handle(item);
}

finding record_fault(std::string_view text, std::string message) {
  return {"invalid-record",
          severity::error,
          {0, static_cast<std::uint32_t>(text.size())},
          std::move(message)};
}

}  // namespace urlward::cli
