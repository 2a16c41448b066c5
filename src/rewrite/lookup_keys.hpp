// The forms under which web archives and Safe Browsing look a URL up. Both are lossy, and neither
// is a URL to fetch.
#pragma once

#include <string>

#include <urlward/url.hpp>

namespace urlward::rewrite {

/// Appends the key in a CDX index, such as "com,example)/a?b=1".
void append_surt(std::string& out, const url_view& target);

/// ASP.NET may keep a session's ID in a segment before the page. No decoded "?" may part the two.
void drop_session_segments(std::string& path);

/// Returns Safe Browsing's canonical URL, which is empty for a URL without a host.
std::string safe_browsing_form(const url_view& target);

/// Decodes escapes until none is left, and then encodes controls, spaces, "#", "%" and bytes that
/// are not ASCII. Both forms start with this.
std::string escaped_once(std::string_view part);

/// Returns the host as a client looks it up, without empty labels. It lies in an argument.
std::string_view plain_host(const url_view& target, std::string& storage);

/// Removes dot segments and empty ones. A ".." that would leave the root stays if `keeps_excess`.
std::string plain_path(std::string path, bool keeps_excess);

}  // namespace urlward::rewrite
