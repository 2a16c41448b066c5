#include "fetch/ftp_transfer.hpp"

#include "fetch/ftp_replies.hpp"
#include "fetch/head.hpp"
#include "text/describe.hpp"
#include "text/http.hpp"
#include "text/number.hpp"
#include "text/split.hpp"

namespace urlward::fetch {
namespace {

constexpr int file_size = 213;
constexpr int goodbye = 221;
constexpr int data_closed = 226;

constexpr bool starts_data(int code) { return code == 125 || code == 150; }

}  // namespace

void ftp_transfer::prepare(CURL* handle) {
  set(handle, CURLOPT_FTP_SKIP_PASV_IP, 1L);
  if (args().request.ssl_reqd) set(handle, CURLOPT_USE_SSL, static_cast<long>(CURLUSESSL_ALL));
  // A kept connection would bring its login and its folder to the next request.
  set(handle, CURLOPT_FORBID_REUSE, 1L);
}

// libcurl passes each line here before it acts on it.
bool ftp_transfer::take_line(std::string_view line) {
  reply_bytes_ += line.size();
  if (reply_bytes_ > largest_head)
    return stop(error{errc::transfer_failed, {}, "the FTP server's replies pass 256 KiB"});
  const std::optional<int> code = reply_code(line);
  if (!code) return true;
  if (offers_data_port(*code)) {
    const result<std::uint16_t> port = checked_data_port(line);
    if (!port) return stop(port.error());
    admit_data_port(*port);
  }
  // After a failure, what a server says on closing its connections must not hide the cause.
  const bool is_closing = *code == goodbye || (*code == data_closed && !has_delivered());
  if (has_last_reply_ || is_closing) return true;
  constexpr static text::byte_set spaces = text::blanks.with("\r\n");
  if (*code == file_size) declared_size_ = text::parse_decimal(text::trim(line.substr(4), spaces));
  head().status = *code;
  head().status_line = text::trim(line, spaces);
  if (has_delivered()) has_last_reply_ = *code >= 200;
  if (has_delivered() || !starts_data(*code)) return true;
  const std::optional<std::uint64_t> size = declared_size_;
  if (size) head().headers = {{"Content-Length", std::to_string(*size)}};
  on_head_(head());
  return begin_body(size);
}

bool ftp_transfer::take_body(std::string_view bytes) { return has_delivered() && deliver(bytes); }

result<void> ftp_transfer::conclude(CURLcode code, error failure) {
  if (head().status != 0) on_head_(head());
  if (code == CURLE_OK) {
    // Some servers send no data at all for an empty folder.
    if (!has_delivered()) begin_body(std::nullopt);
    return {};
  }
  if (code == CURLE_USE_SSL_FAILED) failure.message = "TLS is required, and was refused";
  if (code == CURLE_REMOTE_FILE_NOT_FOUND)
    failure.message = "there is no such file (the URL of a folder ends in '/')";
  if (head().status >= 400)
    failure.message += "; the FTP server's last reply was " + text::masked(head().status_line, 200);
  return failure;
}

}  // namespace urlward::fetch
