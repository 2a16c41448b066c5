#include "domain/hsts/hsts.hpp"

#include <map>
#include <string>

#include "text/http.hpp"
#include "text/number.hpp"

namespace urlward::domain {
namespace {

/// Each function consumes from the front of the text, and skips leading blanks.
class field_reader {
 public:
  explicit field_reader(std::string_view text) : rest_(text) {}

  bool at_end() {
    rest_.remove_prefix(text::blanks.skip(rest_));
    return rest_.empty();
  }

  bool take(char expected) {
    if (at_end() || rest_.front() != expected) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view take_token() {
    if (at_end()) return {};
    const std::string_view token = rest_.substr(0, text::token_bytes.skip(rest_));
    rest_.remove_prefix(token.size());
    return token;
  }

  std::optional<std::string> take_value() {
    if (!take('"')) {
      const std::string_view token = take_token();
      return token.empty() ? std::nullopt : std::optional{std::string{token}};
    }
    std::string value;
    for (std::size_t at = 0; at < rest_.size(); ++at) {
      if (rest_[at] == '"') {
        rest_.remove_prefix(at + 1);
        return value;
      }
      if (rest_[at] == '\\' && at + 1 < rest_.size()) ++at;
      value += rest_[at];
    }
    return std::nullopt;
  }

 private:
  std::string_view rest_;
};

}  // namespace

std::optional<hsts_header> parse_hsts_header(std::string_view value) {
  if (!text::field_bytes.covers(value)) return std::nullopt;
  std::map<std::string, std::optional<std::string>> directives;
  field_reader field{value};
  for (bool more = true; more; more = field.take(';')) {
    const std::string_view name = field.take_token();
    if (name.empty()) continue;
    const auto [directive, is_new] = directives.try_emplace(text::lowered(name));
    if (!is_new) return std::nullopt;
    if (!field.take('=')) continue;
    directive->second = field.take_value();
    if (!directive->second) return std::nullopt;
  }
  const std::optional<std::uint64_t> age = text::parse_decimal(directives["max-age"].value_or(""));
  const auto subdomains = directives.find("includesubdomains");
  const bool included = subdomains != directives.end();
  if (!field.at_end() || !age || (included && subdomains->second)) return std::nullopt;
  return hsts_header{*age, included};
}

}  // namespace urlward::domain
