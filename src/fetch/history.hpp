// What happened on each hop of one request. Nothing here needs libcurl.
#pragma once

#include <string>
#include <vector>

#include <urlward/policy.hpp>

namespace urlward::fetch {

struct hop_summary {
  std::string method;
  /// This is the request's URL, or the Location header of a redirect.
  std::string written;
  /// This is 0 until the server has answered.
  int status = 0;
};

struct history {
  /// Both have one item for each hop. A retry takes the place of the attempt before it.
  std::vector<decision> decisions;
  std::vector<hop_summary> hops;

  [[nodiscard]] int last_status() const { return hops.empty() ? 0 : hops.back().status; }

  /// Returns the reasons behind an error. Their spans lie in the last hop's `written`.
  [[nodiscard]] std::vector<finding> reasons(const error& failure) const {
    if (decisions.empty()) return {};
    const verdict& last = decisions.back().verdict();
    // After its URL was allowed, a hop can be refused only for an FTP server's data port.
    if (last.allowed && failure.code == errc::refused)
      return {{"port-not-allowed", severity::error, {}, failure.message}};
    return last.reasons;
  }
};

}  // namespace urlward::fetch
