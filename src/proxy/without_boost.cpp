// Stands in for the server in a build without Boost, so that the commands can say what is missing.
#include "proxy/server.hpp"
#include "text/usage_error.hpp"

namespace urlward::proxy {
namespace {

[[noreturn]] void refuse() {
  throw text::usage_error{"this urlward was built without the proxy, which needs Boost 1.81"};
}

}  // namespace

// NOLINTBEGIN(*-to-static,performance-unnecessary-value-param): the header fixes the signatures
listener listen_on(const ip_address& /*address*/, std::uint16_t /*port*/) { refuse(); }
void require_password_hash(const std::string& /*hash*/) { refuse(); }
std::string check_service(const service_rules& /*service*/, const server_options& /*options*/) {
  refuse();
}

class server::state {};

server::server(server_sockets /*sockets*/, service_rules /*service*/, server_options /*options*/) {
  refuse();
}
server::~server() = default;
std::size_t server::run() { return 0; }
void server::reload(std::optional<service_rules> /*service*/) {}
void server::drain(drain_mode /*mode*/,
                   std::optional<std::chrono::steady_clock::time_point> /*end*/) {}
void server::stop() {}
// NOLINTEND(*-to-static,performance-unnecessary-value-param)

}  // namespace urlward::proxy
