#include "lint/rule.hpp"
#include "text/percent.hpp"

namespace urlward::lint {
namespace {

void check_encoded_control(const context& url, reporter& report) {
  const std::optional<url_view>& reading = url.url();
  const std::string_view path = url.written(url_part::path).value_or("");
  std::size_t at = text::find_escape(path);
  // Under these schemes the path is content, where escaped line ends are normal.
  if (at == text::npos || !reading || reading->scheme() == "data" ||
      reading->scheme() == "javascript")
    return;
  const auto is_control = [&](std::size_t index) {
    constexpr static text::byte_set controls{{"\0\r\n", 3}};
    return text::has_escape_at(path, index) && controls.contains(text::escaped_byte(path, index));
  };
  for (; at != text::npos && !report.is_full(); at = text::find_escape(path, at + 3)) {
    if (!is_control(at)) continue;
    const std::size_t start = at;
    while (is_control(at + 3)) at += 3;
    report.add(path.substr(start, at + 3 - start),
               text::concat(
                   text::escaped_byte(path, start) == '\0'
                       ? "this is a NUL, at which a server may cut the path short"
                       : "this is a line break, with which a path can forge a header or a command",
                   url.destination()));
  }
}

}  // namespace

constinit const rule encoded_control{
    {.name = "encoded-control",
     .severity = severity::warning,
     .summary = "The path holds %00, %0d or %0a.",
     .explanation = "A server or a client that decodes the path and passes it on may end it at the "
                    "NUL, or start a new header, command or log line at the line break. In a query "
                    "these escapes are ordinary, and are left alone.",
     .bad_example = "https://example.com/a%0d%0aSet-Cookie:x",
     .good_example = "https://example.com/?text=a%0d%0ab"},
    check_encoded_control,
    url_class::escaped};

}  // namespace urlward::lint
