// The C API: the URLs in a text.
#include <deque>

#include <urlward/extract.hpp>

#include "c/boundary.hpp"

using namespace urlward;
using namespace urlward::c;

struct urlward_found_urls {
  explicit urlward_found_urls(std::vector<found_url> found) : owned(std::move(found)) {
    for (const found_url& each : owned) {
      views.push_back({lend(each.url()),
                       {each.span().start, each.span().end},
                       &findings.emplace_back(each.findings())});
    }
  }

  std::vector<found_url> owned;
  std::deque<urlward_findings> findings;
  std::vector<urlward_found_url> views;
};

urlward_code urlward_extract(const char* text, size_t size, const char* filename,
                             size_t filename_size, urlward_found_urls** urls,
                             urlward_error** error) {
  return guarded(urls, error, [&] {
    *urls = new urlward_found_urls{urlward::text::or_throw(
        extract(read_text(text, size), read_text(filename, filename_size)))};
  });
}

urlward_code urlward_scan(const urlward_linter* linter, const char* text, size_t size,
                          const char* filename, size_t filename_size, urlward_found_urls** urls,
                          urlward_error** error) {
  return guarded(urls, error, [&] {
    const urlward::linter& checker = required(linter, "the linter").checker;
    *urls = new urlward_found_urls{urlward::text::or_throw(
        scan(checker, read_text(text, size), read_text(filename, filename_size)))};
  });
}

size_t urlward_found_urls_count(const urlward_found_urls* urls) { return urls->views.size(); }

const urlward_found_url* urlward_found_urls_at(const urlward_found_urls* urls, size_t index) {
  return index < urls->views.size() ? &urls->views[index] : nullptr;
}

void urlward_found_urls_free(urlward_found_urls* urls) { delete urls; }
