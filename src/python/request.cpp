#include "python/request.hpp"

#include "text/http.hpp"

namespace urlward::python {
namespace {

bool is_true(nb::handle value) { return static_cast<bool>(nb::bool_{value}); }

std::vector<std::string> to_header_lines(nb::handle pairs) {
  std::vector<std::string> lines;
  for (const nb::handle pair : pairs) {
    const input name{pair[0], "headers"};
    const input value{pair[1], "headers"};
    if (!text::is_token(name.utf8()))
      throw std::invalid_argument{"a header's name is a word like Content-Type"};
    // libcurl takes "Name:" to mean that no such header is sent.
    const bool is_empty = text::blanks.covers(value.utf8());
    lines.push_back(is_empty ? text::concat(name.utf8(), ";")
                             : text::concat(name.utf8(), ": ", value.utf8()));
  }
  return lines;
}

/// A part is a tuple of its name, its bytes, a path, a file name and a content type.
form_part to_form_part(nb::handle part) {
  return {std::string{input{part[0], "form"}.utf8()}, to_string(part[1]), to_path(part[2]),
          to_optional(part[3], "form"), to_optional(part[4], "form")};
}

}  // namespace

std::optional<std::string> to_optional(nb::handle text, const char* name) {
  if (text.is_none()) return std::nullopt;
  return std::string{input{text, name}.utf8()};
}

request to_request(nb::handle url, const nb::dict& keywords) {
  const auto seconds = [&](const char* name) { return to_duration(keywords[name], name); };
  request to_send{.url = std::string{input{url}.utf8()},
                  .method = to_optional(keywords["method"], "method"),
                  .headers = to_header_lines(keywords["headers"]),
                  .compressed = is_true(keywords["compressed"]),
                  .fail = is_true(keywords["fail"]),
                  .connect_timeout = seconds("connect_timeout"),
                  .max_time = seconds("max_time"),
                  .max_size = to_number(keywords["max_size"], "max_size", INT64_MAX),
                  .max_redirects = to_number(keywords["max_redirects"], "max_redirects", 1000),
                  .retries = to_number(keywords["retries"], "retries", 1000)};
  if (const nb::object body = keywords["body"]; !body.is_none()) to_send.body = to_string(body);
  return to_send;
}

transfer_options to_transfer_options(const nb::dict& keywords) {
  transfer_options made;
  // This happens under the GIL, so that no other thread changes os.environ meanwhile.
  made.ca_from_environment();
  made.no_follow(is_true(keywords["no_follow"])).ssl_reqd(is_true(keywords["ssl_reqd"]));
  made.follow_as_get(is_true(keywords["follow_as_get"]));
  if (const auto agent = to_optional(keywords["user_agent"], "user_agent")) made.user_agent(*agent);
  for (const std::string& name : to_texts(keywords["keep_header"], "keep_header"))
    made.keep_header(name);
  if (const auto path = to_path(keywords["data_binary"])) made.body_file(*path);
  for (const nb::handle part : nb::object{keywords["form"]}) made.form(to_form_part(part));
  if (const auto path = to_path(keywords["cert"])) made.cert(*path);
  if (const auto path = to_path(keywords["key"])) made.key(*path);
  if (const nb::object speed = keywords["speed_limit"]; !speed.is_none())
    made.speed_limit(to_number(speed, "speed_limit", INT32_MAX));
  if (const nb::object time = keywords["speed_time"]; !time.is_none())
    made.speed_time(std::chrono::ceil<std::chrono::seconds>(to_duration(time, "speed_time")));
  return made;
}

}  // namespace urlward::python
