#include <urlward/extract.hpp>

#include "extract/document.hpp"
#include "extract/scan_file.hpp"
#include "extract/search.hpp"
#include "url/input.hpp"

namespace urlward {

using namespace extraction;

namespace {

/// The text as it is searched, and the URLs that were found in it so far.
class collector {
 public:
  collector(std::string_view original, std::string_view filename)
      : kind(syntax_of(filename, original.substr(0, start_size))), text(original) {
    // A shell drops NULs, so they must not hide a URL.
    if (!kind.drops_nuls) return;
    for (std::size_t at = 0; (at = original.find('\0', at)) != npos; ++at)
      dropped_.push_back(static_cast<std::uint32_t>(at - dropped_.size()));
    std::erase(text, '\0');
  }

  void add(const url_match& url, std::vector<finding> findings) {
    const auto locate = [&](std::size_t offset) {
      const std::size_t at = url.locate(offset);
      // NULs before the URL are outside it, and so are those after it.
      const auto next = offset == url.text.size() ? std::ranges::lower_bound(dropped_, at)
                                                  : std::ranges::upper_bound(dropped_, at);
      return static_cast<std::uint32_t>(at + static_cast<std::size_t>(next - dropped_.begin()));
    };
    relocate(findings, locate);
    found.emplace_back(url.text, byte_span{locate(0), locate(url.text.size())},
                       std::move(findings));
  }

  const syntax& kind;
  std::string text;
  std::vector<found_url> found;

 private:
  /// For each NUL that was dropped, this holds the offset in `text` of the byte after it.
  std::vector<std::uint32_t> dropped_;
};

error text_too_long() { return {errc::invalid_argument, {}, "the text is longer than 256 MiB"}; }

}  // namespace

result<std::vector<found_url>> extract(std::string_view text, std::string_view filename) {
  if (text.size() > longest_input) return text_too_long();
  static const linter by_default;
  collector urls{text, filename};
  find_urls(urls.text, urls.kind, {limits{}.url}, [&](const url_match& url) {
    std::vector<finding> findings;
    if (url.needs != evidence::none)
      findings = detail::compiled_linter::of(by_default).lint_occurrence(url);
    std::erase_if(findings, [&](const finding& each) { return !url.admits(each); });
    if (url.is_reported(findings)) urls.add(url, {});
  });
  return std::move(urls.found);
}

result<std::vector<found_url>> scan(const linter& checker, std::string_view text,
                                    std::string_view filename) {
  if (text.size() > longest_input) return text_too_long();
  collector urls{text, filename};
  const auto for_fixes = [&] {
    return dialect_of(filename, urls.kind, text.substr(0, start_size));
  };
  document whole{checker, filename, urls.kind, for_fixes, {}};
  whole.read(urls.text, false,
             [&](const url_match& url, std::vector<finding>& findings, auto& /*positions*/) {
               whole.take_hidden_notes(findings);
               if (!findings.empty()) urls.add(url, std::move(findings));
             });
  if (const auto unread = detail::find_undecoded(text).url) {
    byte_span span = span_of(*unread, text);
    std::vector<finding> findings{{"invalid-url", severity::error, span, "the URL is not UTF-8"}};
    // Results never overlap, so this one takes in the pieces that could be read.
    auto next =
        std::ranges::find_if(urls.found, [&](auto& u) { return u.span().end > span.start; });
    for (; next != urls.found.end() && next->span().start < span.end;
         next = urls.found.erase(next)) {
      span = {std::min(span.start, next->span().start), std::max(span.end, next->span().end)};
      std::ranges::copy(next->findings(), std::back_inserter(findings));
    }
    urls.found.insert(next, {repair_utf8(slice(text, span)), span, std::move(findings)});
  }
  return std::move(urls.found);
}

}  // namespace urlward
