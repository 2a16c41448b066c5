#include <array>
#include <memory_resource>

#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/swar.hpp"
#include "url/stand_ins.hpp"
#include "url/whatwg/components.hpp"

namespace urlward::lint {
namespace {

/// Decodes the text in place.
void decode(std::pmr::string& text) {
  std::size_t size = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_escape = text::has_escape_at(text, at);
    text[size++] = is_escape ? text::escaped_byte(text, at) : text[at];
    if (is_escape) at += 2;
  }
  text.resize(size);
}

/// Returns ".." or "." if the segment hides one. Behind an escaped slash a single dot is harmless.
std::optional<std::string_view> find_dots(std::string_view segment) {
  constexpr static text::byte_set parameter_start{{";\0", 2}};
  // An ordinary URL must cost no allocation.
  std::array<std::byte, 1024> room;
  std::pmr::monotonic_buffer_resource memory{room.data(), room.size()};
  std::pmr::string reading{segment, &memory};
  for (int i = 0; i < most_decodings; ++i) decode(reading);
  replace_stand_ins(reading);
  for (const std::string_view piece : text::split{reading, '/'}) {
    const std::string_view name = piece.substr(0, parameter_start.find(piece));
    if (name == "..") return "..";
    if (name == "." && piece.size() == reading.size()) return ".";
  }
  return std::nullopt;
}

bool may_be_disguised(std::string_view written) {
  return text::find_marked(written, [](std::uint64_t word) {
           using text::mark_equal;
           return mark_equal(word, '%') | mark_equal(word, ';') | mark_equal(word, '\\') |
                  mark_equal(word, '\xEF');
         }) < written.size();
}

void check_hidden_traversal(const context& url, reporter& report) {
  const std::optional<url_view>& reading = url.url();
  const std::string_view path = url.written(url_part::path).value_or("");
  if (!may_be_disguised(path) || !reading || whatwg::has_opaque_path(*reading)) return;
  // Windows paths are written with backslashes.
  const bool is_local = reading->scheme() == "file" && path.find('%') == text::npos;
  for (const std::string_view segment : text::split{path, '/'}) {
    if (is_local || report.is_full()) return;
    if (const auto dots = may_be_disguised(segment) ? find_dots(segment) : std::nullopt) {
      report.add(segment, text::concat("some servers read this as the segment '", *dots,
                                       "', and reach another path", url.destination()));
    }
  }
}

}  // namespace

constinit const rule hidden_traversal{
    {.name = "hidden-traversal",
     .severity = severity::warning,
     .summary = "The path has a dot segment in disguise.",
     .explanation =
         "A filter sees a path inside the allowed folder, while the server decodes '%2e%2e', "
         "'..%2f' or '..;' and steps out of it. The rule sees through escapes up to three deep, "
         "backslashes and overlong UTF-8. A plain '..' hides nothing, and is left alone.",
     .bad_example = "https://example.com/public/..%2fadmin",
     .good_example = "https://example.com/public/a..b%2fc"},
    check_hidden_traversal,
    url_class::escaped};

}  // namespace urlward::lint
