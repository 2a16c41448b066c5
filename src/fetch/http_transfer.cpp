#include "fetch/http_transfer.hpp"

#include <algorithm>
#include <array>

#include "fetch/validation.hpp"
#include "text/ascii.hpp"
#include "text/number.hpp"

namespace urlward::fetch {
namespace {

// An unwanted body is read only so that its connection can be reused.
constexpr std::uint64_t most_to_discard = std::uint64_t{64} << 10U;

/// Before version 8.6, libcurl reports a buffer that reaches its limit as a lack of memory.
bool is_line_too_long(CURLcode code) {
  constexpr int too_large = 100;  // CURLE_TOO_LARGE, which older headers lack
  return code == CURLE_OUT_OF_MEMORY || static_cast<int>(code) == too_large;
}

error failed(std::string message) { return {errc::transfer_failed, {}, std::move(message)}; }

curl_off_t size_or_unknown(const upload_file& file) {
  const std::optional<std::uint64_t> size = file.size();
  return size ? static_cast<curl_off_t>(*size) : -1;
}

/// libcurl gives these their types. It has a default for others only in files that it opens itself.
bool has_known_type(std::string_view filename) {
  constexpr std::array endings{".gif", ".htm", ".html", ".jpeg", ".jpg",
                               ".pdf", ".png", ".svg",  ".txt",  ".xml"};
  const std::string lower = text::lowered(filename);
  return std::ranges::any_of(endings, [&](const char* each) { return lower.ends_with(each); });
}

/// The MIME functions get valid arguments, and so can fail only for lack of memory.
void require_memory(CURLcode code) {
  if (code != CURLE_OK) throw std::bad_alloc{};
}

}  // namespace

void http_transfer::prepare(CURL* handle) {
  set(handle, CURLOPT_REQUEST_TARGET, state_.target().c_str());
  set(handle, CURLOPT_USERAGENT,
      args().request.user_agent.value_or("urlward/" URLWARD_VERSION).c_str());
  if (args().request.compressed) set(handle, CURLOPT_ACCEPT_ENCODING, "");
  // After a 417 libcurl would send the request again, unseen, and mix the two responses.
  headers_.add("Expect:");
  for (const std::string& line : state_.headers()) {
    if (header_name(line) != "expect") headers_.add(line);
  }
  set(handle, CURLOPT_HTTPHEADER, headers_.get());
  if (state_.has_body()) set_body(handle);
  expects_body_ = state_.method() != "HEAD";
  if (!expects_body_) set(handle, CURLOPT_NOBODY, 1L);
  set(handle, CURLOPT_CUSTOMREQUEST, state_.method().c_str());
}

void http_transfer::set_body(CURL* handle) {
  if (const std::optional<std::string>& body = args().request.body) {
    set(handle, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body->size()));
    set(handle, CURLOPT_POSTFIELDS, body->data());
  } else if (args().request.body_file) {
    source& from = next_source();
    set(handle, CURLOPT_POST, 1L);
    set(handle, CURLOPT_POSTFIELDSIZE_LARGE, size_or_unknown(*from.file));
    set(handle, CURLOPT_READFUNCTION, read);
    set(handle, CURLOPT_READDATA, &from);
    set(handle, CURLOPT_SEEKFUNCTION, seek);
    set(handle, CURLOPT_SEEKDATA, &from);
  } else {
    form_.reset(curl_mime_init(handle));
    for (const form_part& part : args().request.form) add_to_form(part);
    set(handle, CURLOPT_MIMEPOST, form_.get());
  }
}

void http_transfer::add_to_form(const form_part& part) {
  curl_mimepart* const added = curl_mime_addpart(form_.get());
  require_memory(curl_mime_name(added, part.name.c_str()));
  if (part.file) {
    source& from = next_source();
    require_memory(
        curl_mime_data_cb(added, size_or_unknown(*from.file), read, seek, nullptr, &from));
  } else {
    require_memory(curl_mime_data(added, part.text.data(), part.text.size()));
  }
  if (part.filename) require_memory(curl_mime_filename(added, part.filename->c_str()));
  if (part.content_type) {
    require_memory(curl_mime_type(added, part.content_type->c_str()));
  } else if (part.filename && !has_known_type(*part.filename)) {
    require_memory(curl_mime_type(added, "application/octet-stream"));
  }
}

http_transfer::source& http_transfer::next_source() {
  return sources_.emplace_back(source{this, &files_[sources_.size()]});
}

std::size_t http_transfer::read(char* into, std::size_t /*one*/, std::size_t size,
                                void* from) noexcept {
  const source& it = *static_cast<source*>(from);
  std::size_t count = CURL_READFUNC_ABORT;
  it.owner->guarded([&] {
    // libcurl cannot check its time limit while a silent pipe keeps this callback waiting.
    while (!it.file->is_ready(std::chrono::milliseconds{100})) {
      if (!it.owner->report_progress()) return false;
    }
    const result<std::size_t> got = it.file->read({into, size});
    if (!got) return it.owner->stop(got.error());
    count = *got;
    return true;
  });
  return count;
}

// libcurl starts again if a connection that it had kept turns out to be closed.
int http_transfer::seek(void* from, curl_off_t offset, int origin) noexcept {
  const source& it = *static_cast<source*>(from);
  const auto rewind = [&] {
    result<void> done = it.file->rewind();
    return done || it.owner->stop(std::move(done));
  };
  const bool is_rewound = offset == 0 && origin == SEEK_SET && it.owner->guarded(rewind);
  return is_rewound ? CURL_SEEKFUNC_OK : CURL_SEEKFUNC_FAIL;
}

bool http_transfer::take_line(std::string_view line) {
  const bool compressed = args().request.compressed;
  const head_reader::progress progress = reader_.add(line, head());
  if (progress == head_reader::progress::too_large)
    return stop(failed("the response's headers are larger than 256 KiB"));
  // libcurl decodes without a callback, and no limit on time or size would stop a stack of codings.
  if (expects_body_ && !reader_.is_plain_or_chunked())
    return stop(failed("the response has a transfer coding other than chunked"));
  if (expects_body_ && compressed && reader_.content_codings() > 1)
    return stop(failed("the response is compressed more than once"));
  if (progress == head_reader::progress::more) return true;
  const result<bool> keeps = wants_body_(head());
  if (!keeps) return stop(keeps.error());
  discarding_ = !*keeps;
  const std::optional<std::uint64_t> declared =
      !expects_body_ || head().status == 204 || head().status == 304
          ? 0
          : text::parse_decimal(find_header(head(), "content-length").value_or(""));
  if (discarding_) return declared && *declared <= most_to_discard;
  return begin_body(compressed ? std::nullopt : declared);
}

bool http_transfer::take_body(std::string_view bytes) {
  if (has_delivered()) return deliver(bytes);
  discarded_ += bytes.size();
  return discarded_ <= most_to_discard;
}

result<void> http_transfer::conclude(CURLcode code, error failure) {
  if (discarding_ || (code == CURLE_OK && has_delivered())) return {};
  if (code == CURLE_OK) return failed("the response ended in its head");
  if (!was_sent() || !is_line_too_long(code)) return failure;
  if (head().status == 0)
    return failed("the request, or the response's first line, is longer than libcurl accepts");
  return failed(reader_.is_complete()
                    ? "a trailer of the response is longer than libcurl accepts"
                    : "a header line of the response is longer than libcurl's limit of 100 KiB");
}

}  // namespace urlward::fetch
