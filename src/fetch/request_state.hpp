// The hops of one request: where each may go, and what it may carry. Nothing here needs libcurl or
// a network.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fetch/options.hpp"
#include "policy/policy.hpp"

namespace urlward::fetch {

class request_state {
 public:
  /// What is passed must outlive this, and `args` must have passed `validate`.
  request_state(const arguments& args, const policy& rules);

  /// Checks the current hop, and drops what must not go there.
  verdict decide(const check_options& options);

  /// Returns whether this redirect turns a POST into a GET that the server did not ask for. The
  /// answer to that would pass for the answer to the POST.
  [[nodiscard]] bool loses_post(int status) const { return status < 303 && method_ == "POST"; }

  /// Goes on from the allowed URL `from`, which answered with this redirect.
  void follow(const url& from, int status, std::string location);

  [[nodiscard]] const std::string& written() const { return written_; }
  [[nodiscard]] const std::string& method() const { return method_; }
  [[nodiscard]] const std::vector<std::string>& headers() const { return headers_; }
  [[nodiscard]] bool has_body() const { return has_body_; }
  /// Returns whether this hop, or one before it, has another origin than the first.
  [[nodiscard]] bool has_left_origin() const { return has_left_origin_; }
  /// Returns the request line's target. It is set by `decide`.
  [[nodiscard]] const std::string& target() const { return target_; }

 private:
  void check_ftp_request(const url& to, verdict& found) const;
  void leave_or_keep_origin(const url& from, url& to, verdict& found);
  void choose_target(const url& to);
  void check_effective_request(const url& to, const check_options& options, verdict& found) const;

  const request& request_;
  const policy& rules_;
  std::optional<url> from_;
  std::string written_;
  std::string method_;
  std::vector<std::string> headers_;
  bool has_body_;
  bool has_left_origin_ = false;
  std::string target_;
};

}  // namespace urlward::fetch
