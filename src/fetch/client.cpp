#include <urlward/fetch.hpp>

#include "fetch/redirect_loop.hpp"
#include "fetch/request_state.hpp"
#include "policy/policy.hpp"

namespace urlward {
namespace {

CURL* new_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  CURL* const handle = started == CURLE_OK ? curl_easy_init() : nullptr;
  if (handle == nullptr) throw std::runtime_error{"libcurl cannot start"};
  return handle;
}

void close_handle(CURL* handle) {
  // A reset has cleared this option. Without it libcurl ignores SIGPIPE while it cleans up, and two
  // threads that do so at once leave the signal ignored.
  curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  curl_easy_cleanup(handle);
}

}  // namespace

std::string detail::libcurl_version() { return curl_version_info(CURLVERSION_NOW)->version; }

struct client::state : fetch::session {};

client::client(const policy& rules, const client_options& options)
    : state_(std::make_unique<state>(
          state{{rules, options, std::nullopt, {new_handle(), close_handle}}})) {
  if (options.proxy) state_->proxy = fetch::proxy::parse(*options.proxy, options.no_proxy);
  std::shared_ptr<hsts_store>& hsts = state_->options.hsts;
  if (!hsts) hsts = detail::hsts_store_of(rules);
  if (!hsts) hsts = std::make_shared<hsts_store>();
}

client::client(client&& other) noexcept = default;
client& client::operator=(client&& other) noexcept = default;
client::~client() = default;

result<response> client::fetch(const urlward::request& request, const fetch_handlers& handlers) {
  state_->decisions.clear();
  if (const result<void> valid = fetch::validate(request); !valid) return valid.error();
  // Each transfer resets the handle too, but an exception may have skipped that.
  curl_easy_reset(state_->handle.get());
  return fetch::follow_redirects(*state_, request, handlers);
}

std::span<const decision> client::decisions() const noexcept { return state_->decisions; }

}  // namespace urlward
