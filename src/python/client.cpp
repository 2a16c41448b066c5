// What stands behind urlward.Client and urlward.fetch.
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "fetch/pin.hpp"
#include "fetch/redirect_loop.hpp"
#include "fetch/validation.hpp"
#include "policy/policy.hpp"
#include "python/handle_pool.hpp"
#include "python/module.hpp"
#include "python/options.hpp"
#include "python/resolver.hpp"
#include "text/ascii.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;

/// Latin-1 loses no byte, and is how Python's own http.client reads headers.
nb::object from_latin1(const std::string& bytes) {
  return checked(PyUnicode_DecodeLatin1(bytes.data(), std::ssize(bytes), nullptr));
}

nb::object to_status(int status) { return status == 0 ? nb::none() : nb::object{nb::int_{status}}; }

nb::tuple to_hops(const fetch::history& past) {
  nb::list hops;
  for (std::size_t i = 0; i < past.hops.size(); ++i) {
    const verdict& found = past.decisions[i].verdict();
    const fetch::hop_summary& hop = past.hops[i];
    nb::list addresses;
    for (const ip_address& each : found.addresses) addresses.append(to_str(each.text()));
    hops.append(make_record(
        "Hop", {{"method", to_str(hop.method)},
                {"url", to_str(found.url ? fetch::public_part(*found.url) : hop.written)},
                {"status", to_status(hop.status)},
                {"addresses", nb::tuple{addresses}}}));
  }
  return nb::tuple{hops};
}

nb::object to_response(const response& received, const fetch::history& past, nb::handle url) {
  nb::list headers;
  for (const auto& [name, value] : received.headers)
    headers.append(nb::make_tuple(from_latin1(name), from_latin1(value)));
  return make_record("Response",
                     {{"url", to_str(received.url)},
                      {"status", nb::int_{received.status}},
                      {"headers", headers},
                      {"body", nb::bytes{received.body.data(), received.body.size()}},
                      {"waived", nb::tuple{to_findings(all_waived(past.decisions), input{url})}},
                      {"hops", to_hops(past)}});
}

[[noreturn]] void raise_failure(const error& failure, const fetch::history& past, nb::handle url) {
  const input last =
      past.hops.size() > 1 ? input::from_bytes(past.hops.back().written) : input{url};
  const nb::object made = to_exception(failure, last);
  if (failure.code == errc::refused) {
    made.attr("reasons") = nb::tuple{to_findings(past.reasons(failure), last)};
    if (!past.decisions.empty())
      made.attr("refused_address") = to_address(past.decisions.back().verdict().refused_address);
  }
  made.attr("status") = to_status(past.last_status());
  made.attr("hops") = to_hops(past);
  PyErr_SetObject(made.type().ptr(), made.ptr());
  throw nb::python_error{};
}

/// Lets Ctrl-C end a transfer. Taking the GIL for each piece of a body would slow other threads.
auto signal_checker() {
  using clock = std::chrono::steady_clock;
  return [next = clock::now(), gil = gil_claim{}](auto... /*progress*/) mutable {
    if (clock::now() < next) return;
    next = clock::now() + std::chrono::milliseconds{100};
    gil.hold([] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error{};
    });
  };
}

/// A stream's body goes through a pair of sockets, which holds the transfer back while the caller
/// does not read. The caller stops the transfer by shutting its end down.
struct body_channel {
  int socket;

  [[noreturn]] static void give_up() { throw std::runtime_error{"the stream was closed"}; }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) give_up();
      bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
  }

  /// The caller never writes, so any event means that it has left.
  void require_reader() const {
    pollfd request{socket, POLLIN, 0};
    if (poll(&request, 1, 0) > 0) give_up();
  }
};

/// Returns a text that changes when the file does.
std::string version_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return path;
  return text::concat(path, " ", std::to_string(status.st_ino), " ", std::to_string(status.st_size),
                      " ", std::to_string(status.st_ctim.tv_sec), ".",
                      std::to_string(status.st_ctim.tv_nsec));
}

class shared_client {
 public:
  /// A client that serves one call keeps nothing but CA certificates, in a pool of the process.
  shared_client(const policy& rules, nb::handle ca_file, nb::handle proxy, nb::handle no_proxy,
                bool serves_one_call)
      : session_(rules, {.ca_file = to_path(ca_file),
                         .proxy = to_optional(proxy, "proxy"),
                         .no_proxy = to_texts(no_proxy, "no_proxy")}),
        pool_(serves_one_call ? pool_of_process() : std::make_shared<handle_pool>()) {
    session_.keeps_connections = !serves_one_call;
  }

  [[nodiscard]] nb::object fetch(nb::handle url, const nb::dict& keywords,
                                 nb::handle resolver) const {
    fetch::history past;
    const response reply =
        perform(url, to_request(url, keywords), resolver, {.on_progress = signal_checker()}, past);
    return to_response(reply, past, url);
  }

  void stream(nb::handle url, const nb::dict& keywords, nb::handle resolver, nb::handle on_head,
              int socket) const {
    fetch::history past;
    const body_channel channel{socket};
    request outgoing = to_request(url, keywords);
    outgoing.stream = [&, gil = gil_claim{}](const response& head, std::string_view piece) {
      if (piece.empty())
        gil.hold([&] { call(on_head, nb::make_tuple(to_response(head, past, url))); });
      channel.write(piece);
      return true;
    };
    const auto require_reader = [&](const auto&... /*state*/) { channel.require_reader(); };
    perform(url, outgoing, resolver, {.on_hop = require_reader, .on_progress = require_reader},
            past);
  }

  /// Requests that are running hold on to the old pool, which ends with the last of them.
  void close() { pool_ = std::make_shared<handle_pool>(); }

 private:
  /// It is never destroyed, since the TLS library may have cleaned up by then.
  static const std::shared_ptr<handle_pool>& pool_of_process() {
    static const auto* const pool = new std::shared_ptr{std::make_shared<handle_pool>()};
    return *pool;
  }

  response perform(nb::handle url, const request& outgoing, nb::handle resolver,
                   const fetch_handlers& handlers, fetch::history& past) const {
    // A resolver is bound to the calling thread.
    fetch::session session = session_;
    session.options.resolver = to_resolver(resolver);
    // The pool of the process must not offer a handle that has loaded an older CA file.
    std::string key = session.keeps_connections
                          ? ""
                          : version_of(session.ca_certificates(outgoing).file.value_or(""));
    const std::shared_ptr<handle_pool> pool = pool_;
    fetch::easy_handle handle = pool->take(key);
    const auto put_back = [&] { pool->put_back(std::move(key), std::move(handle)); };
    std::optional<result<response>> outcome;
    try {
      outcome = without_gil(
          [&] { return fetch::perform(session, handle.get(), {outgoing, handlers}, past); });
    } catch (...) {
      put_back();
      throw;
    }
    put_back();
    if (!*outcome) raise_failure(outcome->error(), past, url);
    return **std::move(outcome);
  }

  fetch::session session_;
  std::shared_ptr<handle_pool> pool_;
};

}  // namespace

void bind_client(nb::module_& core) {
  core.def("_check_keywords", [](const nb::dict& keywords) { to_request(nb::str{""}, keywords); });
  nb::class_<shared_client>{core, "Client"}
      .def(nb::init<const policy&, nb::handle, nb::handle, nb::handle, bool>(), "policy"_a,
           "ca_file"_a.none(), "proxy"_a.none(), "no_proxy"_a.none(), "serves_one_call"_a)
      .def("fetch", &shared_client::fetch, "url"_a.none(), "options"_a, "resolver"_a.none())
      .def("stream", &shared_client::stream, "url"_a.none(), "options"_a, "resolver"_a.none(),
           "on_head"_a, "socket"_a)
      .def("close", &shared_client::close);
}

}  // namespace urlward::python
