// Checks one URL against a policy.
#pragma once

#include <vector>

#include <urlward/policy.hpp>

#include "lint/context.hpp"
#include "text/regex.hpp"

namespace urlward {

struct detail::compiled_policy {
  static std::shared_ptr<const compiled_policy>& of(policy& rules) { return rules.compiled_; }
  static const compiled_policy& of(const policy& rules) { return *rules.compiled_; }

  policy_options options;
  std::vector<text::regex> denied_urls;
  lint::lint_data data;
  std::shared_ptr<hsts_store> hsts;
};

/// A URL with a base is a redirect from that base.
verdict check_policy(const lint::context& url, const detail::compiled_policy& compiled,
                     const check_options& options);

}  // namespace urlward
