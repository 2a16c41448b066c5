#include "options/request.hpp"

#include <unistd.h>

#include "fetch/options.hpp"
#include "options/form.hpp"
#include "text/percent.hpp"

namespace urlward::cli {
namespace {

std::string form_encoded(std::string_view text) { return percent_encode(text, ~unreserved); }

/// Takes curl's forms: "name=text", "=text", "text", and "+encoded already". None reads a file.
std::string as_query_pair(std::string_view text) {
  if (text.starts_with('+')) return std::string{text.substr(1)};
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == npos) return form_encoded(text.substr(equals + 1));
  return form_encoded(text.substr(0, equals)) + '=' + form_encoded(text.substr(equals + 1));
}

void add_data(request& to, const std::string& text) {
  to.body = to.body ? *to.body + '&' + text : text;
}

void add_binary_data(request& to, const std::string& text) {
  if (!text.starts_with('@')) {
    add_data(to, text);
    return;
  }
  if (to.body_file) throw usage_error{"--data-binary takes only one file"};
  to.body_file = text.substr(1);
}

}  // namespace

void request_options::declare(command_line& line) {
  line.add({"-I,--head", "", "Send HEAD, and print the headers", &head_only});
  line.add({"-H,--header", "'NAME: VALUE'",
            "Send this header; it does not follow a redirect to another origin",
            &outgoing.headers});
  line.ordered_option("-d,--data", "TEXT", std::bind_front(add_data, std::ref(outgoing)),
                      "Send this text as the body; several are joined with '&'");
  line.ordered_option("--data-binary", "@FILE",
                      std::bind_front(add_binary_data, std::ref(outgoing)),
                      "Send this file as the body; '@-' is standard input");
  line.ordered_option(
      "-F,--form", "NAME=CONTENT",
      [this](const std::string& text) { outgoing.form.push_back(parse_form_part(text)); },
      "Add a part to a form: a text, an upload '@FILE', or a text from '<FILE'");
  line.ordered_option(
      "--form-string", "NAME=TEXT",
      [this](const std::string& text) { outgoing.form.push_back(parse_literal_part(text)); },
      "Add a text to a form, in which no character is special");
  const auto add_pair = [&query = outgoing.query](const std::string& text) {
    query.append(query.empty() ? "" : "&") += as_query_pair(text);
  };
  line.option("--url-query", "NAME=TEXT", true, add_pair,
              "Add a query parameter to the first request");
  line.add_all(fetch::options_of(outgoing));
  line.refused(
      "-f",
      "-f is --file in urlward and --fail in curl; write --fail, and give the URL as an argument");
  line.refused("-L,--location",
               "-L is not needed: redirects are checked and followed, unless you give --no-follow");
}

request request_options::make_request(const std::string& url) const {
  if (head_only && outgoing.method.value_or("HEAD") != "HEAD")
    throw usage_error{"-I does not go with -X"};
  // The usual message on a missing file would show the password.
  const std::string cert = outgoing.cert.value_or("");
  if (cert.find(':') != npos && access(cert.c_str(), F_OK) != 0)
    throw usage_error{"the file of --cert does not exist; unlike curl, it takes no ':PASSWORD'"};
  request made = outgoing;
  made.url = url;
  made.ca = ca_locations::from_environment();
  if (head_only) made.method = "HEAD";
  return made;
}

}  // namespace urlward::cli
