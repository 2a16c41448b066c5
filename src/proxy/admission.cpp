// Finds the [[client]] that a request comes from, and keeps it within its limit.
#include "proxy/connection.hpp"

namespace urlward::proxy {

asio::awaitable<connection::admission> connection::admit(const message_head& request) {
  const std::shared_ptr<client_directory> directory = shared_.clients;
  const ip_address address = address_of(client_endpoint_);
  const client_entry* client = nullptr;
  admission made{.cause = "the request has no credentials, and comes from no client's network"};
  if (request.proxy_authorization.empty()) {
    client = directory->by_address(address);
  } else {
    const credentials given = read_credentials(request.proxy_authorization);
    client = directory->by_name(given.user, address);
    if (client == nullptr || !directory->remembers(*client, given.password)) {
      std::string hash = client != nullptr ? client->password_hash : directory->any_hash();
      const bool is_right = co_await verify_password(given.password, std::move(hash));
      made.cause = client != nullptr
                       ? "this is not the password of " + client->name
                       : "the credentials name no client that may come from this address";
      if (!is_right) client = nullptr;
      if (client != nullptr) directory->remember(*client, given.password);
    }
  }
  if (client == nullptr) co_return made;
  made.cause.clear();
  if (count_as(*client)) {
    made.rules = client->rules;
  } else {
    made.refusal = too_many_connections();
    made.refusal.explanation = "this client has as many connections as it may";
  }
  co_return made;
}

connection::flag connection::verify_password(std::string password, std::string hash) {
  enum class answer : std::uint8_t { pending, right, wrong };
  const auto found = std::make_shared<std::atomic<answer>>(answer::pending);
  if (!shared_.hasher) shared_.hasher = std::make_unique<asio::thread_pool>(1);
  // The work for a client that has left is skipped, so the queue is as short as the connections are
  // few.
  asio::post(*shared_.hasher, [password = std::move(password), hash = std::move(hash),
                               wanted = std::weak_ptr{found}, wake = waker()] {
    const auto to = wanted.lock();
    if (!to) return;
    *to = matches_hash(password, hash) ? answer::right : answer::wrong;
    wake();
  });
  set_deadline(shared_.options.connect_timeout);
  for (bool goes_on = true; goes_on && *found == answer::pending;) goes_on = co_await pause();
  co_return *found == answer::right;
}

/// Returns false if the client has no room for this connection. An idle one of its own gives way.
bool connection::count_as(const client_entry& client) {
  identity_.name = client.name;
  client_counts& counts = shared_.counted.clients[client.name];
  if (&counts == counts_ || !client_.socket.is_open()) return true;
  --counts_->open;
  counts_ = &counts;
  if (++counts.open <= client.max_connections) return true;
  const auto spare = std::ranges::find_if(shared_.connections, [&](connection* each) {
    return each != this && each->counts_ == counts_ &&
           (each->phase_ == phase::idle || each->may_have_left());
  });
  if (spare != shared_.connections.end()) (*spare)->cut();
  return counts.open <= client.max_connections;
}

}  // namespace urlward::proxy
