// The C API of liburlward-fetch.
#include <urlward/urlward_fetch.h>
#include <urlward/fetch.hpp>

#include "c/boundary.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_client : client {
  using client::client;
};

struct urlward_response : response {};

namespace {

request read_request(std::string_view url, const urlward_fetch_options& given) {
  using std::chrono::milliseconds;
  request wanted{.url = std::string{url},
                 .method = read_optional(given.method),
                 .headers = read_list(given.headers),
                 .body = read_optional(given.body),
                 .compressed = given.compressed != 0,
                 .fail = given.fail != 0,
                 .retries = given.retries};
  if (given.connect_timeout_ms != 0)
    wanted.connect_timeout = milliseconds{given.connect_timeout_ms};
  if (given.max_time_ms != 0) wanted.max_time = milliseconds{given.max_time_ms};
  if (given.max_size != 0) wanted.max_size = given.max_size;
  if (given.max_redirects != 0)
    wanted.max_redirects = static_cast<std::size_t>(std::max(given.max_redirects, 0));
  return wanted;
}

}  // namespace

urlward_code urlward_client_new(const urlward_policy* policy, const urlward_client_options* options,
                                urlward_client** client, urlward_error** error) {
  return guarded(client, error, [&]() -> result<void> {
    const auto given = read_options(options, URLWARD_SIZE_UP_TO(urlward_client_options, no_proxy));
    const urlward_policy& terms = required(policy, "the policy");
    *client = new urlward_client{terms.rules,
                                 {.hsts = terms.data.hsts,
                                  .ca_file = binding::checked_path(read_optional(given.ca_file)),
                                  .proxy = read_optional(given.proxy),
                                  .no_proxy = read_list(given.no_proxy)}};
    return {};
  });
}

void urlward_client_free(urlward_client* client) { delete client; }

urlward_code urlward_fetch(urlward_client* client, const char* url, size_t size,
                           const urlward_fetch_options* options, urlward_response** response,
                           urlward_error** error) {
  return guarded(response, error, [&]() -> result<void> {
    const auto given = read_options(options, URLWARD_SIZE_UP_TO(urlward_fetch_options, max_size));
    bool redirected = false;
    result<urlward::response> answer =
        required(client, "the client")
            .fetch(read_request(read_text(url, size), given),
                   {.on_hop = [&](const hop& next) { redirected = next.number > 1; }});
    if (!answer) {
      urlward::error fault = answer.error();
      // It would lie in a Location header, which the caller does not have.
      if (redirected) fault.span = {};
      return fault;
    }
    *response = new urlward_response{*std::move(answer)};
    return {};
  });
}

urlward_text urlward_response_url(const urlward_response* response) { return lend(response->url); }

int32_t urlward_response_status(const urlward_response* response) { return response->status; }

urlward_text urlward_response_header_name(const urlward_response* response, size_t index) {
  return index < response->headers.size() ? lend(response->headers[index].name) : urlward_text{};
}

urlward_text urlward_response_header_value(const urlward_response* response, size_t index) {
  return index < response->headers.size() ? lend(response->headers[index].value) : urlward_text{};
}

urlward_text urlward_response_body(const urlward_response* response) {
  return lend(response->body);
}

void urlward_response_free(urlward_response* response) { delete response; }
