// One HTTP request and its response.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "fetch/head.hpp"
#include "fetch/request_state.hpp"
#include "fetch/transfer.hpp"
#include "fetch/upload.hpp"

namespace urlward::fetch {

class http_transfer final : public transfer {
 public:
  /// Sees the head, and says whether the body is the one that the caller gets.
  using head_handler = std::function<result<bool>(const response&)>;

  /// `files` are those of `open_uploads`, each at its start.
  http_transfer(const arguments& args, clock::time_point deadline, const request_state& state,
                std::span<upload_file> files, head_handler wants_body)
      : transfer(args, deadline),
        state_(state),
        files_(files),
        wants_body_(std::move(wants_body)) {}

 private:
  /// libcurl's callbacks for an upload get one of these.
  struct source {
    http_transfer* owner;
    upload_file* file;
  };

  void prepare(CURL* handle) override;
  bool take_line(std::string_view line) override;
  bool take_body(std::string_view bytes) override;
  result<void> conclude(CURLcode code, error failure) override;

  void set_body(CURL* handle);
  void add_to_form(const form_part& part);
  source& next_source();
  static std::size_t read(char* into, std::size_t one, std::size_t size, void* from) noexcept;
  static int seek(void* from, curl_off_t offset, int origin) noexcept;

  const request_state& state_;
  std::span<upload_file> files_;
  head_handler wants_body_;

  string_list headers_;
  std::deque<source> sources_;
  std::unique_ptr<curl_mime, decltype(&curl_mime_free)> form_{nullptr, curl_mime_free};
  head_reader reader_;
  bool expects_body_ = true;
  bool discarding_ = false;
  std::uint64_t discarded_ = 0;
};

}  // namespace urlward::fetch
