// A query as its pairs, each exactly as it is written.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/url.hpp>

#include "text/ascii.hpp"

namespace urlward::pairs {

/// Decodes application/x-www-form-urlencoded text, but keeps bytes that are not UTF-8.
std::string decode(std::string_view written);

/// Returns the decoded name, which lies in `pair` unless it had to be decoded into `storage`.
inline std::string_view name_of(std::string_view pair, std::string& storage) {
  constexpr static text::byte_set stops{"=%+"};
  const std::size_t end = stops.find(pair);
  if (end == pair.size() || pair[end] == '=') return pair.substr(0, end);
  return storage = decode(pair.substr(0, pair.find('=')));
}
inline std::string name_of(std::string_view pair) {
  std::string storage;
  return std::string{name_of(pair, storage)};
}

bool matches_glob(std::string_view glob, std::string_view text);

/// Says whether a parameter of one URL serves only to track the visitor.
class tracking_test {
 public:
  explicit tracking_test(const url_view& target) : target_(target) {}

  bool operator()(std::string_view name);

 private:
  url_view target_;
  std::optional<bool> needs_recipient_;
};

}  // namespace urlward::pairs
