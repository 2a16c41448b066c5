#include "options/request.hpp"

#include <unistd.h>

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

template <class Encode>
std::string joined_pairs(const std::vector<std::string>& pairs, const Encode& encode) {
  std::string text;
  for (const std::string& pair : pairs)
    text.append(&pair == pairs.data() ? "" : "&") += encode(pair);
  return text;
}

}  // namespace

void request_options::declare(command_line& line) {
  line.flag("-I,--head", head_only, "Send HEAD, and print the headers");
  line.option("-X,--request", "METHOD", outgoing.method,
              "Use this method (default: GET, or POST with a body)");
  line.option("-H,--header", "'NAME: VALUE'", outgoing.headers,
              "Send this header; it does not follow a redirect to another origin");
  line.option("--keep-header", "NAME", kept_headers,
              "Let this header follow a redirect to another origin");
  line.option("-A,--user-agent", "TEXT", user_agent, "Send this User-Agent on every hop");
  line.ordered_option(
      "-d,--data", "TEXT", [this](const std::string& text) { data_pairs.push_back(text); },
      "Send this text as the body; several are joined with '&'");
  const auto add_binary = [this](const std::string& text) {
    if (text.starts_with('@')) {
      data_files.push_back(text.substr(1));
    } else {
      data_pairs.push_back(text);
    }
  };
  line.ordered_option("--data-binary", "@FILE", add_binary,
                      "Send this file as the body; '@-' is standard input");
  line.ordered_option(
      "-F,--form", "NAME=CONTENT",
      [this](const std::string& text) { form.push_back(parse_form_part(text)); },
      "Add a part to a form: a text, an upload '@FILE', or a text from '<FILE'");
  line.ordered_option(
      "--form-string", "NAME=TEXT",
      [this](const std::string& text) { form.push_back(parse_literal_part(text)); },
      "Add a text to a form, in which no character is special");
  line.option("--url-query", "NAME=TEXT", query_pairs,
              "Add a query parameter to the first request");
  line.option("--request-target", "TARGET", outgoing.target,
              "Send this in the first request, in place of the path");
  line.flag("--compressed", outgoing.compressed, "Ask for a compressed body, and decode it");
  line.flag("--fail", outgoing.fail, "Fail if the HTTP status is 400 or more");
  line.flag("--no-follow", no_follow, "Take a redirect as the response, and do not follow it");
  line.flag("--follow-as-get", follow_as_get,
            "Let a POST go on as a GET, without its body, after a 301 or 302");
  line.option("-E,--cert", "FILE", cert,
              "Offer the client certificate in this PEM file to the first origin");
  line.option("--key", "FILE", key, "Take the certificate's private key from this PEM file");
  line.flag("--ssl-reqd", ssl_reqd, "Require TLS for FTP");
  line.refused(
      "-f",
      "-f is --file in urlward and --fail in curl; write --fail, and give the URL as an argument");
  line.refused("-L,--location",
               "-L is not needed: redirects are checked and followed, unless you give --no-follow");
}

request request_options::make_request(const std::string& url) const {
  if (head_only && outgoing.method.value_or("HEAD") != "HEAD")
    throw usage_error{"-I does not go with -X"};
  request made = outgoing;
  made.url = url;
  if (head_only) made.method = "HEAD";
  if (!data_pairs.empty()) made.body = joined_pairs(data_pairs, std::identity{});
  made.query = joined_pairs(query_pairs, as_query_pair);
  return made;
}

void request_options::add_to(transfer_options& options) const {
  if (data_files.size() > 1) throw usage_error{"--data-binary takes only one file"};
  // The usual message on a missing file would show the password.
  if (cert && cert->find(':') != npos && access(cert->c_str(), F_OK) != 0)
    throw usage_error{"the file of --cert does not exist; unlike curl, it takes no ':PASSWORD'"};
  options.no_follow(no_follow).follow_as_get(follow_as_get).ssl_reqd(ssl_reqd);
  if (user_agent) options.user_agent(*user_agent);
  for (const std::string& name : kept_headers) options.keep_header(name);
  if (!data_files.empty()) options.body_file(data_files.front());
  for (const form_part& part : form) options.form(part);
  if (cert) options.cert(*cert);
  if (key) options.key(*key);
}

}  // namespace urlward::cli
