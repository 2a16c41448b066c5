// What the targets for the readers share. They lint nothing, so that they run fast.
#pragma once

#include "extract/search/search.hpp"
#include "support.hpp"

namespace urlward::fuzz {

/// Reads the input as a file of each of these names. Its regions must lie in the file, in order,
/// and so must the URLs in them.
inline void check_reader(fields& input, std::initializer_list<std::string_view> names) {
  using namespace extraction;
  const std::string_view text = input.rest();
  for (const std::string_view name : names) {
    std::size_t regions_end = 0;
    std::size_t last_start = 0;
    const auto check_url = [&](const url_match& url) {
      const byte_span span = url.span();
      URLWARD_REQUIRE(!url.text.empty() && span.start >= last_start && span.start < span.end);
      last_start = span.start;
      URLWARD_REQUIRE(span.end <= text.size());
    };
    const region whole{std::make_shared<passage>(text), 0, text.size()};
    read_format(as_format(whole, kind_of(name)), [&](const region& each) {
      URLWARD_REQUIRE(each.start <= each.end && each.end <= each.from->text().size());
      if (each.start == each.end) return;
      URLWARD_REQUIRE(each.from->locate(each.start, false) >= regions_end);
      regions_end = each.from->locate(each.end - 1, false);
      URLWARD_REQUIRE(each.from->locate(each.end, true) <= text.size());
      find_urls(each, {512}, check_url);
    });
  }
}

}  // namespace urlward::fuzz
