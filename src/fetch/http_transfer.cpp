#include "fetch/http_transfer.hpp"

#include <array>
#include <limits>

#include <urlward/display.hpp>

#include "text/ascii.hpp"
#include "text/number.hpp"

namespace urlward::fetch {
namespace {

// An unwanted body is read only so that its connection can be reused.
constexpr std::uint64_t most_to_discard = std::uint64_t{64} << 10U;
// The curl command uses this size. With 512 KiB, a fast download measured up to a sixth slower.
constexpr long receive_buffer = 100L << 10U;

errc classify(CURLcode code) {
  switch (code) {
    case CURLE_OPERATION_TIMEDOUT: return errc::timed_out;
    case CURLE_COULDNT_CONNECT:
    case CURLE_PROXY: return errc::connect_failed;
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE: return errc::tls_failed;
    default: return errc::transfer_failed;
  }
}

/// Before version 8.6, libcurl reports a buffer that reaches its limit as a lack of memory.
bool is_line_too_long(CURLcode code) {
  constexpr int too_large = 100;  // CURLE_TOO_LARGE, which older headers lack
  return code == CURLE_OUT_OF_MEMORY || static_cast<int>(code) == too_large;
}

long as_timeout(std::chrono::milliseconds time) {
  // libcurl would take zero for no limit.
  return std::clamp<long>(time.count(), 1, std::numeric_limits<int>::max());
}

}  // namespace

result<response> http_transfer::run(CURL* handle, const request_state& state,
                                    const url_view& target, route connection, std::string_view peer,
                                    std::chrono::milliseconds time_left) {
  // NOLINTNEXTLINE(misc-const-correctness): libcurl's callbacks change it
  pin pinned{handle, target, std::move(connection)};
  std::array<char, CURL_ERROR_SIZE> cause{};
  set(handle, CURLOPT_ERRORBUFFER, cause.data());
  set(handle, CURLOPT_TIMEOUT_MS, as_timeout(time_left));
  set(handle, CURLOPT_CONNECTTIMEOUT_MS, as_timeout(request_.connect_timeout));
  set_message(handle, state);
  set_callbacks(handle);
  response_.url = public_part(target);

  const CURLcode code = curl_easy_perform(handle);
  sent_ = pinned.let_request_pass();
  curl_easy_reset(handle);  // it points into this object; its connections and certificates stay

  if (exception_) std::rethrow_exception(exception_);
  if (failure_) return *failure_;
  if (discarding_ || (code == CURLE_OK && keeping_)) return std::move(response_);
  if (code == CURLE_OK) return error{errc::transfer_failed, {}, "the response ended in its head"};
  if (sent_ && is_line_too_long(code)) {
    return error{errc::transfer_failed,
                 {},
                 reader_.is_complete()
                     ? "a trailer of the response is longer than libcurl accepts"
                     : "a header line of the response is longer than libcurl's limit of 100 KiB"};
  }
  std::string message = cause.front() != '\0' ? cause.data() : curl_easy_strerror(code);
  const std::string& name = pinned.made_up_name();
  if (const std::size_t at = message.find(name); at != text::npos)
    message.replace(at, name.size(), peer);
  const errc kind = classify(code);
  return error{kind == errc::transfer_failed && !sent_ ? errc::connect_failed : kind,
               {},
               printable(message)};
}

void http_transfer::set_message(CURL* handle, const request_state& state) {
  set(handle, CURLOPT_REQUEST_TARGET, state.target().c_str());
  set(handle, CURLOPT_USERAGENT, "urlward/" URLWARD_VERSION);
  if (request_.compressed) set(handle, CURLOPT_ACCEPT_ENCODING, "");
  // After a 417 libcurl would send the request again, unseen, and mix the two responses.
  headers_.add("Expect:");
  for (const std::string& line : state.headers()) {
    if (header_name(line) != "expect") headers_.add(line);
  }
  set(handle, CURLOPT_HTTPHEADER, headers_.get());
  if (const std::string* const body = state.body()) {
    set(handle, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body->size()));
    set(handle, CURLOPT_POSTFIELDS, body->data());
  }
  expects_body_ = state.method() != "HEAD";
  if (!expects_body_) set(handle, CURLOPT_NOBODY, 1L);
  set(handle, CURLOPT_CUSTOMREQUEST, state.method().c_str());
}

void http_transfer::set_callbacks(CURL* handle) {
  set(handle, CURLOPT_NOSIGNAL, 1L);
  set(handle, CURLOPT_BUFFERSIZE, receive_buffer);
  set(handle, CURLOPT_HEADERFUNCTION, receive<&http_transfer::take_line>);
  set(handle, CURLOPT_HEADERDATA, this);
  set(handle, CURLOPT_WRITEFUNCTION, receive<&http_transfer::take_body>);
  set(handle, CURLOPT_WRITEDATA, this);
  if (!handlers_.on_progress) return;
  set(handle, CURLOPT_XFERINFOFUNCTION, advance);
  set(handle, CURLOPT_XFERINFODATA, this);
  set(handle, CURLOPT_NOPROGRESS, 0L);
}

bool http_transfer::take_line(std::string_view line) {
  const head_reader::progress progress = reader_.add(line, response_);
  if (progress == head_reader::progress::too_large)
    return stop({errc::transfer_failed, {}, "the response's headers are larger than 256 KiB"});
  // libcurl decodes without a callback, and no limit on time or size would stop a stack of codings.
  if (expects_body_ && !reader_.is_plain_or_chunked())
    return stop(
        {errc::transfer_failed, {}, "the response has a transfer coding other than chunked"});
  if (expects_body_ && request_.compressed && reader_.content_codings() > 1)
    return stop({errc::transfer_failed, {}, "the response is compressed more than once"});
  if (progress == head_reader::progress::more) return true;
  const result<bool> keeps = wants_body_(response_);
  if (!keeps) return stop(keeps.error());
  keeping_ = *keeps;
  discarding_ = !keeping_;
  if (!expects_body_ || response_.status == 204 || response_.status == 304) return true;
  const std::optional<std::uint64_t> declared =
      text::parse_decimal(find_header(response_, "content-length").value_or(""));
  if (discarding_) return declared && *declared <= most_to_discard;
  return declared <= request_.max_size || request_.compressed || stop_as_too_large();
}

// The size is counted here, since libcurl 7.88's own limit sees only the declared length.
bool http_transfer::take_body(std::string_view bytes) {
  received_ += bytes.size();
  if (!keeping_) return received_ <= most_to_discard;
  if (received_ > request_.max_size) return stop_as_too_large();
  if (handlers_.on_body) {
    handlers_.on_body(bytes);
  } else {
    response_.body += bytes;
  }
  return true;
}

bool http_transfer::stop(error why) {
  failure_ = std::move(why);
  return false;
}

bool http_transfer::stop_as_too_large() {
  return stop(
      {errc::too_large,
       {},
       "the body is larger than the limit of " + std::to_string(request_.max_size) + " bytes"});
}

// No exception may pass through libcurl.
template <class Work>
bool http_transfer::guarded(const Work& work) noexcept {
  try {
    return work();
  } catch (...) {
    exception_ = std::current_exception();
    return false;
  }
}

template <bool (http_transfer::*Take)(std::string_view)>
std::size_t http_transfer::receive(char* bytes, std::size_t /*one*/, std::size_t size,
                                   void* self) noexcept {
  http_transfer& it = *static_cast<http_transfer*>(self);
  return it.guarded([&] { return (it.*Take)({bytes, size}); }) ? size : CURL_WRITEFUNC_ERROR;
}

int http_transfer::advance(void* self, curl_off_t total, curl_off_t done, curl_off_t /*to_send*/,
                           curl_off_t /*sent*/) noexcept {
  http_transfer& it = *static_cast<http_transfer*>(self);
  const auto report = [&] {
    it.handlers_.on_progress(
        it.keeping_ ? static_cast<std::uint64_t>(done) : 0,
        it.keeping_ && total > 0 ? std::optional{static_cast<std::uint64_t>(total)} : std::nullopt);
    return true;
  };
  return it.guarded(report) ? 0 : 1;
}

}  // namespace urlward::fetch
