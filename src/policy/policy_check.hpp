// One URL, held against a policy.
#pragma once

#include <vector>

#include <urlward/policy.hpp>

#include "lint/context.hpp"
#include "text/regex.hpp"

namespace urlward {

struct compiled_policy {
  policy_options options;
  std::vector<text::regex> denied_urls;
  lint::lint_data data;
};

/// A subject with a base is a redirect from that base.
verdict check_policy(const lint::context& url, const compiled_policy& compiled,
                     const check_options& options);

}  // namespace urlward
