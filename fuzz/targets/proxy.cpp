// What the proxy makes of a request and its response, without sockets. Fields: the client's bytes,
// and the server's.
#include "proxy/body.hpp"
#include "proxy/request_check.hpp"
#include "support.hpp"
#include "text/split.hpp"

namespace urlward::fuzz {
namespace {

using proxy::head_reader;
using proxy::progress;
using kind = head_reader::kind;

struct message {
  head_reader reader;
  progress head = progress::need_more;
  progress body = progress::need_more;
  std::string content{};
  std::string unread{};
};

/// Gives the readers `step` more bytes at a time, as a socket might.
message read(kind expected, std::string_view bytes, std::size_t step, bool as_chunks = false) {
  message made{head_reader{expected}};
  std::optional<proxy::body_reader> body;
  while (!bytes.empty() && made.head <= progress::done && made.body == progress::need_more) {
    made.unread += bytes.substr(0, step);
    bytes.remove_prefix(std::min(step, bytes.size()));
    std::string_view input = made.unread;
    if (!body) made.head = made.reader.read(input);
    if (!body && made.head == progress::done) body.emplace(made.reader.head(), as_chunks);
    if (body) made.body = body->read(input, made.content);
    made.unread.erase(0, made.unread.size() - input.size());
  }
  made.unread += bytes;
  return made;
}

/// What is forwarded must be one message with the same body, however it arrived.
void require_forwarded_whole(kind expected, std::string_view bytes, const message& whole,
                             const std::string& head, bool as_chunks) {
  const message dripped = read(expected, bytes, 1 + bytes.size() / 500, as_chunks);
  URLWARD_REQUIRE(dripped.body == progress::done && dripped.unread == whole.unread &&
                  dripped.reader.head().fields == whole.reader.head().fields);
  const message next = read(expected, head + dripped.content + "next", text::npos);
  URLWARD_REQUIRE(next.body == progress::done && next.content == whole.content &&
                  next.unread == "next");
  for (const std::string_view line :
       text::split{std::string_view{head}.substr(0, head.size() - 1), '\n'})
    URLWARD_REQUIRE(line.find_first_of(std::string_view{"\r\0", 2}) == line.size() - 1);
  const std::string lower = text::lowered(head);
  URLWARD_REQUIRE(lower.find("\nproxy-authorization:") == text::npos &&
                  lower.find("\nupgrade:") == lower.find("\nupgrade: websocket\r"));
}

void check_reply(const proxy::reply& own, const proxy::message_head& request) {
  const std::string bytes = serialize(own, request, true);
  const message sent =
      read(request.method == "HEAD" ? kind::response_to_head : kind::response, bytes, text::npos);
  URLWARD_REQUIRE(sent.head == progress::too_large ||
                  (sent.body == progress::done && sent.unread.empty()));
  URLWARD_REQUIRE(is_safe_to_show(bytes, "\r\n"));
  URLWARD_REQUIRE(own.status == 307 || bytes.find("127.0.0") == text::npos);
}

void check_response(std::string_view bytes, const proxy::message_head& request) {
  const kind expected = request.method == "HEAD" ? kind::response_to_head : kind::response;
  const message response = read(expected, bytes, text::npos);
  const proxy::message_head& head = response.reader.head();
  if (response.body != progress::done || head.status < 100 || !request.is_http11) return;
  require_forwarded_whole(expected, bytes, response, forwarded_response(head, request, true),
                          is_sent_as_chunks(head, request));
}

}  // namespace

void check(fields& input) {
  static const policy rules{
      config{}.add("allow-net", "127.0.0.1").add("deny-url", "http://a.test/admin")};
  const std::string_view bytes = input.next();
  // Near the limit, a head that was let in may be too large once it is written anew.
  if (bytes.size() > proxy::largest_head / 2) return;
  const message request = read(kind::request, bytes, text::npos);
  const proxy::message_head& head = request.reader.head();
  URLWARD_REQUIRE(is_safe_to_show(request.reader.fault()));
  if (request.head != progress::done) return;

  static const proxy::check_setting setting;
  // A request with a path alone is taken as an intercepted one.
  const std::string_view dialed = head.target.starts_with('/') ? "b.test:80" : "";
  proxy::request_check checked{head, rules, setting, dialed};
  const verdict& found = checked.found();
  if (checked.needs_addresses()) {
    const bool is_evil = found.host && found.host->ascii().starts_with("evil");
    checked.finish(std::vector{*parse_address(is_evil ? "127.0.0.2" : "127.0.0.1")});
  }
  if (const std::optional<proxy::reply>& own = checked.own_reply()) {
    check_reply(*own, head);
    return;
  }
  URLWARD_REQUIRE(found.allowed && !found.addresses.empty() &&
                  (found.port == 80 || found.port == 443));
  for (const ip_address& each : found.addresses)
    URLWARD_REQUIRE(each.text() == "127.0.0.1" || !is_plainly_private(each));
  if (const auto site = checked.check_host_field(); site && site->own_reply()) return;
  if (checked.is_tunnel() || request.body != progress::done) return;
  const std::string forwarded = checked.forwarded_head(head);
  URLWARD_REQUIRE(forwarded.find(" /admin HTTP/1.1\r\nHost: a.test\r\n") != head.method.size());
  require_forwarded_whole(kind::request, bytes, request, forwarded, is_sent_as_chunks(head, head));
  check_response(input.rest().substr(0, proxy::largest_head / 2), head);
}

}  // namespace urlward::fuzz
