// One client of the proxy, with its connection to a server.
#pragma once

#include <memory>
#include <unordered_set>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>

#include "proxy/request_check.hpp"
#include "proxy/resolver_pool.hpp"
#include "proxy/server.hpp"

namespace urlward::proxy {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using clock = std::chrono::steady_clock;

class connection;

/// What all connections share. Only the server's thread touches it.
struct shared_state {
  policy rules;
  server_options options;
  std::unordered_set<connection*> connections{};
  /// Tunnels copy their bytes through here, and leave none.
  std::vector<char> scratch = std::vector<char>(std::size_t{256} << 10U);
  /// This many pipes exist for busy tunnels, and these are not lent at the moment.
  std::size_t pipes = 0;
  std::vector<std::pair<io::descriptor, io::descriptor>> spare_pipes{};
  bool is_draining = false;
};

std::string name_of(const tcp::endpoint& endpoint);
tcp::endpoint endpoint_of(const ip_address& address, std::uint16_t port);

/// Makes an operation awaitable, and stores its error in place of throwing it.
inline auto into(error_code& failure) { return asio::redirect_error(asio::use_awaitable, failure); }

/// Starts a coroutine. An exception from it ends the server's `run`.
void spawn(const asio::any_io_executor& executor, asio::awaitable<void> work);

class connection : public std::enable_shared_from_this<connection> {
 public:
  connection(tcp::socket client, shared_state& shared, resolver_pool& resolvers);
  connection(const connection&) = delete;
  connection& operator=(const connection&) = delete;
  ~connection();

  /// Serves the client's requests. The argument keeps the connection alive.
  static asio::awaitable<void> serve(std::shared_ptr<connection> self);

  /// Interrupts what has passed its time limit. The server calls this often, which costs less than
  /// a timer for each read.
  void check_deadline(clock::time_point now);
  void close();

  /// Whether no request is under way, so that closing the connection would lose nothing.
  [[nodiscard]] bool is_between_requests() const { return phase_ <= phase::reading_head; }
  /// Returns when the connection last did work that a slow client cannot fake cheaply.
  [[nodiscard]] clock::time_point last_progress() const { return last_progress_; }

 private:
  enum class phase : std::uint8_t { idle, reading_head, forwarding, tunnelling };
  using flag = asio::awaitable<bool>;

  struct peer {
    tcp::socket socket;
    boost::beast::flat_buffer received{};

    /// Calls `read` with the unread bytes, and drops those that it has used.
    template <class Read>
    message_reader::progress parse(const Read& read) {
      std::string_view input{static_cast<const char*>(received.data().data()), received.size()};
      const message_reader::progress outcome = read(input);
      received.consume(received.size() - input.size());
      return outcome;
    }
  };

  /// A request, whose body may still be on its way while the response comes back.
  struct upload {
    message_reader reader{message_reader::kind::request};
    std::string out{};
    bool is_read = false;
    bool is_sent = false;
  };

  // A `flag` here says whether the connection can take another request.
  flag serve_one();
  flag answer(const reply& own, const message_head& request, bool may_keep_alive);
  asio::awaitable<message_reader::progress> read_request_head(message_reader& reader);
  asio::awaitable<void> resolve(request_check& check);
  asio::awaitable<std::optional<reply>> connect(const request_check& check);
  asio::awaitable<void> linger();
  void log(const message_head& request, const detail::decision_data& found,
           const std::optional<reply>& own) const;

  // These are in relay.cpp.
  flag forward(std::shared_ptr<upload> request, const request_check& check);
  flag relay_response(upload& request, std::optional<reply>& failure);
  asio::awaitable<std::optional<reply>> read_response_head(message_reader& reader);
  flag relay_body(message_reader& reader, std::string out, bool as_chunks);
  static asio::awaitable<void> send_body(std::shared_ptr<connection> self,
                                         std::shared_ptr<upload> request);
  [[nodiscard]] bool can_reuse_server(const message_head& request,
                                      const request_check& check) const;

  // These are in tunnel.cpp.
  asio::awaitable<void> tunnel();
  static asio::awaitable<void> pump(std::shared_ptr<connection> self, tcp::socket* from,
                                    tcp::socket* to);
  asio::awaitable<std::size_t> splice_through_pipe(tcp::socket& from, tcp::socket& to,
                                                   error_code& failure);

  /// Both return false on failure. Reading also does at the end of the stream, which `ended` tells.
  flag receive(peer& from, std::size_t most, bool* ended = nullptr);
  flag send(peer& to, std::string_view bytes);
  void close_server();

  void set_deadline(std::chrono::milliseconds limit);
  void count_bytes(std::size_t size);

  shared_state& shared_;
  resolver_pool& resolvers_;
  peer client_;
  peer server_;
  std::string client_name_;
  /// `server_` is connected to this address, for this host and port.
  std::optional<ip_address> server_address_;
  std::string server_host_;
  std::uint16_t server_port_ = 0;

  phase phase_ = phase::idle;
  clock::time_point last_activity_ = clock::now();
  clock::time_point last_progress_ = last_activity_;
  clock::time_point deadline_;
  std::size_t bytes_since_progress_ = 0;
  bool has_timed_out_ = false;
};

}  // namespace urlward::proxy
