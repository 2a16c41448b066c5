// The last few origins that a policy has allowed. Between two waits for the network a check runs on
// cold caches, and takes ten times as long as in a loop, so a guard does not repeat it for these.
#pragma once

#include <algorithm>
#include <array>
#include <mutex>
#include <string>
#include <string_view>

namespace urlward::detail {

/// No call waits for another thread, since a miss costs only a check. So a fork does no harm
/// either.
class passed_origins {
 public:
  [[nodiscard]] bool contains(std::string_view origin) {
    const std::unique_lock lock{mutex_, std::try_to_lock};
    return lock && !origin.empty() && std::ranges::find(origins_, origin) != origins_.end();
  }

  void add(std::string_view origin) {
    if (const std::unique_lock lock{mutex_, std::try_to_lock})
      origins_[added_++ % origins_.size()] = origin;
  }

 private:
  std::mutex mutex_;
  std::array<std::string, 16> origins_;
  std::size_t added_ = 0;
};

}  // namespace urlward::detail
