#include <urlward/fetch.hpp>

#include "fetch/redirect_loop.hpp"

namespace urlward {

std::string fetch::libcurl_version() { return curl_version_info(CURLVERSION_NOW)->version; }

struct client::state {
  fetch::session session;
  fetch::easy_handle handle = fetch::new_handle();
  fetch::history past{};
};

client::client(const policy& rules, const client_options& options)
    : state_(std::make_unique<state>(state{{rules, options}})) {}

client::client(client&& other) noexcept = default;
client& client::operator=(client&& other) noexcept = default;
client::~client() = default;

result<response> client::fetch(const urlward::request& request, const fetch_handlers& handlers) {
  return fetch::perform(state_->session, state_->handle.get(), {request, handlers}, state_->past);
}

std::span<const decision> client::decisions() const noexcept { return state_->past.decisions; }

}  // namespace urlward
