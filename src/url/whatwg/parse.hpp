// The general parser for the URL Standard: https://url.spec.whatwg.org/#concept-basic-url-parser
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/parser.hpp>

namespace urlward::whatwg {

/// Where the parts stood in the input, as far as that is known even after a fatal error. Those
/// that came from a base are absent.
class source_map {
 public:
  std::optional<byte_span>& operator[](url_part part) {
    return spans_[static_cast<std::size_t>(part)];
  }
  std::optional<byte_span> operator[](url_part part) const {
    return spans_[static_cast<std::size_t>(part)];
  }

 private:
  std::array<std::optional<byte_span>, static_cast<std::size_t>(url_part::fragment) + 1> spans_;
};

/// What the layers above may ask for, beyond the standard.
struct extras {
  /// Read the input as if "https:" and any missing slashes came before it.
  bool assume_https = false;
  source_map* sources = nullptr;
};

/// Puts the serialisation in place of `out`'s text, which holds neither the input nor the base.
/// Only without an error does `layout` mean anything. The caller has checked the input's length and
/// the base's standard.
std::optional<error> parse(std::string_view input, const parse_options& options, std::string& out,
                           detail::layout& layout, const extras& extras = {});

}  // namespace urlward::whatwg
