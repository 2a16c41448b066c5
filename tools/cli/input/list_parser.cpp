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

void deliver_value(const input_options& options, std::string_view value, entry& item,
                   const entry_handler& handle) {
  // Certificate logs list several names in one value. A URL must not be cut so, since a browser
  // would join it.
  for (std::size_t end = 0;
       options.reads_hosts && options.field && (end = value.find('\n')) != npos;
       value.remove_prefix(end + 1)) {
    item.text = value.substr(0, end);
    item.refusal.reset();
    if (end != 0) deliver(options, item, handle);
  }
  item.text = value;
  item.refusal.reset();
  if (options.field && options.checks.of_cell.controls && value.find('\n') != npos)
    item.refusal = record_fault(value, "the value has a line break, and so may be several");
  deliver(options, item, handle);
}

/// `item` holds the record's text.
void parse_json(const input_options& options, json_reader& reader, entry& item,
                const entry_handler& handle) {
  const std::string_view text = item.text;
  item.base.reset();
  item.has_next_in_row = false;
  item.filler = !item.refusal && trim_padding(text).empty();
  if (item.refusal || item.filler) {
    item.shape.kind = item.filler ? row_kind::other : row_kind::cut;
    deliver(options, item, handle);
    return;
  }
  const json_record& record = reader.read(text);
  item.shape.kind = record.is_object ? row_kind::data : row_kind::other;
  if (!record.fault.empty()) {
    item.text = text.substr(0, text.find('\n'));
    if (item.text.size() > options.limits.url)
      item.text =
          text.substr(0, character_start(text, std::min<std::size_t>(options.limits.url, 200)));
    item.refusal = record_fault(item.text, record.fault);
    deliver(options, item, handle);
    return;
  }
  item.base = record.base;
  // A whole document on one line is no row to print.
  if (text.size() > longest_json_line(options)) item.row = {};
  const bool has_lines = text.find('\n') != npos;
  std::size_t counted = 0;
  for (const auto& [url, offset] : record.urls) {
    if (has_lines)
      item.line += static_cast<std::uint64_t>(
          std::ranges::count(text.substr(counted, offset - counted), '\n'));
    counted = offset;
    item.has_next_in_row = !item.row.empty() && offset != record.urls.back().offset;
    deliver_value(options, url, item, handle);
  }
}

}  // namespace

void parse_list(const input_options& options, std::string_view source, line_block lines,
                const entry_handler& handle) {
  std::optional<json_reader> json;
  if (options.is_json()) json.emplace(options.field, options.added_column);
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
    if (json) {
      parse_json(options, *json, item, handle);
      continue;
    }
    trim_entry(item);
    item.filler = is_filler(item.text, next.cut);
    if (!item.filler && !item.refusal) item.refusal = find_line_fault(item.text, options.checks);
    deliver(options, item, handle);
  }
}

void parse_json_document(const input_options& options, entry whole, const entry_handler& handle) {
  json_reader reader{options.field, options.added_column};
  parse_json(options, reader, whole, handle);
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
