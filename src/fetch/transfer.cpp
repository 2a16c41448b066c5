#include "fetch/transfer.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <urlward/display.hpp>

#include "text/ascii.hpp"

namespace urlward::fetch {
namespace {

// The curl command uses this size. With 512 KiB, a fast download measured up to a sixth slower.
constexpr long receive_buffer = 100L << 10U;
constexpr long largest_number = std::numeric_limits<int>::max();

errc classify(CURLcode code) {
  switch (code) {
    case CURLE_OPERATION_TIMEDOUT: return errc::timed_out;
    case CURLE_COULDNT_CONNECT:
    case CURLE_PROXY: return errc::connect_failed;
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_SSL_CERTPROBLEM:
    case CURLE_SSL_CLIENTCERT:
    case CURLE_USE_SSL_FAILED: return errc::tls_failed;
    default: return errc::transfer_failed;
  }
}

long as_timeout(clock::duration time) {
  // libcurl would take zero for no limit.
  return std::clamp<long>(std::chrono::ceil<std::chrono::milliseconds>(time).count(), 1,
                          largest_number);
}

const char* or_null(const std::optional<std::string>& text) {
  return text ? text->c_str() : nullptr;
}

}  // namespace

result<response> transfer::run(CURL* handle, const destination& to) {
  std::array<char, CURL_ERROR_SIZE> cause{};
  // The options point into this object. A reset keeps the connections and the CA certificates.
  std::unique_ptr<CURL, decltype(&curl_easy_reset)> in_use{handle, curl_easy_reset};
  pin_.emplace(handle, to.target, to.connection);
  set(handle, CURLOPT_ERRORBUFFER, cause.data());
  if (!to.keeps_connection) {
    set(handle, CURLOPT_FORBID_REUSE, 1L);
    set(handle, CURLOPT_SSL_SESSIONID_CACHE, 0L);
  }
  set_limits(handle);
  set_tls(handle, to);
  set_callbacks(handle);
  response_.url = public_part(to.target);
  prepare(handle);

  const CURLcode code = curl_easy_perform(handle);
  in_use.reset();

  if (exception_) std::rethrow_exception(exception_);
  const result<void> outcome =
      outcome_ ? *outcome_ : conclude(code, describe(code, cause.data(), to));
  if (!outcome) return outcome.error();
  return std::move(response_);
}

void transfer::set_limits(CURL* handle) const {
  using namespace std::chrono_literals;
  set(handle, CURLOPT_TIMEOUT_MS, as_timeout(deadline_ - clock::now()));
  set(handle, CURLOPT_CONNECTTIMEOUT_MS,
      std::clamp<long>(args_.request.connect_timeout.count(), 1, largest_number));
  const std::uint64_t speed = args_.request.speed_limit;
  const auto time = std::chrono::ceil<std::chrono::seconds>(args_.request.speed_time);
  if (speed == 0 && time == 0s) return;
  set(handle, CURLOPT_LOW_SPEED_LIMIT,
      static_cast<long>(std::clamp<std::uint64_t>(speed, 1, largest_number)));
  // Newer versions of libcurl keep the time in 16 bits.
  set(handle, CURLOPT_LOW_SPEED_TIME, std::min<long>(time == 0s ? 30 : time.count(), UINT16_MAX));
}

void transfer::set_tls(CURL* handle, const destination& to) const {
  // Without either, a TLS library may still have a store of its own.
  if (to.ca.file || to.ca.folder) set(handle, CURLOPT_CAINFO, or_null(to.ca.file));
  if (to.ca.folder) {
    set(handle, CURLOPT_CAPATH, to.ca.folder->c_str());
  } else if (to.ca.file) {
    // This fails only where libcurl knows no such folders.
    curl_easy_setopt(handle, CURLOPT_CAPATH, nullptr);
  }
  // libcurl reuses a connection or a TLS session only for a request with the same certificate.
  if (!to.offers_certificate || !args_.request.cert) return;
  set(handle, CURLOPT_SSLCERT, or_null(args_.request.cert));
  set(handle, CURLOPT_SSLKEY, or_null(args_.request.key));
  // Without a password, OpenSSL would ask for one on the terminal if the key is encrypted.
  set(handle, CURLOPT_KEYPASSWD, "");
}

void transfer::set_callbacks(CURL* handle) {
  set(handle, CURLOPT_NOSIGNAL, 1L);
  set(handle, CURLOPT_BUFFERSIZE, receive_buffer);
  set(handle, CURLOPT_HEADERFUNCTION, receive<&transfer::take_line>);
  set(handle, CURLOPT_HEADERDATA, this);
  set(handle, CURLOPT_WRITEFUNCTION, receive<&transfer::take_body>);
  set(handle, CURLOPT_WRITEDATA, this);
  set(handle, CURLOPT_XFERINFOFUNCTION, advance);
  set(handle, CURLOPT_XFERINFODATA, this);
  set(handle, CURLOPT_NOPROGRESS, 0L);
}

error transfer::describe(CURLcode code, std::string message, const destination& to) const {
  if (code == CURLE_OK) return {};
  // The callbacks that get this far have given up because the time was up.
  if (code == CURLE_ABORTED_BY_CALLBACK && clock::now() >= deadline_)
    return {errc::timed_out, {}, "the time ran out"};
  if (message.empty()) message = curl_easy_strerror(code);
  const std::string name = pin_ ? pin_->made_up_name() : "";
  if (const std::size_t at = message.find(name); at != text::npos)
    message.replace(at, name.size(), to.peer);
  const bool concerns_ca =
      code == CURLE_SSL_CACERT_BADFILE || code == CURLE_PEER_FAILED_VERIFICATION;
  if (concerns_ca && !to.ca.variables.empty())
    message += " (the CA certificates are chosen by " + to.ca.variables + ')';
  // Newer versions of libcurl have this code for a private key that they cannot use.
  if (code == CURLE_BAD_FUNCTION_ARGUMENT && args_.request.cert) code = CURLE_SSL_CERTPROBLEM;
  if (code == CURLE_SSL_CERTPROBLEM)
    message += "; a client certificate needs its own key, in a PEM file and without a password";
  if (code == CURLE_COULDNT_CONNECT && to.connection.via) message.insert(0, "the proxy: ");
  const errc kind = classify(code);
  return {kind == errc::transfer_failed && !was_sent() ? errc::connect_failed : kind,
          {},
          printable(message)};
}

bool transfer::begin_body(std::optional<std::uint64_t> declared_size) {
  keeping_ = true;
  // A reader may want only the start of a large body.
  if (args_.request.stream) return args_.request.stream(response_, {}) || stop({});
  return declared_size <= args_.request.max_size || stop_as_too_large();
}

// The size is counted here, since libcurl 7.88's own limit sees only the declared length.
bool transfer::deliver(std::string_view bytes) {
  const std::uint64_t room = args_.request.max_size - delivered_;
  const std::string_view allowed = bytes.substr(0, std::min<std::uint64_t>(room, bytes.size()));
  delivered_ += allowed.size();
  if (args_.request.stream && !allowed.empty() && !args_.request.stream(response_, allowed))
    return stop({});
  if (allowed.size() < bytes.size()) return stop_as_too_large();
  if (args_.request.stream) return true;
  if (args_.handlers.on_body) {
    args_.handlers.on_body(bytes);
  } else {
    response_.body += bytes;
  }
  return true;
}

bool transfer::stop(result<void> outcome) {
  outcome_ = std::move(outcome);
  return false;
}

bool transfer::stop_as_too_large() {
  return stop(error{
      errc::too_large,
      {},
      "the body is larger than the limit of " + std::to_string(args_.request.max_size) + " bytes"});
}

// libcurl's own time limit does not cover its wait for the reply to FTP's QUIT.
bool transfer::report_progress(curl_off_t done, curl_off_t total) {
  if (args_.handlers.on_progress) {
    args_.handlers.on_progress(
        keeping_ ? static_cast<std::uint64_t>(done) : 0,
        keeping_ && total > 0 ? std::optional{static_cast<std::uint64_t>(total)} : std::nullopt);
  }
  return clock::now() < deadline_;
}

// libcurl may go on calling after an end, as when it says goodbye to an FTP server.
template <bool (transfer::*Take)(std::string_view)>
std::size_t transfer::receive(char* bytes, std::size_t /*one*/, std::size_t size,
                              void* self) noexcept {
  transfer& it = *static_cast<transfer*>(self);
  const bool goes_on =
      !it.outcome_ && !it.exception_ && it.guarded([&] { return (it.*Take)({bytes, size}); });
  return goes_on ? size : CURL_WRITEFUNC_ERROR;
}

int transfer::advance(void* self, curl_off_t total, curl_off_t done, curl_off_t /*to_send*/,
                      curl_off_t /*sent*/) noexcept {
  transfer& it = *static_cast<transfer*>(self);
  const bool goes_on =
      !it.outcome_ && !it.exception_ && it.guarded([&] { return it.report_progress(done, total); });
  return goes_on ? 0 : 1;
}

}  // namespace urlward::fetch
