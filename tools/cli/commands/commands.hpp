#pragma once

#include "options/command_line.hpp"
#include "output/output.hpp"

namespace urlward::cli {

status run_check(arguments args, output& out);
status run_data(arguments args, output& out);
status run_explain(arguments args, output& out);
status run_fetch(arguments args, output& out);
status run_host(arguments args, output& out);
status run_lint(arguments args, output& out);
status run_match(arguments args, output& out);
status run_normalize(arguments args, output& out);
status run_parse(arguments args, output& out);
status run_proxy(arguments args, output& out);
status run_rules(arguments args, output& out);
status run_run(arguments args, output& out);
status run_scan(arguments args, output& out);

}  // namespace urlward::cli
