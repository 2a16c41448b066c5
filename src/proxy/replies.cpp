#include "proxy/replies.hpp"

#include <algorithm>

#include "text/ascii.hpp"

namespace urlward::proxy {
namespace {

using text::concat;

std::string_view reason_phrase(int status) {
  switch (status) {
    case 307: return "Temporary Redirect";
    case 400: return "Bad Request";
    case 403: return "Forbidden";
    case 407: return "Proxy Authentication Required";
    case 408: return "Request Timeout";
    case 431: return "Request Header Fields Too Large";
    case 503: return "Service Unavailable";
    case 504: return "Gateway Timeout";
    default: return "Bad Gateway";
  }
}

std::string_view connection_field(const message_head& request, bool keep_alive) {
  if (!keep_alive) return "Connection: close\r\n";
  return request.is_http11 ? "" : "Connection: keep-alive\r\n";
}

void end_head(std::string& out, const message_head& message, bool as_chunks) {
  out += message.fields;
  if (message.content_length)
    out.append("Content-Length: ").append(std::to_string(*message.content_length)) += "\r\n";
  if (as_chunks) out += "Transfer-Encoding: chunked\r\n";
  out += message.is_http11 ? "Via: 1.1 urlward\r\n\r\n" : "Via: 1.0 urlward\r\n\r\n";
}

}  // namespace

reply refusal(const verdict& found) {
  const finding& first = found.reasons.front();
  if (first.rule == "no-answer")
    return {502, "dns_error", first.rule, "the name cannot be resolved"};
  // The messages would tell of addresses, and of the policy's patterns and files.
  reply made{403, "http_request_denied", first.rule, "the policy refuses this request"};
  if (first.rule == "hidden-path") made.explanation = first.message;
  return made;
}

reply malformed_request(std::string explanation) {
  return {400, "http_request_error", "invalid-request", std::move(explanation)};
}

reply too_many_connections() { return {503, "connection_limit_reached", "too-many-connections"}; }

std::string serialize(const reply& own, const message_head& request, bool keep_alive) {
  const std::string body =
      concat("urlward: ", own.details, own.explanation.empty() ? "" : ": ", own.explanation, "\n");
  return concat("HTTP/1.1 ", std::to_string(own.status), " ", reason_phrase(own.status),
                "\r\nProxy-Status: urlward", own.error.empty() ? "" : "; error=", own.error,
                "; details=\"", own.details, "\"\r\n",
                own.location.empty() ? "" : concat("Location: ", own.location, "\r\n"),
                own.status == 407 ? "Proxy-Authenticate: Basic realm=\"urlward\"\r\n" : "",
                connection_field(request, keep_alive),
                "Content-Type: text/plain\r\nContent-Length: ", std::to_string(body.size()),
                "\r\n\r\n", request.method == "HEAD" ? "" : body);
}

std::string forwarded_request(const message_head& request, std::string_view authority,
                              std::string_view target, std::string_view more_fields) {
  std::string out =
      concat(request.method, " ", target, " HTTP/1.1\r\nHost: ", authority, "\r\n", more_fields);
  end_head(out, request, is_sent_as_chunks(request, request));
  return out;
}

std::string forwarded_response(const message_head& response, const message_head& request,
                               bool keep_alive) {
  std::string out =
      concat("HTTP/1.1 ", std::to_string(response.status), " ", response.reason, "\r\n",
             response.status == 101 ? websocket_fields : connection_field(request, keep_alive));
  end_head(out, response, is_sent_as_chunks(response, request));
  return out;
}

}  // namespace urlward::proxy
