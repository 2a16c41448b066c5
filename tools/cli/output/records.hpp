// The parts of URLs, and errors, findings and verdicts, as several commands print them.
#pragma once

#include <urlward/policy.hpp>

#include "output/json_writer.hpp"
#include "output/output.hpp"
#include "url/wrappers/chain.hpp"

namespace urlward::cli {

struct shown_part {
  std::string_view label;
  std::optional<std::string> value;
};

/// Returns the parts for people, from the scheme to the fragment, with those spans of the href
/// masked.
std::vector<shown_part> shown_parts(const url_view& url, const std::vector<byte_span>& secrets);

/// Writes `url`, each part and `host_kind`. Without a URL they are all null.
void write_url_fields(json_writer& record, const std::optional<url_view>& url);

/// Writes the fields that the records of `lint` and `scan` share. A scheme that was only assumed is
/// not written, and neither is the whole URL then.
void write_lint_fields(json_writer& record, const std::optional<url_view>& url,
                       const std::vector<finding>& findings, const limits& bounds,
                       bool is_scheme_assumed = false);

/// The chain is empty unless there is a URL, and it is a wrapper.
detail::wrapper_chain wrappers_of(const std::optional<url_view>& url, const limits& bounds);
void write_target(json_writer& record, const detail::wrapper_chain& chain);

void write_errors(json_writer& record, const std::vector<finding>& problems);
void write_findings(json_writer& record, const std::vector<finding>& findings);
/// Writes the fields of a verdict that follow `allowed` and `url`. Only a record with an `input`
/// can have spans.
void write_grounds(json_writer& record, const verdict& found, bool with_spans);

/// Returns words such as " (see --allow-port)" if a flag would lift the reason.
std::string remedy_for(const finding& reason);

/// Writes each reason to standard error, with the flag that would allow the URL if there is one.
void write_refusal(output& out, const entry& item, const verdict& found);

/// Writes what --report-only let pass to standard error.
void write_waived(output& out, const entry& item, const verdict& found);

}  // namespace urlward::cli
