#include "fetch/validation.hpp"

#include <algorithm>

#include "policy/outgoing.hpp"
#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward::fetch {
namespace {

constexpr text::byte_set target_bytes = text::printable_ascii.without(" #");

// No value is shown, since it may be a secret.
std::string find_header_fault(std::string_view line) {
  const std::string name = header_name(line);
  if (!text::is_token(name) || name.size() == line.size())
    return "a header is written 'Name: value'";
  if (!text::field_bytes.covers(line)) return "the header " + name + " holds a control character";
  if (line[name.size()] == ';' && line.size() > name.size() + 1)
    return "a header is written 'Name: value'";
  if (name == "content-length" || name == "transfer-encoding")
    return "the header " + name + " follows from the body, and cannot be set";
  if (name == "proxy-authorization")
    return "the header " + name + " would go to the server; put the login in the proxy's URL";
  constexpr static text::byte_set host_bytes = text::alphanumerics.with("-._:[]");
  if (name == "host" && (header_value(line).empty() || !host_bytes.covers(header_value(line))))
    return "a Host header holds a host in ASCII, and perhaps a port";
  return {};
}

std::string find_request_fault(const arguments& args) {
  const urlward::request& request = args.request;
  const std::string method = text::lowered(request.method.value_or("GET"));
  if (!text::is_token(method)) return "the method is not a word like GET or PUT";
  if (method == "connect") return "CONNECT would open a tunnel that the policy cannot see";
  if (method == "head" && args.has_body()) return "a HEAD request has no body";
  for (const std::string& line : request.headers) {
    if (std::string fault = find_header_fault(line); !fault.empty()) return fault;
  }
  if (std::ranges::count(request.headers, "host", header_name) > 1)
    return "there are two Host headers";
  const std::string target = request.target.value_or("/");
  if (!target_bytes.covers(target) || !target_bytes.covers(request.query)) {
    return "the request target or the query holds a control character, a space, '#' or a "
           "character that is not ASCII; write it with an escape";
  }
  if (target != "*" && !target.starts_with('/') && !is_absolute_form(target))
    return "a request target is '*', or starts with '/', 'http://' or 'https://'";
  if (target == "*" && !request.query.empty()) return "the request target '*' has no query";
  if (request.max_time.count() <= 0 || request.connect_timeout.count() <= 0)
    return "a time limit must be more than zero";
  return {};
}

std::string find_redirect_fault(const arguments& args) {
  if (!text::field_bytes.covers(args.request.user_agent.value_or("")))
    return "the user agent holds a control character";
  for (const std::string& name : args.request.kept_headers) {
    if (std::string fault = detail::find_kept_header_fault(name); !fault.empty()) return fault;
  }
  return {};
}

std::string find_body_fault(const arguments& args) {
  const request& outgoing = args.request;
  const bool has_form = !outgoing.form.empty();
  if (args.request.body ? outgoing.body_file || has_form : outgoing.body_file && has_form)
    return "a request has one body: data, a file or a form";
  for (const form_part& part : outgoing.form) {
    if (part.name.empty()) return "a part of a form has no name";
    // libcurl escapes line breaks in these, but takes C strings.
    if ((part.name + part.filename.value_or("")).find('\0') != text::npos)
      return "a name in a form holds a NUL";
    if (!text::field_bytes.covers(part.content_type.value_or("")))
      return "a content type in a form holds a control character";
    if (part.file && !part.text.empty()) return "a part of a form has both a text and a file";
  }
  if (std::ranges::count(outgoing.form, "-", &form_part::file) > 1)
    return "standard input can be only one part of a form";
  return {};
}

std::string find_connection_fault(const arguments& args) {
  if (args.request.key && !args.request.cert) return "a key is given without its certificate";
  if (args.request.speed_time.count() < 0) return "a time limit must be more than zero";
  return {};
}

}  // namespace

std::string header_name(std::string_view header_line) {
  return text::lowered(header_line.substr(0, header_line.find_first_of(":;")));
}

std::string_view header_value(std::string_view header_line) {
  return text::trim(header_line.substr(header_name(header_line).size() + 1), text::blanks);
}

bool is_absolute_form(std::string_view target) {
  const std::string start = text::lowered(target.substr(0, 8));
  return start.starts_with("http://") || start.starts_with("https://");
}

result<void> validate(const arguments& args) {
  for (const auto find :
       {find_request_fault, find_redirect_fault, find_body_fault, find_connection_fault}) {
    if (std::string fault = find(args); !fault.empty())
      return error{errc::invalid_request, {}, std::move(fault)};
  }
  return {};
}

}  // namespace urlward::fetch
