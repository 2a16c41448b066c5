// The proxy's decisions, as records and as text. Neither shows a password.
#pragma once

#include "common.hpp"
#include "output/terminal.hpp"
#include "proxy/server.hpp"

namespace urlward::cli {

std::string proxy_record(const proxy::event& seen, const text_style& style);
std::string proxy_ending_record(const proxy::ending& seen);

/// Returns a line for each reason and each waived one, and so nothing for most requests.
std::string proxy_refusals(const proxy::event& seen, const text_style& style);

}  // namespace urlward::cli
