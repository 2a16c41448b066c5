// One client of the proxy, with its connection to a server.
#pragma once

#include <memory>
#include <mutex>
#include <unordered_set>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "proxy/body.hpp"
#include "proxy/clients.hpp"
#include "proxy/metrics.hpp"
#include "proxy/peer.hpp"
#include "proxy/request_check.hpp"
#include "proxy/server.hpp"
#include "proxy/stand_ins.hpp"

namespace urlward::proxy {

using clock = std::chrono::steady_clock;

/// A request's head or a TLS hello must be whole this long after its first byte, however steadily
/// it drips.
inline constexpr std::chrono::milliseconds head_timeout = std::chrono::seconds{10};

class connection;

/// Another thread posts through this, since it may outlast the event loop.
struct mailbox {
  std::mutex lock;
  asio::io_context* loop = nullptr;
};

/// What all connections share. Only the server's thread touches it.
struct shared_state {
  policy rules;
  server_options options;
  /// A request that is being admitted keeps the directory that it began with.
  std::shared_ptr<client_directory> clients{};
  check_setting by_address{};
  check_setting by_name{};
  stand_ins names{};
  metrics counted{};
  std::uint64_t accepted = 0;
  std::size_t monitors = 0;
  /// Passwords are hashed here, one at a time. It starts with the first.
  std::unique_ptr<asio::thread_pool> hasher{};
  std::shared_ptr<mailbox> answers = std::make_shared<mailbox>();
  std::unordered_set<connection*> connections{};
  /// Tunnels copy their bytes through here, and leave none.
  std::vector<char> scratch = std::vector<char>(std::size_t{256} << 10U);
  /// This many pipes exist for busy tunnels, and these are not lent at the moment.
  std::size_t pipes = 0;
  std::vector<std::pair<io::descriptor, io::descriptor>> spare_pipes{};
  /// This is set once the server accepts no more clients.
  std::optional<drain_mode> draining{};
  /// This many clients sent something that went nowhere, and left without learning so.
  std::size_t silent_losses = 0;
};

std::string name_of(const tcp::endpoint& endpoint);
tcp::endpoint endpoint_of(const ip_address& address, std::uint16_t port);
ip_address address_of(const tcp::endpoint& endpoint);

/// Makes an operation awaitable, and stores its error in place of throwing it.
inline auto into(error_code& failure) { return asio::redirect_error(asio::use_awaitable, failure); }

/// Starts a coroutine. An exception from it ends the server's `run`.
void spawn(const asio::any_io_executor& executor, asio::awaitable<void> work);

/// Answers the DNS queries of the intercepted clients.
asio::awaitable<void> serve_names(asio::ip::udp::socket socket, stand_ins& names);

class connection : public std::enable_shared_from_this<connection> {
 public:
  connection(tcp::socket client, shared_state& shared, bool is_intercepted);
  connection(const connection&) = delete;
  connection& operator=(const connection&) = delete;
  ~connection();

  /// Serves the client's requests. The argument keeps the connection alive.
  static asio::awaitable<void> serve(std::shared_ptr<connection> self);

  // These are in ending.cpp.

  /// Interrupts what has passed its time limit, or serves nobody any more. The server calls this
  /// often, which costs less than a timer for each read.
  void check(clock::time_point now);
  /// The server calls this when the client stops sending, even if nothing is reading from it.
  void notice_hang_up(bool is_broken);
  /// Closes both sides, so that neither can take a part of a stream for the whole.
  void cut();
  /// A client that has closed its socket cannot be told from one that has only finished sending,
  /// until something is sent to it.
  [[nodiscard]] bool may_have_left();
  /// Whether a `cut` would lose something that the server's way of draining is to keep.
  [[nodiscard]] bool is_unfinished();

  /// Whether no request is under way, so that closing the connection would lose nothing.
  [[nodiscard]] bool is_between_requests() const { return phase_ <= phase::reading_head; }
  /// Returns when the connection last did work that a slow client cannot fake cheaply.
  [[nodiscard]] clock::time_point last_progress() const { return last_progress_; }

 private:
  enum class phase : std::uint8_t { idle, reading_head, forwarding, tunnelling };
  using flag = asio::awaitable<bool>;

  /// A request, whose body may still be on its way while the response comes back.
  struct exchange {
    head_reader reader{head_reader::kind::request};
    std::string out{};
    bool has_begun_body = false;
    bool is_read = false;
    bool is_sent = false;
    bool is_malformed = false;
    bool was_told_to_continue = false;
    bool has_any_answer = false;
  };

  /// The policy for a request, or else why it has none.
  struct admission {
    std::optional<policy> rules{};
    reply refusal{407, "http_request_denied", "unknown-client",
                  "the proxy does not know this client"};
    /// This is for the log alone, since it tells which users exist.
    std::string cause{};
  };

  // A `flag` here says whether the connection can take another request.
  flag serve_one();
  flag serve_request(std::shared_ptr<exchange> request);
  flag answer(const reply& own, const message_head& request, bool may_keep_alive);
  asio::awaitable<progress> read_request_head(head_reader& reader);
  asio::awaitable<void> resolve(request_check& check);
  asio::awaitable<result<std::vector<ip_address>>> look_up(const mapped_host& name,
                                                           std::uint16_t port);
  /// Returns a function with which any thread can end a `pause`.
  [[nodiscard]] std::function<void()> waker();
  asio::awaitable<std::optional<reply>> connect(const request_check& check);
  asio::awaitable<std::optional<reply>> connect_to(ip_address address, std::uint16_t port);
  [[nodiscard]] bool is_log_full();
  void log(std::string_view method, std::string_view target, const verdict& found,
           const std::optional<reply>& own);
  /// Returns the answer that the check calls for.
  const std::optional<reply>& log(std::string_view method, const request_check& check);

  // These are in admission.cpp.
  asio::awaitable<admission> admit(const message_head& request);
  flag verify_password(std::string password, std::string hash);
  [[nodiscard]] bool count_as(const client_entry& client);

  // These are in intercepted.cpp.
  flag meet_intercepted();
  [[nodiscard]] std::string dialed_server() const;
  flag await_first_word(request_check& check);
  flag judge_intercepted(request_check& check, const opening& first);
  flag connect_intercepted(const request_check& check);

  // These are in upstream.cpp.
  [[nodiscard]] const check_setting& setting_for(std::string_view target) const;
  [[nodiscard]] bool is_chained(const mapped_host& host) const;
  /// Whether a request goes to the upstream proxy as it is, and not through a tunnel.
  [[nodiscard]] bool is_handed_over(const request_check& check) const;
  [[nodiscard]] std::string fields_for_upstream() const;
  asio::awaitable<std::optional<reply>> connect_upstream(const request_check& check,
                                                         std::optional<ip_address> address);
  asio::awaitable<std::string> ask_for_http_tunnel(std::string target);
  asio::awaitable<std::string> ask_for_socks_tunnel(const fetch::proxy& upstream,
                                                    std::string target);
  /// Returns fewer bytes than `size` on failure.
  asio::awaitable<std::string> ask_server(std::string bytes, std::size_t size);

  // These are in relay.cpp.
  flag forward(std::shared_ptr<exchange> request, const request_check& check);
  flag relay_response(exchange& request, std::optional<reply>& failure);
  asio::awaitable<std::optional<reply>> read_response_head(exchange& request, head_reader& reader);
  flag switch_protocols(const message_head& response, const message_head& request);
  flag relay_body(body_reader reader, std::string out);
  static asio::awaitable<void> send_body(std::shared_ptr<connection> self,
                                         std::shared_ptr<exchange> request);
  asio::awaitable<void> stop_upload();
  [[nodiscard]] bool can_reuse_server(const message_head& request, const request_check& check);

  // These are in screening.cpp.
  [[nodiscard]] static bool insists_on_tls(const policy& rules);
  asio::awaitable<opening> read_first_bytes(const request_check& check);
  flag passes_screening(const request_check& check, const opening& first);
  asio::awaitable<void> break_off(bool sends_tls_alert);
  [[nodiscard]] bool has_left_without_a_word();
  flag wait_for_bytes(std::chrono::milliseconds limit, bool also_from_server);

  // These are in tunnel.cpp.
  /// `unscreened` is the tunnel's check, unless the client's first bytes have passed already.
  asio::awaitable<void> tunnel(const request_check* unscreened);
  static asio::awaitable<void> pump(std::shared_ptr<connection> self, peer* from, peer* to);
  asio::awaitable<std::size_t> splice_through_pipe(peer& from, peer& to, std::size_t most,
                                                   error_code& failure);
  flag splice_body(peer& from, peer& to, body_reader& reader);

  // These are in ending.cpp.
  asio::awaitable<void> linger();
  asio::awaitable<void> deliver_and_cut();
  void count_delivery();
  void note_loss();
  void note_discarded_bytes();
  void end_upload();
  void follow_hang_up();
  [[nodiscard]] bool owes_server();
  void close_server();
  void close();
  void note_outcome();
  void report_ending();

  /// Both return false on failure. Reading also does at the end of the stream.
  flag receive(peer& from, std::size_t most);
  flag send(peer& to, std::string_view bytes);
  /// Waits this long, or until `alarm_` is cancelled. Returns false if the connection is to end.
  flag pause(std::chrono::milliseconds limit = std::chrono::hours{1});
  /// Bytes for a program that has exited would make its kernel drop what it has not sent yet.
  [[nodiscard]] bool drops_bytes_for(const peer& to) const {
    return &to == &client_ && shared_.draining == drain_mode::requests;
  }

  void set_deadline(std::chrono::milliseconds limit);
  void count_bytes(std::size_t size);
  void count_sent(const peer& to, std::size_t size);

  shared_state& shared_;
  peer client_;
  peer server_;
  asio::steady_timer alarm_;
  client_identity identity_;
  tcp::endpoint client_endpoint_;
  client_counts* counts_;
  /// An intercepted client believes that it speaks to this "HOST:PORT". For others it is empty.
  std::string dialed_;
  /// `server_` is connected for this host and port. The address is absent if only an upstream proxy
  /// knows it.
  bool is_connected_ = false;
  std::optional<ip_address> server_address_;
  std::string server_host_;
  std::uint16_t server_port_ = 0;
  /// The server was connected to before its client spoke, and nothing was sent to it yet.
  bool is_server_unused_ = false;

  phase phase_ = phase::idle;
  clock::time_point last_activity_ = clock::now();
  clock::time_point last_progress_ = last_activity_;
  clock::time_point deadline_;
  clock::time_point opened_at_ = last_activity_;
  std::uint64_t bytes_to_server_ = 0;
  std::uint64_t bytes_to_client_ = 0;
  /// This is the first thing that went wrong since the last request began, for the log.
  std::string_view outcome_;
  std::string cause_;
  bool has_decision_ = false;
  bool is_reported_ = false;
  /// The client has asked for a server by connecting, and that has not been checked yet.
  bool awaits_first_check_ = false;
  bool is_broken_off_ = false;
  std::size_t bytes_since_progress_ = 0;
  bool has_timed_out_ = false;
  /// A request, or the client's half of a tunnel, has not been passed on to its end yet.
  bool is_uploading_ = false;
  std::uint8_t pumps_ = 0;
  /// The kernel held this many bytes for both peers at that time.
  std::size_t held_bytes_ = 0;
  clock::time_point held_at_;
  bool has_body_ = false;
  /// The client waited for a server that was not reached yet, and left. It knows that it failed.
  bool has_given_up_ = false;
  /// The last answer says that the server was not reached.
  bool is_unreached_ = false;
  bool has_lost_bytes_ = false;
  bool has_hung_up_ = false;
  bool has_sent_since_hang_up_ = false;
};

}  // namespace urlward::proxy
