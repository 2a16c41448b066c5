// One request and its response, on libcurl.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <optional>

#include <urlward/fetch.hpp>

#include "fetch/head.hpp"
#include "fetch/pin.hpp"
#include "fetch/request_state.hpp"

namespace urlward::fetch {

class http_transfer {
 public:
  /// Sees the head, and says whether the body is the one that the caller gets.
  using head_handler = std::function<result<bool>(const response&)>;

  http_transfer(const urlward::request& request, const fetch_handlers& handlers,
                head_handler wants_body)
      : request_(request), handlers_(handlers), wants_body_(std::move(wants_body)) {}

  /// The handle is freshly reset. `peer` is the host connected to, for messages.
  result<response> run(CURL* handle, const request_state& state, const url_view& target,
                       route connection, std::string_view peer,
                       std::chrono::milliseconds time_left);

  /// These say whether the request may have reached the server, and whether the caller has got part
  /// of a body.
  [[nodiscard]] bool was_sent() const { return sent_; }
  [[nodiscard]] bool has_delivered() const { return keeping_; }

 private:
  void set_message(CURL* handle, const request_state& state);
  void set_callbacks(CURL* handle);

  /// These return false to stop the transfer.
  bool take_line(std::string_view line);
  bool take_body(std::string_view bytes);
  bool stop(error why);
  bool stop_as_too_large();

  template <class Work>
  bool guarded(const Work& work) noexcept;
  template <bool (http_transfer::*Take)(std::string_view)>
  static std::size_t receive(char* bytes, std::size_t one, std::size_t size, void* self) noexcept;
  static int advance(void* self, curl_off_t total, curl_off_t done, curl_off_t to_send,
                     curl_off_t sent) noexcept;

  const request& request_;
  const fetch_handlers& handlers_;
  head_handler wants_body_;

  string_list headers_;
  head_reader reader_;
  response response_;
  bool expects_body_ = true;
  bool sent_ = false;
  bool keeping_ = false;
  bool discarding_ = false;
  std::uint64_t received_ = 0;
  std::optional<error> failure_;
  std::exception_ptr exception_;
};

}  // namespace urlward::fetch
