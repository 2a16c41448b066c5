#include "url/wrappers/encodings.hpp"

#include "text/base64.hpp"
#include "text/percent.hpp"

namespace urlward::wrappers {
namespace {

using namespace text;

/// Returns `npos` for a byte that is in neither alphabet.
using text::base64_value;
using text::from_base64;

/// Some mail programs merge the two slashes after a scheme, where they stand in a path.
std::string with_both_slashes(std::string target) {
  const std::size_t colon = target.find(':');
  if (colon <= 5 && byte_at(target, colon + 1) == '/' && byte_at(target, colon + 2) != '/')
    target.insert(colon + 1, 1, '/');
  return target;
}

std::string from_proofpoint_v2(std::string written) {
  std::ranges::replace(written, '-', '%');
  std::ranges::replace(written, '_', '/');
  return text::percent_decode(written);
}

constexpr std::string_view v3_end = "__;";

/// "*" stands for one byte, and "**X" for two more than the digit X is worth. They count bytes of
/// UTF-8, and not characters.
std::string from_proofpoint_v3(std::string_view written, std::size_t end) {
  const std::string bytes = end == npos ? "" : from_base64(written.substr(end + v3_end.size()));
  std::string_view unused = bytes;
  std::string target;
  for (std::string_view rest = written.substr(0, end); !rest.empty();) {
    const bool is_run = rest.starts_with("**") && base64_value(byte_at(rest, 2)) != npos;
    const std::size_t count = is_run ? 2 + base64_value(rest[2]) : 1;
    if (rest.front() == '*' && count <= unused.size()) {
      target += unused.substr(0, count);
      unused.remove_prefix(count);
      rest.remove_prefix(is_run ? 3 : 1);
    } else {
      target += rest.front();
      rest.remove_prefix(1);
    }
  }
  return with_both_slashes(std::move(target));
}

std::vector<std::string> read_proofpoint_v3(std::string_view written) {
  if (!written.starts_with("__")) return {};
  written.remove_prefix(2);
  const std::size_t first = written.find(v3_end);
  const std::size_t last = written.rfind(v3_end);
  std::vector readings{from_proofpoint_v3(written, last)};
  // An earlier end is expected only in a link that was wrapped twice.
  if (first != last && written.find("/v3/__") > first)
    readings.push_back(from_proofpoint_v3(written, first));
  return readings;
}

std::vector<std::string> read_check_point(std::string_view written) {
  if (!written.starts_with("___")) written.remove_prefix(written.find('/') + 1);
  if (!written.starts_with("___")) return {};
  written.remove_prefix(3);
  return {with_both_slashes(std::string{written.substr(0, written.rfind("___."))})};
}

std::string from_amp(std::string_view written) {
  return written.starts_with("s/") ? concat("https://", written.substr(2))
                                   : concat("http://", written);
}

/// The query is the target's own, and is not encoded again.
std::string from_amp_viewer(std::string_view written) {
  const std::size_t query = std::min(written.find('?'), written.size());
  std::string target = from_amp(text::percent_decode(written.substr(0, query)));
  if (target.find('?') == npos) target += written.substr(query);
  return target;
}

}  // namespace

std::vector<std::string> decode(encoding kind, std::string_view written) {
  switch (kind) {
    case encoding::percent:
    case encoding::site: break;
    case encoding::base64: return {from_base64(text::percent_decode(written))};
    case encoding::bing: return {written.starts_with("a1") ? from_base64(written.substr(2)) : ""};
    case encoding::proofpoint_v2: return {from_proofpoint_v2(std::string{written})};
    case encoding::proofpoint_v3: return read_proofpoint_v3(written);
    case encoding::check_point: return read_check_point(written);
    case encoding::amp_cache: return {from_amp(written)};
    case encoding::amp_viewer: return {from_amp_viewer(written)};
  }
  return {text::percent_decode(written)};
}

}  // namespace urlward::wrappers
