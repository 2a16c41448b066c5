#include "proxy/message.hpp"

#include <array>
#include <charconv>
#include <set>
#include <vector>

#include <boost/beast/http/basic_parser.hpp>

#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward::proxy {

namespace http = boost::beast::http;
using boost::beast::error_code;
using progress = message_reader::progress;

/// What requests and responses share, since Beast has a parser type for each.
class message_reader::parser {
 public:
  parser() = default;
  parser(const parser&) = delete;
  parser& operator=(const parser&) = delete;
  virtual ~parser() = default;

  virtual std::size_t feed(std::string_view input, error_code& failure) = 0;
  virtual void feed_end(error_code& failure) = 0;
  [[nodiscard]] virtual bool has_head() const = 0;
  [[nodiscard]] virtual bool is_complete() const = 0;

  progress refuse(std::string why) {
    fault = std::move(why);
    return progress::malformed;
  }

  message_head head;
  std::string fault;
  std::size_t head_size = 0;
  bool is_in_chunk_header = false;
  /// The body goes here during a call of `feed`.
  std::string* out = nullptr;
  bool as_chunks = false;
};

namespace {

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

template <bool IsRequest>
// NOLINTNEXTLINE(misc-multiple-inheritance): Beast calls back through its own base class
class beast_parser final : public message_reader::parser, http::basic_parser<IsRequest> {
 public:
  explicit beast_parser(bool has_no_body) {
    this->header_limit(largest_head);
    this->body_limit(boost::none);
    this->skip(has_no_body);
  }

  std::size_t feed(std::string_view input, error_code& failure) override {
    return this->put(boost::asio::const_buffer{input.data(), input.size()}, failure);
  }
  void feed_end(error_code& failure) override { this->put_eof(failure); }
  [[nodiscard]] bool has_head() const override { return has_head_; }
  [[nodiscard]] bool is_complete() const override { return this->is_done(); }

 private:
  using view = boost::beast::string_view;

  void on_request_impl(http::verb /*known*/, view method, view target, int version,
                       error_code& /*failure*/) override {
    head.method = method;
    head.target = target;
    head.is_http11 = version == 11;
  }

  void on_response_impl(int status, view reason, int version, error_code& /*failure*/) override {
    head.status = status;
    head.reason = reason;
    head.is_http11 = version == 11;
  }

  void on_field_impl(http::field known, view name, view value, error_code& /*failure*/) override {
    if (has_head_) return;  // This is a trailer.
    if (!is_hop_by_hop(known)) {
      head.fields.append(name).append(": ").append(value) += "\r\n";
    } else if (known == http::field::connection || known == http::field::proxy_connection) {
      for (const std::string_view each : text::split{value, ','}) {
        std::string option = text::lowered(text::trim(each, text::blanks));
        if (option != "keep-alive" && option != "close")
          connection_options_.insert(std::move(option));
      }
    } else if (known == http::field::host) {
      if (++hosts_ > 1 && IsRequest) fault = "there is more than one Host";
    } else if (known != http::field::content_length && known != http::field::transfer_encoding) {
      return;
    } else if (++framing_fields_ > 1) {
      fault = "there is more than one Content-Length or Transfer-Encoding";
    } else if (known == http::field::content_length) {
      if (!text::digits.covers(value)) fault = "the Content-Length is not one number";
    } else if (!text::equals_ignoring_case(value, "chunked") || !head.is_http11) {
      fault = "the only Transfer-Encoding is chunked, in HTTP/1.1";
    }
  }

  void on_header_impl(error_code& /*failure*/) override {
    has_head_ = true;
    head.keep_alive = this->keep_alive();
    head.has_body = !this->is_done();
    if (const auto length = this->content_length()) head.content_length = *length;
    if (!connection_options_.empty()) drop_connection_options();
  }

  void drop_connection_options() {
    const std::string all = std::exchange(head.fields, {});
    for (const std::string_view line : text::split{all, '\n'}) {
      const std::string name = text::lowered(line.substr(0, line.find(':')));
      if (!line.empty() && !connection_options_.contains(name)) head.fields.append(line) += '\n';
    }
  }

  std::size_t on_body_impl(view body, error_code& /*failure*/) override {
    if (as_chunks && !body.empty()) {
      std::array<char, 16> size{};
      const char* const end = std::to_chars(size.begin(), size.end(), body.size(), 16).ptr;
      out->append(size.cbegin(), end).append("\r\n").append(body) += "\r\n";
    } else {
      out->append(body);
    }
    return body.size();
  }

  std::size_t on_chunk_body_impl(std::uint64_t /*left*/, view body, error_code& failure) override {
    return on_body_impl(body, failure);
  }

  void on_finish_impl(error_code& /*failure*/) override {
    if (as_chunks) *out += "0\r\n\r\n";
  }

  void on_body_init_impl(const boost::optional<std::uint64_t>& /*length*/,
                         error_code& /*failure*/) override {}
  void on_chunk_header_impl(std::uint64_t /*size*/, view /*extensions*/,
                            error_code& /*failure*/) override {}

  bool has_head_ = false;
  int hosts_ = 0;
  int framing_fields_ = 0;
  std::set<std::string> connection_options_;
};

/// Beast names the place where it stopped, which need not be the cause.
std::string describe(const error_code& failure) {
  const bool is_framing = failure == http::error::bad_content_length ||
                          failure == http::error::multiple_content_length ||
                          failure == http::error::bad_transfer_encoding;
  return is_framing ? "Content-Length and Transfer-Encoding are invalid, or in conflict"
                    : "this is not valid HTTP/1 (" + failure.message() + ')';
}

}  // namespace

message_reader::message_reader(kind expected) {
  if (expected == kind::request) {
    parser_ = std::make_unique<beast_parser<true>>(false);
  } else {
    parser_ = std::make_unique<beast_parser<false>>(expected == kind::response_to_head);
  }
}

message_reader::message_reader(message_reader&& other) noexcept = default;
message_reader& message_reader::operator=(message_reader&& other) noexcept = default;
message_reader::~message_reader() = default;

progress message_reader::read_head(std::string_view& input) {
  error_code failure;
  const std::string_view used = input.substr(0, parser_->feed(input, failure));
  input.remove_prefix(used.size());
  parser_->head_size += used.size();
  const std::size_t size =
      parser_->head_size + (failure == http::error::need_more ? input.size() : 0);
  if (failure == http::error::header_limit || size > largest_head) return progress::too_large;
  if (!parser_->fault.empty()) return progress::malformed;
  // Beast joins such lines, where another server may see a field of its own.
  if (text::contains_any(used, {"\n ", "\n\t"})) return parser_->refuse("a field is folded");
  if (failure && failure != http::error::need_more) return parser_->refuse(describe(failure));
  return parser_->has_head() ? progress::done : progress::need_more;
}

progress message_reader::read_body(std::string_view& input, std::string& out, bool as_chunks) {
  // Beast fails an assertion if it resumes the last chunk with fewer than five bytes. Waiting for
  // them is safe, since no chunked body ends in fewer.
  constexpr std::string_view shortest_end = "0\r\n\r\n";
  if (parser_->is_in_chunk_header && input.size() < shortest_end.size()) return progress::need_more;
  parser_->out = &out;
  parser_->as_chunks = as_chunks;
  error_code failure;
  while (!parser_->is_complete() && !input.empty() && !failure)
    input.remove_prefix(parser_->feed(input, failure));
  parser_->is_in_chunk_header = failure == http::error::need_more;
  if (failure && failure != http::error::need_more) return parser_->refuse(describe(failure));
  if (parser_->is_complete()) return progress::done;
  return input.size() > largest_head
             ? parser_->refuse("a chunk's header or the trailers are too long")
             : progress::need_more;
}

bool message_reader::end_body(std::string& out, bool as_chunks) {
  parser_->out = &out;
  parser_->as_chunks = as_chunks;
  error_code failure;
  parser_->feed_end(failure);
  return !failure;
}

const message_head& message_reader::head() const { return parser_->head; }

const std::string& message_reader::fault() const { return parser_->fault; }

}  // namespace urlward::proxy
