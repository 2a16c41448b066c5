// The library's way to the private members of the public URL types.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <urlward/parser.hpp>
#include <urlward/url.hpp>

namespace urlward::detail {

struct access {
  static url_view view(std::string_view href, const layout& parts) {
    url_view view;
    view.href_ = href;
    view.layout_ = parts;
    return view;
  }

  /// Calls a private constructor, for a value that is known to be valid.
  template <class Value, class... Arguments>
  static Value make(Arguments&&... arguments) {
    return Value{std::forward<Arguments>(arguments)...};
  }

  static std::string_view& href(url_view& view) { return view.href_; }
  static std::string& href(url& owned) { return owned.href_; }

  template <class Url>
  static layout& layout_of(accessors<Url>& target) {
    return target.layout_;
  }
  template <class Url>
  static const layout& layout_of(const accessors<Url>& target) {
    return target.layout_;
  }

  static auto& buffers(parser& owner) { return owner.buffers_; }
  static auto& completed(parser& owner) { return owner.completed_; }
};

}  // namespace urlward::detail
