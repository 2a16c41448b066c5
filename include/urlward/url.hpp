#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/result.hpp>

namespace urlward {

/// Chooses the WHATWG URL Standard, as in browsers, or strict RFC 3986.
enum class standard : std::uint8_t { whatwg, rfc3986 };

/// Classifies a host. `domain` and `opaque` belong to the URL Standard, and `reg_name` and
/// `ipvfuture` to RFC 3986.
enum class host_kind : std::uint8_t { domain, ipv4, ipv6, opaque, empty, reg_name, ipvfuture };

/// Names a part of a URL.
enum class url_part : std::uint8_t {
  scheme,
  username,
  password,
  host,
  port,
  path,
  query,
  fragment
};

/// These return the enumerator's own name. The text is static.
[[nodiscard]] URLWARD_API std::string_view name(host_kind kind) noexcept;
[[nodiscard]] URLWARD_API std::string_view name(url_part part) noexcept;

class url;
class url_view;

namespace detail {

/// Where the parts lie in a serialised URL. An absent part takes no room, delimiter included.
///
///     https://jo:pw@example.com:8080/a/b?q=1#top
///          |    |   |          |    |   |   |
///          |    |   host_start |    |   |   query_end
///          |    username_end   |    |   path_end
///          scheme_end   host_end    path_start
struct layout {
  std::uint32_t scheme_end = 0;
  std::uint32_t username_end = 0;
  std::uint32_t host_start = 0;  // 0 without an authority
  std::uint32_t host_end = 0;
  std::uint32_t path_start = 0;
  std::uint32_t path_end = 0;
  std::uint32_t query_end = 0;
  urlward::host_kind host_kind = urlward::host_kind::empty;
  urlward::standard standard = urlward::standard::whatwg;
  std::uint16_t padding = 0;  // so that a copy is two whole moves, not two that overlap

  friend bool operator==(const layout&, const layout&) = default;
};

struct access;

URLWARD_API std::optional<std::string> origin(std::string_view href, const layout& parts);

/// These are the accessors of `url_view` and `url`. Each returns the part as it stands in `href()`,
/// without its delimiters, or nothing if it is absent. Only `origin` allocates. The others return
/// views, which are valid as long as `href()`: for a `url`, until it is changed, moved or
/// destroyed.
template <class Url>
class accessors {
 public:
  using part = std::optional<std::string_view>;

  /// Returns the standard under which the URL was parsed.
  [[nodiscard]] urlward::standard standard() const noexcept { return layout_.standard; }

  /// Returns the scheme, which is absent only in an RFC 3986 relative reference.
  [[nodiscard]] part scheme() const noexcept {
    return slice_if(layout_.scheme_end != 0, 0, layout_.scheme_end);
  }
  /// Returns the user name, which is absent without user information.
  [[nodiscard]] part username() const noexcept {
    const std::uint32_t start = layout_.scheme_end == 0 ? 2 : layout_.scheme_end + 3;
    return slice_if(layout_.host_start > start, start, layout_.username_end);
  }
  /// Returns the password.
  [[nodiscard]] part password() const noexcept {
    return slice_if(layout_.username_end + 1 < layout_.host_start, layout_.username_end + 1,
                    layout_.host_start - 1);
  }
  /// Returns the host. An IPv6 address keeps its brackets.
  [[nodiscard]] part host() const noexcept {
    return slice_if(layout_.host_start != 0, layout_.host_start, layout_.host_end);
  }
  /// Returns the kind of the host, or nothing without a host.
  [[nodiscard]] std::optional<urlward::host_kind> host_kind() const noexcept {
    if (layout_.host_start == 0) return std::nullopt;
    return layout_.host_kind;
  }
  /// Returns the port as text, because RFC 3986 admits an empty port and one of any size.
  [[nodiscard]] part port() const noexcept {
    return slice_if(layout_.host_start != 0 && layout_.host_end < layout_.path_start,
                    layout_.host_end + 1, layout_.path_start);
  }
  /// Returns the path, which may be empty but is never absent.
  [[nodiscard]] std::string_view path() const noexcept {
    return slice_if(true, layout_.path_start, layout_.path_end).value_or("");
  }
  /// Returns the query, which is empty after a lone "?".
  [[nodiscard]] part query() const noexcept {
    return slice_if(layout_.path_end < layout_.query_end, layout_.path_end + 1, layout_.query_end);
  }
  /// Returns the fragment, which is empty after a lone "#".
  [[nodiscard]] part fragment() const noexcept {
    return slice_if(layout_.query_end < text().size(), layout_.query_end + 1, text().size());
  }

  /// Returns the part of that name.
  [[nodiscard]] part get(url_part which) const noexcept {
    switch (which) {
      case url_part::scheme: return scheme();
      case url_part::username: return username();
      case url_part::password: return password();
      case url_part::host: return host();
      case url_part::port: return port();
      case url_part::path: return path();
      case url_part::query: return query();
      case url_part::fragment: return fragment();
    }
    return std::nullopt;
  }

  /// Returns the URL Standard's origin, such as "https://example.com:8443". It is absent under RFC
  /// 3986, and when it is opaque and so the same as no other.
  [[nodiscard]] std::optional<std::string> origin() const {
    return detail::origin(text(), layout_);
  }

 private:
  friend class urlward::url;
  friend class urlward::url_view;
  friend access;

  accessors() = default;

  [[nodiscard]] std::string_view text() const noexcept {
    return static_cast<const Url&>(*this).href();
  }
  [[nodiscard]] part slice_if(bool present, std::size_t start, std::size_t end) const noexcept {
    // A URL that was moved from has no text, and so no parts.
    if (!present || end > text().size()) return std::nullopt;
    return std::string_view{text().data() + start, end - start};
  }

  layout layout_;
};

}  // namespace detail

/// Refers to a parsed URL whose text it borrows. See `parser::parse` for how long it is valid.
class url_view : public detail::accessors<url_view> {
 public:
  /// Only the library can call this, since no other code can name the argument.
  explicit url_view(const detail::access& /*key*/) noexcept {}

  /// Returns the whole URL, serialised.
  [[nodiscard]] std::string_view href() const noexcept { return href_; }

 private:
  friend detail::access;
  friend class url;

  url_view() = default;

  std::string_view href_;
};

/// Holds a parsed URL and owns its text.
class URLWARD_API url : public detail::accessors<url> {
 public:
  /// Copies the URL that the view refers to.
  explicit url(const url_view& view) : href_(view.href()) { layout_ = view.layout_; }
  /// Only the library can call this, since no other code can name the argument.
  explicit url(const detail::access& /*key*/) noexcept {}

  /// Returns the whole URL, serialised.
  [[nodiscard]] std::string_view href() const noexcept { return href_; }

  /// Returns a view, which is valid until this URL is changed, moved or destroyed.
  operator url_view() const& noexcept {
    url_view view;
    view.href_ = href_;
    view.layout_ = layout_;
    return view;
  }
  operator url_view() const&& = delete;

  /// These are the setters of the URL Standard's API, quirks included: `set_port("8080/x")` sets
  /// 8080. Where a browser would silently do nothing, they return the reason, with a span in
  /// `value`, and leave the URL alone. The standard has one exception: `set_host` keeps a good host
  /// even when it reports the port after it. All refuse a URL that was parsed under RFC 3986.
  result<void> set_href(std::string_view value);
  result<void> set_protocol(std::string_view value);
  result<void> set_username(std::string_view value);
  result<void> set_password(std::string_view value);
  result<void> set_host(std::string_view value);
  result<void> set_hostname(std::string_view value);
  result<void> set_port(std::string_view value);
  result<void> set_pathname(std::string_view value);
  result<void> set_search(std::string_view value);
  result<void> set_hash(std::string_view value);

 private:
  friend detail::access;

  std::string href_;
};

}  // namespace urlward
