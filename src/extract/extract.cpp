#include <urlward/extract.hpp>

#include "extract/document.hpp"
#include "url/input.hpp"

namespace urlward {
namespace {

using namespace extraction;

class url_collector {
 public:
  url_collector(std::string_view text, bool lints) : text_(text), lints_(lints) {}

  result<std::vector<found_url>> run(const linter& checker, std::string_view filename) {
    if (text_.size() > longest_input)
      return error{errc::invalid_argument, {}, "the text is longer than 256 MiB"};
    detail::scan_request request;
    request.name = filename;
    request.options.lints = lints_;
    request.on_url = std::bind_front(&url_collector::add, this);
    request.on_skip = std::bind_front(&url_collector::add_unread, this);
    request.on_decoded = std::bind_front(&url_collector::add_undecoded, this);
    detail::scan_text(checker, text_, request);
    return std::move(found_);
  }

 private:
  [[nodiscard]] byte_span start_of(const detail::mail_part* part) const {
    const auto offset = static_cast<std::uint32_t>(
        part == nullptr ? text_.size() : std::min(part->offset, text_.size()));
    return {offset, offset};
  }

  void add(const detail::scanned_url& url) {
    if (lints_ && url.findings.empty()) return;
    const auto locate = [&](byte_span span) {
      if (url.part == nullptr) return url.locate_bytes(span);
      const byte_span part = start_of(url.part);
      span = url.locate_bytes(span);
      return url.part->has_same_bytes ? byte_span{part.start + span.start, part.start + span.end}
                                      : part;
    };
    std::vector<finding> findings = lints_ ? url.findings : std::vector<finding>{};
    relocate(findings, locate);
    for (finding& each : findings) {
      if (url.part != nullptr) each.message += "; in " + url.part->describe();
    }
    found_.emplace_back(std::string{url.text},
                        locate({0, static_cast<std::uint32_t>(url.text.size())}),
                        std::move(findings));
  }

  void add_unread(detail::skip_reason reason, const detail::mail_part* part,
                  std::string_view /*advice*/) {
    const detail::skip_wording& words = detail::wording_of(reason);
    if (!lints_ || !words.fails) return;
    const std::string message = concat(part == nullptr ? "the text" : part->describe(), " ",
                                       words.of_one.substr(0, words.of_one.find(" (see")));
    found_.emplace_back(
        "", start_of(part),
        std::vector<finding>{{"not-read", severity::error, start_of(part), message}});
  }

  void add_undecoded(const detail::undecoded& left) {
    if (!lints_ || !left.url) return;
    byte_span span = span_of(*left.url, text_);
    std::vector<finding> findings{{"invalid-url", severity::error, span, "the URL is not UTF-8"}};
    // Results never overlap, so this one takes in the pieces that could be read.
    auto next =
        std::ranges::find_if(found_, [&](auto& each) { return each.span().end > span.start; });
    for (; next != found_.end() && next->span().start < span.end; next = found_.erase(next)) {
      span = {std::min(span.start, next->span().start), std::max(span.end, next->span().end)};
      std::ranges::copy(next->findings(), std::back_inserter(findings));
    }
    found_.insert(next, {repair_utf8(slice(text_, span)), span, std::move(findings)});
  }

  std::string_view text_;
  bool lints_;
  std::vector<found_url> found_;
};

}  // namespace

result<std::vector<found_url>> extract(std::string_view text, std::string_view filename) {
  static const linter by_default;
  return url_collector{text, false}.run(by_default, filename);
}

result<std::vector<found_url>> scan(const linter& checker, std::string_view text,
                                    std::string_view filename) {
  return url_collector{text, true}.run(checker, filename);
}

}  // namespace urlward
