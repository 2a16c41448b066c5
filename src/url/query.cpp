#include <urlward/query.hpp>

#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"
#include "url/pairs.hpp"

namespace urlward {
namespace {

std::string decode_form_text(std::string_view written) {
  return text::repair_utf8(pairs::decode(written));
}

}  // namespace

std::vector<query_parameter> parse_query(std::string_view query) {
  std::vector<query_parameter> parameters;
  for (std::string_view pair : text::split{query, '&'}) {
    if (pair.empty()) continue;
    const std::optional<std::string_view> value = text::cut_after(pair, '=');
    parameters.push_back({decode_form_text(pair), std::nullopt});
    if (value) parameters.back().value = decode_form_text(*value);
  }
  return parameters;
}

std::string percent_decode(std::string_view part) { return text::percent_decode(part); }

}  // namespace urlward
