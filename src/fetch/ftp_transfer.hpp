// One FTP download or listing, in passive mode.
#pragma once

#include <functional>

#include "fetch/transfer.hpp"

namespace urlward::fetch {

class ftp_transfer final : public transfer {
 public:
  /// This is called with the reply before the data, and with the reply that ends the transfer.
  using head_handler = std::function<void(const response&)>;

  ftp_transfer(const arguments& args, clock::time_point deadline, head_handler on_head)
      : transfer(args, deadline), on_head_(std::move(on_head)) {}

  /// libcurl logs in before the pin sees a request, so any reply counts.
  [[nodiscard]] bool was_sent() const override { return reply_bytes_ != 0; }

 private:
  void prepare(CURL* handle) override;
  bool take_line(std::string_view line) override;
  bool take_body(std::string_view bytes) override;
  result<void> conclude(CURLcode code, error failure) override;

  head_handler on_head_;
  std::size_t reply_bytes_ = 0;
  std::optional<std::uint64_t> declared_size_;
  bool has_last_reply_ = false;
};

}  // namespace urlward::fetch
