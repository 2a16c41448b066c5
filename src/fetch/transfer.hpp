// One hop on libcurl: what HTTP and FTP have in common.
#pragma once

#include <chrono>
#include <exception>
#include <optional>

#include "fetch/options.hpp"
#include "fetch/pin.hpp"

namespace urlward::fetch {

using clock = std::chrono::steady_clock;

/// Says where one hop goes.
struct destination {
  url_view target;
  const route& connection;
  /// This is the host that is connected to, for messages.
  std::string_view peer;
  ca_locations ca;
  bool offers_certificate;
  bool keeps_connection;
};

class transfer {
 public:
  transfer(const transfer&) = delete;
  transfer& operator=(const transfer&) = delete;
  virtual ~transfer() = default;

  /// Call this once, with a handle that has no options set. It is left that way.
  result<response> run(CURL* handle, const destination& to);

  /// Returns whether the request may have reached the server.
  [[nodiscard]] virtual bool was_sent() const { return pin_ && pin_->let_request_pass(); }
  /// Returns whether the caller has got part of a body.
  [[nodiscard]] bool has_delivered() const { return keeping_; }

 protected:
  transfer(const arguments& args, clock::time_point deadline) : args_(args), deadline_(deadline) {}

  /// These begin the body that the caller gets, and pass on a piece of it. Both return false to end
  /// the transfer.
  bool begin_body(std::optional<std::uint64_t> declared_size);
  bool deliver(std::string_view bytes);

  /// Ends the transfer with this outcome, and returns false.
  bool stop(result<void> outcome);
  /// Lets the caller end a wait. Returns false once the time is up.
  bool report_progress(curl_off_t done = 0, curl_off_t total = 0);

  /// Runs a callback's work. No exception may pass through libcurl, so `run` throws it later.
  template <class Work>
  bool guarded(const Work& work) noexcept {
    try {
      return work();
    } catch (...) {
      exception_ = std::current_exception();
      return false;
    }
  }

  [[nodiscard]] const arguments& args() const { return args_; }
  [[nodiscard]] response& head() { return response_; }
  [[nodiscard]] const response& head() const { return response_; }
  void admit_data_port(std::uint16_t port) {
    if (pin_) pin_->admit_data_port(port);
  }

 private:
  /// Sets the protocol's own options.
  virtual void prepare(CURL* handle) = 0;
  /// These take a line of the head and a piece of the body, and return false to end the transfer.
  virtual bool take_line(std::string_view line) = 0;
  virtual bool take_body(std::string_view bytes) = 0;
  /// Returns the outcome of a transfer that `stop` did not end. `failure` describes the code.
  virtual result<void> conclude(CURLcode code, error failure) = 0;

  void set_limits(CURL* handle) const;
  void set_tls(CURL* handle, const destination& to) const;
  void set_callbacks(CURL* handle);
  [[nodiscard]] error describe(CURLcode code, std::string message, const destination& to) const;
  bool stop_as_too_large();

  template <bool (transfer::*Take)(std::string_view)>
  static std::size_t receive(char* bytes, std::size_t one, std::size_t size, void* self) noexcept;
  static int advance(void* self, curl_off_t total, curl_off_t done, curl_off_t to_send,
                     curl_off_t sent) noexcept;

  const arguments& args_;
  clock::time_point deadline_;
  std::optional<pin> pin_;
  response response_;
  bool keeping_ = false;
  std::uint64_t delivered_ = 0;
  std::optional<result<void>> outcome_;
  std::exception_ptr exception_;
};

}  // namespace urlward::fetch
