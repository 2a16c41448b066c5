#include "fetch/head.hpp"

#include <algorithm>

#include "text/http.hpp"
#include "text/number.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"

std::optional<std::string_view> urlward::find_header(const response& head,
                                                     std::string_view name) noexcept {
  for (const header& each : head.headers) {
    if (std::ranges::equal(each.name, name, {}, text::to_lower, text::to_lower)) return each.value;
  }
  return std::nullopt;
}

namespace urlward::fetch {
namespace {

// Servers send raw bytes of any encoding, which are no text to the parser. Browsers escape them.
std::string with_escaped_tail(std::string_view location) {
  constexpr static text::byte_set authority_end{"/\\?#"};
  const std::size_t first = authority_end.find(location);
  const std::size_t slashes = text::byte_set{"/\\\t"}.skip(location, first);
  const bool has_authority = slashes - first >= 2 && (first == 0 || location[first - 1] == ':');
  const std::size_t tail = has_authority ? authority_end.find(location, slashes) : 0;
  return std::string{location.substr(0, tail)} +
         text::percent_encode(location.substr(tail), text::non_ascii);
}

}  // namespace

head_reader::progress head_reader::add(std::string_view line, response& into) {
  size_ += line.size();
  if (size_ > largest_head) return progress::too_large;
  if (complete_) return progress::more;
  const bool is_folded = !line.empty() && text::blanks.contains(line.front());
  line = text::trim(line, text::blanks.with("\r\n"));
  if (!in_head_) {
    in_head_ = true;
    into.status_line = line;
    into.headers.clear();
    const std::string_view code = line.substr(text::blanks.skip(line, text::blanks.find(line)), 3);
    into.status = static_cast<int>(text::parse_decimal(code).value_or(0));
  } else if (is_folded) {
    if (!into.headers.empty() && !line.empty()) {
      std::string& value = into.headers.back().value;
      value.append(value.empty() ? "" : " ") += line;
      count_codings(into.headers.back().name, line);
    }
  } else if (line.empty()) {
    in_head_ = false;
    complete_ = into.status / 100 != 1 || into.status == 101;
  } else if (const std::optional<std::string_view> value = text::cut_after(line, ':')) {
    into.headers.push_back({std::string{line}, std::string{text::trim(*value, text::blanks)}});
    count_codings(line, *value);
  }
  return complete_ ? progress::complete : progress::more;
}

void head_reader::count_codings(std::string_view name, std::string_view value) {
  const bool is_transfer = text::equals_ignoring_case(name, "transfer-encoding");
  if (!is_transfer && !text::equals_ignoring_case(name, "content-encoding")) return;
  for (const std::string_view item : text::split{value, ','}) {
    const std::string coding = text::lowered(text::trim(item, text::blanks));
    // "identity" is an obsolete way to say that there is none.
    if (coding.empty() || coding == "identity") continue;
    if (!is_transfer) {
      ++content_codings_;
    } else if (coding == "chunked") {
      ++chunkings_;
    } else {
      has_other_coding_ = true;
    }
  }
}

result<std::optional<std::string>> find_location(const response& head) {
  const bool redirects =
      (head.status >= 301 && head.status <= 303) || head.status == 307 || head.status == 308;
  const std::string_view location = find_header(head, "location").value_or("");
  if (!redirects) return std::optional<std::string>{};
  for (const header& each : head.headers) {
    if (text::equals_ignoring_case(each.name, "location") && each.value != location)
      return error{errc::transfer_failed, {}, "the redirect has two different Locations"};
  }
  return location.empty() ? std::nullopt : std::optional{with_escaped_tail(location)};
}

}  // namespace urlward::fetch
