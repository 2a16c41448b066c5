// The C API of liburlward-fetch.
#include <urlward/urlward_fetch.h>
#include <urlward/fetch.hpp>

#include "c/boundary.hpp"
#include "policy/policy.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_client : client {
  using client::client;
};

struct urlward_response : response {
  urlward_findings waived;
};

namespace {

request read_request(std::string_view url, const urlward_fetch_options& known) {
  using std::chrono::milliseconds;
  request made{.url = std::string{url},
               .method = read_optional(known.method),
               .headers = read_list(known.headers),
               .body = read_optional(known.body),
               .compressed = known.compressed != 0,
               .fail = known.fail != 0,
               .retries = known.retries};
  if (known.connect_timeout_ms != 0) made.connect_timeout = milliseconds{known.connect_timeout_ms};
  if (known.max_time_ms != 0) made.max_time = milliseconds{known.max_time_ms};
  if (known.max_size != 0) made.max_size = known.max_size;
  if (known.max_redirects != 0)
    made.max_redirects = static_cast<std::size_t>(std::max(known.max_redirects, 0));
  return made;
}

}  // namespace

urlward_code urlward_client_new(const urlward_policy* policy, const urlward_client_options* options,
                                urlward_client** client, urlward_error** error) {
  return guarded(client, error, [&] {
    const auto known = read_options(options, URLWARD_SIZE_UP_TO(urlward_client_options, no_proxy));
    const std::optional<std::string> ca_file = read_optional(known.ca_file);
    *client = new urlward_client{
        required(policy, "the policy").rules,
        {.ca_file = ca_file ? std::optional{text::checked_path(*ca_file)} : std::nullopt,
         .proxy = read_optional(known.proxy),
         .no_proxy = read_list(known.no_proxy)}};
  });
}

void urlward_client_free(urlward_client* client) { delete client; }

urlward_code urlward_fetch(urlward_client* client, const char* url, size_t size,
                           const urlward_fetch_options* options, urlward_response** response,
                           urlward_error** error) {
  return guarded(response, error, [&]() -> result<void> {
    const auto known = read_options(options, URLWARD_SIZE_UP_TO(urlward_fetch_options, max_size));
    bool redirected = false;
    result<urlward::response> outcome =
        required(client, "the client")
            .fetch(read_request(read_text(url, size), known),
                   {.on_hop = [&](const hop& next) { redirected = next.number > 1; }});
    if (!outcome) {
      urlward::error fault = outcome.error();
      // The span would point into a Location header, which the caller does not have.
      if (redirected) fault.span = {};
      return fault;
    }
    *response = new urlward_response{*std::move(outcome),
                                     urlward_findings{all_waived(client->decisions())}};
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

const urlward_findings* urlward_response_waived(const urlward_response* response) {
  return &response->waived;
}

void urlward_response_free(urlward_response* response) { delete response; }
