// The C API of liburlward-fetch.
#include <urlward/urlward_fetch.h>

#include <deque>

#include <urlward/curl_guard.hpp>

#include "c/boundary.hpp"
#include "fetch/redirect_loop.hpp"
#include "policy/policy.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_client {
  fetch::session session;
  fetch::easy_handle handle = fetch::new_handle();
  fetch::history past{};
  /// These show `past` to C.
  std::deque<urlward_verdict> verdicts{};
  std::vector<urlward_hop> hops{};
};

struct urlward_guard {
  curl_guard armed;
};

struct urlward_response : response {
  urlward_response(response received, const fetch::history& past)
      : response(std::move(received)), waived(all_waived(past.decisions)) {}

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
               .retries = known.retries,
               .speed_limit = known.speed_limit,
               .speed_time = std::chrono::seconds{known.speed_time},
               .no_follow = known.no_follow != 0,
               .follow_as_get = known.follow_as_get != 0,
               .user_agent = read_optional(known.user_agent),
               .kept_headers = read_list(known.keep_header),
               .body_file = read_optional(known.body_file),
               .cert = read_optional(known.cert),
               .key = read_optional(known.key),
               .ssl_reqd = known.ssl_reqd != 0};
  if (known.connect_timeout_ms != 0) made.connect_timeout = milliseconds{known.connect_timeout_ms};
  if (known.max_time_ms != 0) made.max_time = milliseconds{known.max_time_ms};
  if (known.max_size != 0) made.max_size = known.max_size;
  if (known.max_redirects != 0)
    made.max_redirects = static_cast<std::size_t>(std::max(known.max_redirects, 0));
  for (const urlward_form_part& part : read_array(known.form, known.form_count)) {
    made.form.push_back({read_optional(part.name).value_or(""),
                         read_optional(part.text).value_or(""), read_optional(part.file),
                         read_optional(part.filename), read_optional(part.content_type)});
  }
  text::set_options(fetch::options_of(made), read_list(known.settings));
  return made;
}

void show_hops(urlward_client& client) {
  for (const fetch::hop_summary& hop : client.past.hops) {
    const urlward_verdict& verdict =
        client.verdicts.emplace_back(client.past.decisions[client.hops.size()].verdict());
    client.hops.push_back({lend(hop.method), lend(hop.written), &verdict, hop.status});
  }
}

result<response> transfer(urlward_client& client, std::string_view url,
                          const urlward_fetch_options& known) {
  request outgoing = read_request(url, known);
  std::optional<urlward_response> head;
  if (known.on_body != nullptr) {
    outgoing.stream = [&](const response& received, std::string_view piece) {
      if (!head) head.emplace(received, client.past);
      return known.on_body(known.context, &*head, lend(piece).data, piece.size()) == 0;
    };
  }
  result<response> outcome =
      fetch::perform(client.session, client.handle.get(), {outgoing, {}}, client.past);
  show_hops(client);
  return outcome;
}

}  // namespace

urlward_code urlward_client_new(const urlward_policy* policy, const urlward_client_options* options,
                                urlward_client** client, urlward_error** error) {
  return guarded(client, error, [&] {
    const auto known = read_options(options, URLWARD_SIZE_UP_TO(urlward_client_options, no_proxy));
    const std::optional<std::string> ca_file = read_optional(known.ca_file);
    *client = new urlward_client{
        {required(policy, "the policy").rules,
         {.ca_file = ca_file ? std::optional{text::checked_path(*ca_file)} : std::nullopt,
          .proxy = read_optional(known.proxy),
          .no_proxy = read_list(known.no_proxy)}}};
  });
}

void urlward_client_free(urlward_client* client) { delete client; }

urlward_code urlward_fetch(urlward_client* client, const char* url, size_t size,
                           const urlward_fetch_options* options, urlward_response** response,
                           urlward_error** error) {
  std::unique_ptr<const urlward_findings> reasons;
  const urlward_code code = guarded(response, error, [&]() -> result<void> {
    required(client, "the client").hops.clear();
    client->verdicts.clear();
    const auto known = read_options(options, URLWARD_SIZE_UP_TO(urlward_fetch_options, max_size));
    result<urlward::response> outcome = transfer(*client, read_text(url, size), known);
    if (!outcome) {
      urlward::error fault = outcome.error();
      reasons = std::make_unique<urlward_findings>(client->past.reasons(fault));
      // The span would point into a Location header, and not into the caller's URL.
      if (client->hops.size() > 1) fault.span = {};
      return fault;
    }
    *response = new urlward_response{*std::move(outcome), client->past};
    return {};
  });
  if (reasons && error != nullptr && *error != nullptr) {
    (*error)->status = client->past.last_status();
    (*error)->reasons = std::move(reasons);
  }
  return code;
}

int32_t urlward_error_status(const urlward_error* error) {
  return error != nullptr ? error->status : 0;
}

const urlward_findings* urlward_error_reasons(const urlward_error* error) {
  static const urlward_findings none{{}};
  return error != nullptr && error->reasons ? error->reasons.get() : &none;
}

const urlward_hop* urlward_client_hop(const urlward_client* client, size_t index) {
  return index < client->hops.size() ? &client->hops[index] : nullptr;
}

urlward_text urlward_response_url(const urlward_response* response) { return lend(response->url); }

int32_t urlward_response_status(const urlward_response* response) { return response->status; }

urlward_text urlward_response_header_name(const urlward_response* response, size_t index) {
  return index < response->headers.size() ? lend(response->headers[index].name) : urlward_text{};
}

urlward_text urlward_response_header_value(const urlward_response* response, size_t index) {
  return index < response->headers.size() ? lend(response->headers[index].value) : urlward_text{};
}

urlward_text urlward_response_header(const urlward_response* response, const char* name,
                                     size_t size) {
  return lend(find_header(*response, {name, size}));
}

urlward_text urlward_response_body(const urlward_response* response) {
  return lend(response->body);
}

const urlward_findings* urlward_response_waived(const urlward_response* response) {
  return &response->waived;
}

void urlward_response_free(urlward_response* response) { delete response; }

urlward_code urlward_arm(void* curl, const urlward_verdict* verdict, urlward_guard** guard,
                         urlward_error** error) {
  return guarded(guard, error, [&]() -> result<void> {
    if (curl == nullptr) throw std::invalid_argument{"the libcurl handle is null"};
    // A check that failed may give no verdict. It counts as a refusal, which clears the URL.
    result<curl_guard> armed = arm(curl, verdict != nullptr ? verdict->found : urlward::verdict{});
    if (!armed) return armed.error();
    *guard = new urlward_guard{*std::move(armed)};
    return {};
  });
}

void urlward_guard_free(urlward_guard* guard) { delete guard; }
