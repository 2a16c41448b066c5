#include <urlward/edit.hpp>

#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "url/pairs.hpp"

namespace urlward::lint {
namespace {

/// Each pair is removed with one "&" beside it. If no pair is left, the "?" is removed too.
std::vector<text_edit> removals(const std::vector<byte_span>& trackers, byte_span query) {
  std::vector<text_edit> edits;
  for (const byte_span pair : trackers) {
    if (edits.empty() || edits.back().span.end != pair.start - 1)
      edits.push_back({{pair.start - 1, pair.end}, ""});
    edits.back().span.end = pair.end;
  }
  byte_span& first = edits.front().span;
  if (first.start < query.start && first.end < query.end) first = {query.start, first.end + 1};
  return edits;
}

void check_tracking_parameter(const context& url, reporter& report) {
  const std::optional<std::string_view> query = url.written(url_part::query);
  const std::optional<url_view>& reading = url.url();
  if (!query || !reading) return;
  pairs::tracking_test is_tracking{*reading};
  std::vector<byte_span> trackers;
  for (const std::string_view pair : text::split{*query, '&'}) {
    if (is_tracking(pairs::name_of(pair))) trackers.push_back(text::span_of(pair, url.text()));
  }
  if (trackers.empty()) return;
  const std::string more = " and " + std::to_string(trackers.size() - 1) + " more serve";
  report.add(trackers.front(),
             text::concat(text::quote(pairs::name_of(text::slice(url.text(), trackers.front()))),
                          trackers.size() == 1 ? " serves" : more, " only to track the visitor"));
  if (!looks_signed(*reading))
    report.offer(removals(trackers, text::span_of(*query, url.text())), false);
}

}  // namespace

constinit const rule tracking_parameter{
    {.name = "tracking-parameter",
     .severity = severity::note,
     .summary = "The query tells the site where the visitor came from.",
     .explanation = "Such parameters come along when a link is copied, and some identify the "
                    "person who copied it. Dropping them is an unsafe fix, since a site may rely "
                    "on one; it is not offered for a URL that seems to be signed.",
     .bad_example = "https://example.com/?id=7&utm_source=news",
     .good_example = "https://example.com/?id=7"},
    check_tracking_parameter,
    url_class::ordinary,
    category::hygiene};

}  // namespace urlward::lint
