// One request through the C API: c-client URL PORT [OPTION=VALUE...]. It prints the response, or
// the error's name, span and message.
#include <urlward/urlward_fetch.h>

#include <iostream>
#include <map>
#include <span>
#include <string>

namespace {

std::ostream& operator<<(std::ostream& out, urlward_text text) {
  return out << std::string_view{text.data, text.size};
}

}  // namespace

int main(int count, char** arguments) try {
  std::map<std::string_view, urlward_text> given;
  for (const std::string_view each : std::span{arguments + 3, arguments + count}) {
    const std::string_view value = each.substr(each.find('=') + 1);
    given[each.substr(0, each.find('='))] = {value.data(), value.size()};
  }
  const auto list = [&](std::string_view name) {
    return given.contains(name) ? urlward_texts{&given[name], 1} : urlward_texts{};
  };
  const auto number = [&](std::string_view name) {
    return given.contains(name) ? std::stoi(given[name].data) : 0;
  };
  const auto amount = [&](std::string_view name) { return static_cast<uint32_t>(number(name)); };

  const urlward_text loopback = URLWARD_TEXT("127.0.0.1");
  const auto port = static_cast<uint16_t>(std::stoi(arguments[2]));
  const urlward_policy_options terms{.size = sizeof terms,
                                     .allow_nets = {&loopback, 1},
                                     .allow_ports = &port,
                                     .allow_port_count = 1,
                                     .hsts_file = given["hsts_file"],
                                     .config_file = given["config"]};
  const urlward_client_options setup{sizeof setup, given["ca_file"], given["proxy"],
                                     list("no_proxy")};
  const urlward_fetch_options how{sizeof how,
                                  given["method"],
                                  list("header"),
                                  given["body"],
                                  number("compressed"),
                                  number("fail"),
                                  amount("connect_timeout_ms"),
                                  amount("max_time_ms"),
                                  number("max_redirects"),
                                  amount("retries"),
                                  amount("max_size")};

  urlward_policy* policy = nullptr;
  urlward_client* client = nullptr;
  urlward_response* response = nullptr;
  urlward_error* error = nullptr;
  urlward_code code = urlward_policy_new(&terms, &policy, &error);
  if (code == URLWARD_OK) code = urlward_client_new(policy, &setup, &client, &error);
  urlward_policy_free(policy);
  const std::string_view url = arguments[1];
  if (code == URLWARD_OK)
    code = urlward_fetch(client, url.data(), url.size(), &how, &response, &error);
  urlward_client_free(client);
  if (code == URLWARD_OK) {
    std::cout << urlward_response_status(response) << ' ' << urlward_response_url(response) << '\n';
    for (std::size_t i = 0; urlward_response_header_name(response, i).data != nullptr; ++i)
      std::cout << urlward_response_header_name(response, i) << '='
                << urlward_response_header_value(response, i) << '\n';
    std::cout << urlward_response_body(response);
    const urlward_findings* const waived = urlward_response_waived(response);
    for (std::size_t i = 0; i < urlward_findings_count(waived); ++i)
      std::cerr << urlward_findings_at(waived, i)->rule << '\n';
  } else {
    std::cout << urlward_code_name(code) << ' ' << urlward_error_span(error).end << ' '
              << urlward_error_message(error);
  }
  urlward_response_free(response);
  urlward_error_free(error);
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
