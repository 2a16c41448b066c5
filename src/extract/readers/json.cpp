// JSON, and the notebooks and catalogues whose strings are like its own. No parser would give the
// offsets, or take a piece of a large file.
#include <map>

#include "extract/readers/readers.hpp"

namespace urlward::extraction {
namespace {

/// The texts of a notebook, each of which is one string or an array of its lines.
struct notebook {
  struct member {
    std::string key;
    /// This is the offset of the object that it is a member of.
    std::size_t owner;
    std::shared_ptr<passage> content;
  };

  explicit notebook(const region& file) : whole(file) {
    constexpr static byte_set marks{"\"{}"};
    const std::string_view json = whole.text_to_end();
    for (std::size_t at = whole.start; (at = marks.find(json, at)) < json.size(); ++at) {
      if (json[at] == '"') {
        const std::size_t start = at + 1;
        at = closing_quote(json, start);
        add_string(whole.part(start, at),
                   byte_at(json, c0_controls_and_space.skip(json, at + 1)) == ':');
        continue;
      }
      if (json[at] == '{') objects.push_back(at);
      if (json[at] == '}' && objects.size() > 1) objects.pop_back();
      key.clear();
    }
  }

  void add_string(const region& string, bool is_key) {
    if (is_key) {
      key = decode(string.text(), data_escapes);
      // Format 3 calls the source of a code cell its input.
      if (is_listed(key, " source input text/html text/latex text/markdown ")) {
        texts.push_back({key, objects.back(), std::make_shared<passage>(whole.from)});
      } else if (key != "cell_type") {
        key.clear();
      }
    } else if (key == "cell_type") {
      cell_types[objects.back()] = decode(string.text(), data_escapes);
    } else if (!key.empty()) {
      texts.back().content->copy(string.start, string.end, data_escapes);
    }
  }

  const file_kind& format_of(const member& text) {
    if (text.key.starts_with("text/")) return format_named(text.key.substr(5));
    const std::string& type = cell_types[text.owner];
    if (type == "raw") return format_named("log");
    return format_named(type == "code" ? "py" : "md");
  }

  const region& whole;
  std::vector<member> texts;
  /// A cell's type may follow its source.
  std::map<std::size_t, std::string> cell_types;
  std::vector<std::size_t> objects{npos};
  std::string key;
};

}  // namespace

// Only a string with a backslash needs decoding, and its quotes are found from there.
void read_json(const region& whole, const region_sink& take) {
  const std::string_view text = whole.text_to_end();
  region_writer writer{whole, take, read_quoted_links};
  for (std::size_t at = whole.start; (at = text.find('\\', at)) != npos;) {
    const std::size_t start =
        writer.done() + (text.substr(writer.done(), at - writer.done()).rfind('"') + 1);
    at = closing_quote(text, at);
    writer.add(as_value(whole.part(start, at), data_escapes), read_quoted_links);
  }
  writer.finish();
}

void read_notebook(const region& whole, const region_sink& take) {
  notebook read{whole};
  region_writer writer{whole, take, read_json};
  for (const notebook::member& each : read.texts)
    writer.add(as_format(whole.over(each.content), read.format_of(each)), read_format);
  writer.finish();
}

// Gettext's tools break a long string at any dot or slash.
void read_gettext(const region& whole, const region_sink& take) {
  const std::string_view text = whole.text_to_end();
  region_writer writer{whole, take, read_quoted_links};
  std::size_t line_end = 0;
  for (std::size_t at = whole.start; (at = text.find('"', at)) != npos; ++at) {
    const std::size_t start = at + 1;
    for (std::size_t join = 1; join != 0; join = string_join_size(text.substr(at))) {
      if (line_end < at + join) line_end = text.find_first_of("\r\n", at + join);
      at = closing_quote(text.substr(0, line_end), at + join);
    }
    const region content = whole.part(start, at);
    if (content.text().find_first_of("\\\"") != npos)
      writer.add(content.decoded({.strings = true, .joins = true}), read_quoted_links);
  }
  writer.finish();
}

}  // namespace urlward::extraction
