#pragma once

// IWYU pragma: begin_exports
#include <urlward/address.hpp>
#include <urlward/config.hpp>
#include <urlward/display.hpp>
#include <urlward/edit.hpp>
#include <urlward/error.hpp>
#include <urlward/explain.hpp>
#include <urlward/extract.hpp>
#include <urlward/host.hpp>
#include <urlward/hsts.hpp>
#include <urlward/idna.hpp>
#include <urlward/limits.hpp>
#include <urlward/lint.hpp>
#include <urlward/lists.hpp>
#include <urlward/match_list.hpp>
#include <urlward/normalize.hpp>
#include <urlward/normalizer.hpp>
#include <urlward/parser.hpp>
#include <urlward/policy.hpp>
#include <urlward/query.hpp>
#include <urlward/result.hpp>
#include <urlward/tidy.hpp>
#include <urlward/unwrap.hpp>
#include <urlward/url.hpp>
#include <urlward/version.hpp>
// IWYU pragma: end_exports
