#include "extract/sites/notebook.hpp"

namespace urlward::extraction {
namespace {

std::size_t closing_quote(std::string_view json, std::size_t at) {
  while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2U : 1U;
  return std::min(at, json.size());
}

void copy_source(std::string_view json, text_range source, std::string& text) {
  for (std::size_t at = source.start; at < source.end; ++at) {
    if (json[at] != '\\' || at + 1 == source.end) {
      text[at] = json[at];
    } else if (json[++at] != 'n') {
      text[at - 1] = json[at] == '"' ? ' ' : '\\';
      text[at] = json[at];
    }
  }
}

}  // namespace

notebook::notebook(std::string_view json) : text(json.size(), '\n') {
  std::string_view key;
  bool is_code = false;
  for (std::size_t open = json.find('"'); open != npos;) {
    const text_range string{open + 1, closing_quote(json, open + 1)};
    const std::string_view content = json.substr(string.start, string.end - string.start);
    // Format 3 calls the source of a code cell its input.
    const auto is_source = [&] { return key == "source" || key == "input"; };
    if (byte_at(json, skip_while(json, string.end + 1, is_space<char>)) == ':') {
      key = content;
      if (is_source()) cells.push_back({{string.end, string.end}, is_code});
    } else if (key == "cell_type") {
      is_code = content == "code";
    } else if (is_source()) {
      copy_source(json, string, text);
      cells.back().source.end = string.end;
    }
    open = json.find('"', string.end + 1);
  }
}

}  // namespace urlward::extraction
