// The keywords of `fetch`, which urlward/_request.py has joined with those of the client.
#include "fetch/options.hpp"
#include "python/options.hpp"
#include "text/http.hpp"

namespace urlward::python {
namespace {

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

request to_request(nb::handle url, const nb::dict& keywords) {
  // This happens under the GIL, so that no other thread changes os.environ meanwhile.
  request made{.url = std::string{input{url}.utf8()}, .ca = ca_locations::from_environment()};
  const std::vector<text::option> table = fetch::options_of(made);
  for (const auto& [key, value] : keywords) {
    const std::string_view name = nb::borrow<nb::str>(key).c_str();
    if (name == "headers") {
      made.headers = to_header_lines(value);
    } else if (name == "form") {
      for (const nb::handle part : value) made.form.push_back(to_form_part(part));
    } else if (name == "data_binary") {
      made.body_file = to_path(value);
    } else if (name != "body") {
      read_keyword(table, nb::borrow<nb::str>(key).c_str(), value);
    } else if (!value.is_none()) {
      made.body = to_string(value);
    }
  }
  return made;
}

}  // namespace urlward::python
