// A query as its pairs, each exactly as it is written.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/url.hpp>

namespace urlward::pairs {

/// Decodes application/x-www-form-urlencoded text, but keeps bytes that are not UTF-8.
std::string decode(std::string_view written);
std::string name_of(std::string_view pair);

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

/// Drops the pairs whose name is `unwanted`, and returns nothing if none is left.
std::optional<std::string> without(std::optional<std::string_view> query,
                                   const std::function<bool(std::string_view)>& unwanted);

std::optional<std::string> sorted(std::optional<std::string_view> query);

}  // namespace urlward::pairs
