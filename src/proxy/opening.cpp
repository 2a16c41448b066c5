// The parser is our own: the command would start much more slowly if it loaded a TLS library.
#include "proxy/opening.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "proxy/message.hpp"
#include "text/http.hpp"

namespace urlward::proxy {
namespace {

constexpr char handshake_record = 22;
constexpr char client_hello = 1;
constexpr std::size_t record_header = 5;
constexpr std::size_t handshake_header = 4;

/// Reads the big-endian numbers and the vectors of RFC 8446, section 3.
class tls_reader {
 public:
  explicit tls_reader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t size) {
    has_overrun_ = has_overrun_ || size > rest_.size();
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::size_t number(std::size_t width) {
    std::size_t value = 0;
    for (const char byte : take(width)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
  }
  std::string_view vector(std::size_t width) { return take(number(width)); }

  [[nodiscard]] bool has_more() const { return !rest_.empty(); }
  [[nodiscard]] bool has_overrun() const { return has_overrun_; }
  [[nodiscard]] bool fits_exactly() const { return !has_overrun_ && rest_.empty(); }

 private:
  std::string_view rest_;
  bool has_overrun_ = false;
};

/// Returns nothing if the hello is malformed. Servers differ in which of two names they would take.
std::optional<std::string_view> server_name_in(std::string_view body) {
  tls_reader hello{body};
  hello.take(2 + 32);  // the version and the random bytes
  hello.vector(1);     // the session
  hello.vector(2);     // the cipher suites
  hello.vector(1);     // the compression methods
  tls_reader extensions{hello.has_more() ? hello.vector(2) : ""};
  std::string_view name;
  while (extensions.has_more()) {
    const std::size_t type = extensions.number(2);
    tls_reader content{extensions.vector(2)};
    if (type != 0) continue;
    tls_reader list{content.vector(2)};
    if (!name.empty() || list.number(1) != 0) return std::nullopt;
    name = list.vector(2);
    if (name.empty() || !list.fits_exactly() || !content.fits_exactly()) return std::nullopt;
  }
  if (!hello.fits_exactly() || !extensions.fits_exactly()) return std::nullopt;
  return name;
}

/// A hello may be spread over any number of records.
opening read_hello(std::string_view bytes) {
  opening unreadable{protocol::tls, true};
  tls_reader records{bytes.substr(0, largest_hello)};
  for (std::string message; records.has_more();) {
    // Some servers skip an alert or an empty record, which must not hide the hello behind it.
    if (records.number(1) != handshake_record) return unreadable;
    records.take(2);
    const std::string_view fragment = records.vector(2);
    if (records.has_overrun()) break;
    message += fragment;
    if (fragment.empty() || message.front() != client_hello) return unreadable;
    tls_reader handshake{std::string_view{message}.substr(1)};
    const std::string_view body = handshake.vector(3);
    if (handshake.has_overrun()) continue;
    const std::optional<std::string_view> name = server_name_in(body);
    if (!name || message.size() != handshake_header + body.size()) return unreadable;
    return {protocol::tls, true, true, std::string{*name}};
  }
  return {protocol::tls, bytes.size() >= largest_hello};
}

opening read_text_opening(std::string_view bytes) {
  constexpr auto methods = std::to_array<std::string_view>(
      {"CONNECT ", "DELETE ", "GET ", "HEAD ", "OPTIONS ", "PATCH ", "POST ", "PUT ", "TRACE "});
  // Servers skip empty lines before a request.
  const std::string_view rest = bytes.substr(text::byte_set{"\r\n"}.skip(bytes));
  const std::string_view line = rest.substr(0, rest.find('\n'));
  const std::size_t method_size = text::token_bytes.skip(line);
  const bool has_method = method_size != 0 && text::byte_at(line, method_size) == ' ';
  if (line.size() != rest.size()) {
    const bool is_http = has_method && text::lowered(line).find(" http/1") != text::npos;
    return {is_http ? protocol::http : protocol::other, true};
  }
  // Any other text may be a whole message, whose sender waits for the answer.
  const bool may_be_http = (has_method && text::byte_at(line, method_size + 1) == '/') ||
                           std::ranges::any_of(methods, [&](std::string_view method) {
                             return method.starts_with(line.substr(0, method.size()));
                           });
  return {may_be_http ? protocol::http : protocol::other,
          !may_be_http || bytes.size() > largest_head};
}

}  // namespace

opening read_opening(std::string_view bytes) {
  if (bytes.empty()) return {};
  const char type = bytes.front();
  // These are the four types of TLS records.
  if (type < 20 || type > 23) return read_text_opening(bytes);
  if (text::byte_at(bytes, 1) == 3) return read_hello(bytes);
  // Some servers take a hello whatever version its record states.
  if (bytes.size() <= (type == handshake_record ? record_header : 1)) return {protocol::tls, false};
  if (type == handshake_record && bytes[record_header] == client_hello) return read_hello(bytes);
  return {protocol::other, true};
}

}  // namespace urlward::proxy
