// What stands behind the C API's opaque types. liburlward-fetch reads them too.
#pragma once

#include <urlward/urlward.h>

#include "binding/settings.hpp"

struct urlward_error {
  std::string message;
  urlward::byte_span span;
};

struct urlward_url {
  urlward::url value;
};

struct urlward_linter : urlward::binding::linter_setup {
  using linter_setup::linter_setup;
};

struct urlward_policy : urlward::binding::policy_setup {
  using policy_setup::policy_setup;
};

struct urlward_findings {
  explicit urlward_findings(std::vector<urlward::finding> given);
  urlward_findings(const urlward_findings&) = delete;
  urlward_findings& operator=(const urlward_findings&) = delete;
  ~urlward_findings() = default;

  std::vector<urlward::finding> owned;
  std::vector<urlward_finding> views;
};
