// One request through the C API: c-client URL PORT [OPTION=VALUE...]. It prints the response, or
// the error's name, span and message. With "hops=1" it tells more on standard error.
#include <urlward/urlward_fetch.h>

#include <iostream>
#include <map>
#include <span>
#include <string>

namespace {

std::ostream& operator<<(std::ostream& out, urlward_text text) {
  return out << std::string_view{text.data, text.size};
}

/// Prints the head's status, and then the body until `*left` bytes have come.
int print_piece(void* left, const urlward_response* head, const char* piece, size_t size) {
  if (size == 0) std::cout << urlward_response_status(head) << '|';
  std::size_t& wanted = *static_cast<std::size_t*>(left);
  const std::string_view taken = std::string_view{piece, size}.substr(0, wanted);
  std::cout << taken;
  wanted -= taken.size();
  return wanted == 0 ? 1 : 0;
}

void print_rules(const urlward_findings* findings) {
  for (std::size_t i = 0; i < urlward_findings_count(findings); ++i)
    std::cerr << urlward_findings_at(findings, i)->rule << '\n';
}

void print_hops(const urlward_client* client, const urlward_error* error) {
  for (std::size_t i = 0; urlward_client_hop(client, i) != nullptr; ++i) {
    const urlward_hop* const hop = urlward_client_hop(client, i);
    std::cerr << hop->method << ' ' << hop->written << ' ' << hop->status << ' '
              << urlward_verdict_address(hop->verdict, 0) << '\n';
  }
  std::cerr << urlward_error_status(error) << '\n';
  print_rules(urlward_error_reasons(error));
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
                                     .config_file = given["config"],
                                     .settings = list("setting")};
  const urlward_client_options setup{sizeof setup, given["ca_file"], given["proxy"],
                                     list("no_proxy")};
  const urlward_form_part part{given["name"], given["text"], given["file"], given["filename"],
                               given["content_type"]};
  std::size_t left = amount("first");
  const urlward_fetch_options how{
      given.contains("first_release") ? offsetof(urlward_fetch_options, no_follow) : sizeof how,
      given["method"],
      list("header"),
      given["body"],
      number("compressed"),
      number("fail"),
      amount("connect_timeout_ms"),
      amount("max_time_ms"),
      number("max_redirects"),
      amount("retries"),
      amount("max_size"),
      number("no_follow"),
      number("ssl_reqd"),
      given["user_agent"],
      list("keep_header"),
      given["body_file"],
      &part,
      part.name.data != nullptr ? 1U : 0U,
      given["cert"],
      given["key"],
      amount("speed_limit"),
      amount("speed_time"),
      given.contains("first") ? print_piece : nullptr,
      &left,
      number("follow_as_get"),
      list("option")};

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
  if (given.contains("hops")) print_hops(client, error);
  urlward_client_free(client);
  if (code == URLWARD_OK) {
    std::cout << urlward_response_status(response) << ' ' << urlward_response_url(response) << '\n';
    for (std::size_t i = 0; urlward_response_header_name(response, i).data != nullptr; ++i)
      std::cout << urlward_response_header_name(response, i) << '='
                << urlward_response_header_value(response, i) << '\n';
    std::cout << urlward_response_body(response);
    std::cout << urlward_response_header(response, "x-FOUND", 7);
    print_rules(urlward_response_waived(response));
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
