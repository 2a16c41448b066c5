#include "proxy/message.hpp"

#include <array>
#include <set>

#include <boost/beast/http/basic_parser.hpp>

#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward::proxy {
namespace {

namespace http = boost::beast::http;
using boost::beast::error_code;
using text::npos;

/// These concern one connection (RFC 9110, section 7.6.1), or are written anew.
bool is_hop_by_hop(http::field name) {
  using enum http::field;
  constexpr std::array all{connection,
                           proxy_connection,
                           keep_alive,
                           te,
                           trailer,
                           upgrade,
                           proxy_authenticate,
                           proxy_authorization,
                           proxy_authentication_info,
                           transfer_encoding,
                           content_length,
                           host};
  return std::ranges::count(all, name) != 0;
}

/// Beast names the place where it stopped, which need not be the cause.
std::string describe(const error_code& failure) {
  if (failure == http::error::need_more) return "a line ends in a bare line feed";
  const bool is_framing = failure == http::error::bad_content_length ||
                          failure == http::error::multiple_content_length ||
                          failure == http::error::bad_transfer_encoding;
  return is_framing ? "Content-Length and Transfer-Encoding are invalid, or in conflict"
                    : "this is not valid HTTP/1 (" + failure.message() + ')';
}

template <bool IsRequest>
class beast_parser final : http::basic_parser<IsRequest> {
 public:
  beast_parser(message_head& into, bool has_no_body) : head_(into) {
    this->header_limit(2 * largest_head);
    this->body_limit(boost::none);
    this->skip(has_no_body);
  }

  /// Returns why the head is malformed, or nothing.
  std::string parse(std::string_view whole) {
    // Beast joins such lines, where another server may see a field of its own.
    if (text::contains_any(whole, {"\n ", "\n\t"})) return "a field is folded";
    error_code failure;
    this->put(boost::asio::const_buffer{whole.data(), whole.size()}, failure);
    return failure && fault_.empty() ? describe(failure) : fault_;
  }

 private:
  using view = boost::beast::string_view;

  void on_request_impl(http::verb /*known*/, view method, view target, int version,
                       error_code& /*failure*/) override {
    head_.method = method;
    head_.target = target;
    head_.is_http11 = version == 11;
  }

  void on_response_impl(int status, view reason, int version, error_code& /*failure*/) override {
    head_.status = status;
    head_.reason = reason;
    head_.is_http11 = version == 11;
  }

  void on_field_impl(http::field known, view name, view value, error_code& /*failure*/) override {
    if (known == http::field::expect && text::equals_ignoring_case(value, "100-continue"))
      head_.expects_continue = head_.is_http11;
    if (!is_hop_by_hop(known)) {
      head_.fields.append(name).append(": ").append(value) += "\r\n";
    } else if (known == http::field::connection || known == http::field::proxy_connection) {
      for (const std::string_view each : text::split{value, ','}) {
        std::string option = text::lowered(text::trim(each, text::blanks));
        if (option != "keep-alive" && option != "close")
          connection_options_.insert(std::move(option));
      }
    } else if (known == http::field::host) {
      if (++hosts_ > 1 && IsRequest) fault_ = "there is more than one Host";
      head_.host = value;
    } else if (known == http::field::proxy_authorization) {
      head_.proxy_authorization = value;
    } else if (known == http::field::upgrade) {
      head_.upgrades_to_websocket = text::equals_ignoring_case(value, "websocket");
    } else if (known != http::field::content_length && known != http::field::transfer_encoding) {
      return;
    } else if (++framing_fields_ > 1) {
      fault_ = "there is more than one Content-Length or Transfer-Encoding";
    } else if (known == http::field::content_length) {
      if (!text::digits.covers(value)) fault_ = "the Content-Length is not one number";
    } else if (!text::equals_ignoring_case(value, "chunked") || !head_.is_http11) {
      fault_ = "the only Transfer-Encoding is chunked, in HTTP/1.1";
    }
  }

  void on_header_impl(error_code& /*failure*/) override {
    head_.keep_alive = this->keep_alive();
    head_.has_body = !this->is_done();
    head_.is_chunked = this->chunked();
    if (const auto length = this->content_length()) head_.content_length = *length;
    // These have no body whatever they declare, so one that declares some may send stray bytes.
    if (!IsRequest && (head_.status < 200 || head_.status == 204)) {
      if (head_.is_chunked || head_.content_length.value_or(0) != 0) head_.keep_alive = false;
      head_.content_length.reset();
    }
    if (!connection_options_.empty()) drop_connection_options();
  }

  void drop_connection_options() {
    const std::string all = std::exchange(head_.fields, {});
    for (const std::string_view line : text::split{all, '\n'}) {
      const std::string name = text::lowered(line.substr(0, line.find(':')));
      if (!line.empty() && !connection_options_.contains(name)) head_.fields.append(line) += '\n';
    }
  }

  // The parser is given no body.
  void on_body_init_impl(const boost::optional<std::uint64_t>& /*length*/,
                         error_code& /*failure*/) override {}
  std::size_t on_body_impl(view /*body*/, error_code& /*failure*/) override { return 0; }
  void on_chunk_header_impl(std::uint64_t /*size*/, view /*extensions*/,
                            error_code& /*failure*/) override {}
  std::size_t on_chunk_body_impl(std::uint64_t /*left*/, view /*body*/,
                                 error_code& /*failure*/) override {
    return 0;
  }
  void on_finish_impl(error_code& /*failure*/) override {}

  message_head& head_;
  std::string fault_;
  int hosts_ = 0;
  int framing_fields_ = 0;
  std::set<std::string> connection_options_;
};

/// Writes a response's head in the strict form of what clients take it for. It may have bare line
/// feeds, folded fields, other spaces than the standard's, and one length twice.
std::string mended(std::string_view whole) {
  std::string out;
  std::string_view length;
  for (std::string_view line : text::split{whole, '\n'}) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty()) break;
    const std::size_t colon = line.find(':');
    const std::string_view name = text::trim(line.substr(0, colon), text::blanks);
    const std::string_view value = text::trim(line.substr(colon + 1), text::blanks);
    if (out.empty()) {
      const std::size_t space = std::min(line.find(' '), line.size());
      const std::string_view rest = text::trim(line.substr(space), text::blanks);
      out = text::concat(line.substr(0, space), " ", rest, rest.size() == 3 ? " " : "");
    } else if (text::blanks.contains(line.front())) {
      out.append(" ").append(text::trim(line, text::blanks));
    } else if (!text::equals_ignoring_case(name, "content-length") ||
               std::exchange(length, value) != value || value.empty()) {
      out.append("\r\n").append(name).append(colon == npos ? "" : line.substr(colon));
    }
  }
  return out += "\r\n\r\n";
}

/// Returns the size of the head, with its empty line.
std::size_t find_head_end(std::string_view input, std::size_t from) {
  for (std::size_t at = input.find('\n', from); at != npos; at = input.find('\n', at + 1)) {
    const std::string_view so_far = input.substr(0, at);
    if (so_far.ends_with("\n\r") || so_far.ends_with('\n')) return at + 1;
  }
  return npos;
}

}  // namespace

progress head_reader::read(std::string_view& input) {
  // A server of another protocol may never send an empty line.
  if (expected_ != kind::request && !std::string_view{"HTTP/"}.starts_with(input.substr(0, 5))) {
    fault_ = "this is not HTTP/1";
    return progress::malformed;
  }
  if (expected_ == kind::request && !input.empty() && input.front() < ' ' &&
      !text::is_space(input.front())) {
    fault_ = "this proxy speaks plain HTTP, and neither SOCKS nor TLS";
    return progress::malformed;
  }
  const std::size_t size = find_head_end(input, std::exchange(searched_, input.size()));
  if (std::min(size, input.size()) > largest_head) return progress::too_large;
  if (size == npos) return progress::need_more;
  parse(input.substr(0, size));
  if (!fault_.empty() && expected_ != kind::request) {
    head_ = {};
    parse(mended(input.substr(0, size)));
    // Should the server have meant another end, no later response suffers.
    head_.keep_alive = false;
  }
  input.remove_prefix(size);
  return fault_.empty() ? progress::done : progress::malformed;
}

void head_reader::parse(std::string_view whole) {
  fault_ = expected_ == kind::request
               ? beast_parser<true>{head_, false}.parse(whole)
               : beast_parser<false>{head_, expected_ == kind::response_to_head}.parse(whole);
}

}  // namespace urlward::proxy
