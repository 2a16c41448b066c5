// The hops of one request: where each may go, and what it may carry. Nothing here needs libcurl or
// a network.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <urlward/fetch.hpp>

#include "policy/policy.hpp"

namespace urlward::fetch {

/// The name in a request's header line, in lower case.
std::string header_name(std::string_view header_line);

/// Refuses what would break the framing of HTTP, and so hide a request from the policy.
result<void> validate(const urlward::request& request);

class request_state {
 public:
  /// Both arguments must outlive this, and the request must have passed `validate`.
  request_state(const urlward::request& request, const policy& rules);

  /// Checks the current hop, and drops what must not go there.
  detail::decision_data decide(const check_options& options);

  /// Goes on from the allowed URL `from`, which answered with this redirect.
  void follow(const url& from, int status, std::string location);

  [[nodiscard]] const std::string& written() const { return written_; }
  [[nodiscard]] const std::string& method() const { return method_; }
  [[nodiscard]] const std::vector<std::string>& headers() const { return headers_; }
  /// Returns null if there is no body.
  [[nodiscard]] const std::string* body() const { return body_; }
  /// Returns the request line's target. It is set by `decide`.
  [[nodiscard]] const std::string& target() const { return target_; }

 private:
  void leave_or_keep_origin(const url& from, url& to, verdict& found);
  void choose_target(const url& to);
  void check_effective_request(const url& to, const check_options& options,
                               detail::decision_data& found) const;

  const request& request_;
  const policy& rules_;
  std::optional<url> from_;
  std::string written_;
  std::string method_;
  std::vector<std::string> headers_;
  const std::string* body_;
  std::string target_;
};

}  // namespace urlward::fetch
