#include "list_entries.hpp"

#include <algorithm>

#include "json_record.hpp"
#include "padding.hpp"
#include "unicode.hpp"

namespace urlward::cli {
namespace {

bool may_be_padded(std::string_view text) {
  const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
  return !text.empty() && !(is_visible(text.front()) && is_visible(text.back()));
}

}  // namespace

problem record_fault(std::string_view text, std::string message) {
  return {"invalid-record", {0, static_cast<std::uint32_t>(text.size())}, std::move(message)};
}

void list_entries::read(std::string_view source, line_block lines,
                        const entry_handler& handle) const {
  entry item{source, 0, 0, {}};  // one for all lines, since clearing it costs more than they do
  while (!lines.text.empty()) {
    const line next = lines.take_line();
    item.line = next.number;
    item.indent = 0;
    item.refusal.reset();
    // Piece by piece: g++ would copy the view through memory, and wait for that.
    item.text = {next.text.data(), next.text.size()};
    if (next.cut) refuse_as_too_long(item);
    if (json_) {
      read_json(item, handle);
      continue;
    }
    if (may_be_padded(item.text)) {
      const trimmed_line trimmed = trim_padding(item.text);
      item.text = trimmed.text;
      item.indent = trimmed.indent;
    }
    item.filler = is_filler(item.text, next.cut);
    if (!item.filler && !item.refusal) item.refusal = find_line_fault(item.text, options_.checks);
    deliver(item, handle);
  }
}

void list_entries::read_json(entry item, const entry_handler& handle) const {
  const json_record record = item.refusal ? json_record{} : read_json_record(item.text);
  if (!record.fault.empty()) {
    item.refusal = record_fault(item.text, record.fault);
  } else if (!item.refusal) {
    item.text = record.url;
    item.base = record.base;
  }
  deliver(item, handle);
}

/// Only the start is kept, so that the refusal is brief.
void list_entries::refuse_as_too_long(entry& item) const {
  item.text = item.text.substr(
      0, character_start(item.text, std::min<std::size_t>(options_.limits.url, 200)));
  item.refusal = {name(errc::url_too_long),
                  {},
                  "the URL is longer than the limit of " + std::to_string(options_.limits.url) +
                      " bytes (--max-url-bytes)"};
}

void list_entries::deliver(entry& item, const entry_handler& handle) const {
  if (item.filler && !options_.with_filler) return;
  if (item.text.size() > options_.limits.url) refuse_as_too_long(item);
  handle(item);
}

}  // namespace urlward::cli
