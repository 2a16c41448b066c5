#include "url/rfc3986/parse.hpp"

#include <urlward/display.hpp>

#include "ip/ipv4.hpp"
#include "ip/ipv6.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"
#include "url/input.hpp"
#include "url/rfc3986/grammar.hpp"
#include "url/scheme.hpp"

namespace urlward::rfc3986 {
namespace {

using text::concat;

constexpr text::byte_set part_delimiters{"/?#"};

class uri_reader {
 public:
  uri_reader(std::string_view input, const parse_options& options)
      : input_(input), options_(options), report_(input) {}

  result<detail::layout> read() {
    if (read_scheme() && read_authority() && read_path() && read_query_and_fragment()) {
      return layout_;
    }
    return report_.take_failure();
  }

 private:
  bool read_scheme() {
    if (const std::optional<std::string_view> scheme = leading_scheme(input_)) {
      at_ = scheme->size();
      layout_.scheme_end = position();
      return take(':');
    }
    if (options_.reference || options_.base) return true;
    if (input_.empty() || !text::letters.contains(input_.front())) {
      return unexpected(errc::rfc3986_missing_scheme, "a scheme, which starts with a letter");
    }
    at_ = scheme_bytes.skip(input_);
    return unexpected(errc::rfc3986_missing_scheme, "':' to end a scheme");
  }

  bool read_authority() {
    if (!input_.substr(at_).starts_with("//")) return true;
    at_ += 2;
    const std::size_t end = part_delimiters.find(input_, at_);
    layout_.username_end = position();
    if (input_.substr(0, end).find('@', at_) != text::npos && !read_userinfo()) return false;
    layout_.host_start = position();
    if (!(take('[') ? read_ip_literal() : read_name())) return false;
    layout_.host_end = position();
    if (take(':')) {
      at_ = text::digits.skip(input_, at_);
      return at_ == end || unexpected("a digit of the port, '/', '?' or '#'");
    }
    return at_ == end ||
           unexpected(input_[at_ - 1] == ']' ? "':', '/', '?' or '#' after the host"
                                             : "a host character, ':', '/', '?' or '#'");
  }

  bool read_userinfo() {
    if (!skip(reg_name_bytes)) return false;
    layout_.username_end = position();
    return skip(userinfo_bytes) && (take('@') || unexpected("a user information character or '@'"));
  }

  bool read_name() {
    if (!skip(reg_name_bytes)) return false;
    const std::string_view name = input_.substr(layout_.host_start, at_ - layout_.host_start);
    if (name.empty()) {
      layout_.host_kind = host_kind::empty;
    } else {
      layout_.host_kind = ip::parse_dotted_quad(name) ? host_kind::ipv4 : host_kind::reg_name;
    }
    return true;
  }

  bool read_ip_literal() {
    const bool future = take('v') || take('V');
    layout_.host_kind = future ? host_kind::ipvfuture : host_kind::ipv6;
    return (future ? read_ipvfuture() : read_ipv6() && read_zone()) &&
           (take(']') || unexpected(errc::rfc3986_invalid_ip_literal, "']'"));
  }

  bool read_ipvfuture() {
    constexpr errc code = errc::rfc3986_invalid_ip_literal;
    if (!take_some(text::hex_digits)) return unexpected(code, "a hexadecimal version number");
    if (!take('.')) return unexpected(code, "'.' after the version number");
    return take_some(userinfo_bytes) || unexpected(code, "an address after the version number");
  }

  bool read_ipv6() {
    constexpr static text::byte_set after_address = part_delimiters.with("]%");
    const std::string_view address = input_.substr(at_, after_address.find(input_, at_) - at_);
    if (!ip::parse_ipv6(address, report_)) {
      error failure = report_.take_failure();
      return report_.fail(errc::rfc3986_invalid_ip_literal, text::slice(input_, failure.span),
                          std::move(failure.message));
    }
    at_ += address.size();
    return true;
  }

  // RFC 6874.
  bool read_zone() {
    if (!input_.substr(at_).starts_with('%')) return true;
    if (!options_.zone_id) {
      return unexpected(errc::rfc3986_zone_id, "']'",
                        ": a zone identifier (RFC 6874) is accepted only by option");
    }
    if (!input_.substr(at_).starts_with("%25")) {
      return unexpected(errc::rfc3986_zone_id, "'%25' before the zone identifier");
    }
    const std::size_t start = at_ += 3;
    return skip(unreserved) &&
           (at_ > start || unexpected(errc::rfc3986_zone_id, "a zone identifier"));
  }

  bool read_path() {
    constexpr static text::byte_set first_segment_bytes = path_bytes.without(":/");
    layout_.path_start = position();
    if (at_ == 0) {
      if (!skip(first_segment_bytes)) return false;
      if (input_.substr(at_).starts_with(':')) {
        return unexpected("a valid scheme before a colon, or './' before the first segment");
      }
    }
    if (!skip(path_bytes)) return false;
    layout_.path_end = position();
    return true;
  }

  bool read_query_and_fragment() {
    std::string_view expected = "a path character, '?' or '#'";
    if (take('?')) {
      if (!skip(query_bytes)) return false;
      expected = "a query character or '#'";
    }
    layout_.query_end = position();
    if (take('#')) {
      if (!skip(query_bytes)) return false;
      expected = "a fragment character";
    }
    return at_ == input_.size() || unexpected(expected);
  }

  /// Moves past `allowed` bytes and escapes.
  bool skip(const text::byte_set& allowed) {
    for (at_ = allowed.skip(input_, at_); take('%'); at_ = allowed.skip(input_, at_)) {
      for (int digit = 0; digit < 2; ++digit, ++at_) {
        if (at_ == input_.size() || !text::hex_digits.contains(input_[at_])) {
          return unexpected(errc::rfc3986_invalid_escape, "two hexadecimal digits after '%'");
        }
      }
    }
    return true;
  }

  bool take(char expected) {
    if (at_ == input_.size() || input_[at_] != expected) return false;
    ++at_;
    return true;
  }

  bool take_some(const text::byte_set& allowed) {
    const std::size_t start = at_;
    at_ = allowed.skip(input_, at_);
    return at_ > start;
  }

  [[nodiscard]] std::uint32_t position() const { return static_cast<std::uint32_t>(at_); }

  bool unexpected(std::string_view expected) {
    return unexpected(errc::rfc3986_unexpected_character, expected);
  }

  bool unexpected(errc code, std::string_view expected, std::string_view remark = "") {
    const std::string_view rest = input_.substr(at_);
    const std::string_view found = rest.empty() ? rest : text::first_character(rest).bytes;
    const bool secret = std::ranges::any_of(find_passwords(input_), [&](byte_span password) {
      return at_ >= password.start && at_ < password.end;
    });
    return check_utf8(found, report_) &&
           report_.fail(
               code, found,
               concat("expected ", expected, ", found ",
                      secret ? "something else in the password" : text::describe_first(rest),
                      remark));
  }

  std::string_view input_;
  const parse_options& options_;
  text::diagnostics report_;
  std::size_t at_ = 0;
  detail::layout layout_{.standard = standard::rfc3986};
};

}  // namespace

result<detail::layout> parse(std::string_view input, const parse_options& options) {
  return uri_reader{input, options}.read();
}

}  // namespace urlward::rfc3986
