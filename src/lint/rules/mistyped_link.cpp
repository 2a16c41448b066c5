#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

using text::concat;

/// Writing it is unsafe, since the author may have meant something else.
void add_with_fix(const context& url, reporter& report, std::string_view place, std::string message,
                  std::string_view old, std::string_view meant) {
  report.add(place, std::move(message));
  report.offer({{text::span_of(old, url.text()), std::string{meant}}}, false);
}

void check_scheme(const context& url, reporter& report) {
  const std::string_view written = text::trim(url.text(), text::c0_controls_and_space);
  const std::string_view word = written.substr(0, text::letters.skip(written));
  const std::string_view rest = written.substr(word.size());
  const bool is_http = text::is_listed(word, " http https ");
  const std::string_view host = url.written(url_part::host).value_or("");
  if (rest.starts_with("://") && is_mistyped_scheme(word)) {
    const std::string_view meant = word.find_first_of("sS") != text::npos ? "https" : "http";
    add_with_fix(url, report, word, concat(text::quote(word), " is no scheme; write '", meant, "'"),
                 word, meant);
  } else if (is_http && (rest.starts_with("//") || rest.starts_with(";//"))) {
    const std::string_view start = written.substr(0, written.find('/') + 2);
    add_with_fix(url, report, start, concat("the ':' is missing; write '", word, "://'"), start,
                 concat(word, "://"));
  } else if (is_http && text::is_listed(host, " http https ") && !url.written(url_part::username) &&
             written.substr(text::span_of(host, written).end).starts_with("://")) {
    add_with_fix(url, report, host, "the scheme is written twice",
                 written.substr(0, text::span_of(host, written).start), "");
  } else if (url.use().is_bare_target && !host.empty()) {
    add_with_fix(
        url, report, host,
        "without a scheme, this link is a path on the page's own site; write 'https://' before it",
        text::start_of(written), "https://");
  }
}

void check_markup(const context& url, reporter& report) {
  const std::string_view written = url.text();
  if (url.use().slip == markup_slip::space_before_target) {
    report.add(written, "with a space between ']' and '(', this is no link");
  } else if (url.use().slip == markup_slip::wrapped_target) {
    report.add(written,
               "with brackets or quotes around it, this target is a path on the page's own site");
  } else if (url.use().slip == markup_slip::space_in_target) {
    std::vector<text_edit> edits;
    for (std::size_t at = 0; (at = written.find(' ', at)) != text::npos; ++at)
      edits.push_back({text::span_of(written.substr(at, 1), written), "%20"});
    if (edits.empty()) return;
    // Beside a slash or a hyphen, the space has more likely slipped in. Words that end in no file's
    // extension may be a title without its quotes.
    const bool is_between_words =
        written.find('.', written.rfind(' ')) < written.size() - 1 &&
        std::ranges::all_of(
            edits,
            [&](const text_edit& each) {
              return text::is_alphanumeric(text::byte_at(written, each.span.start - 1)) &&
                     text::is_alphanumeric(text::byte_at(written, each.span.end));
            });
    report.add(edits.front().span, concat("with a space in its target, this is no link",
                                          is_between_words ? "; write '%20'" : ""));
    if (is_between_words) report.offer(std::move(edits), false);
  }
}

/// A changelog's entry is often a copy of the one before, with only one of the numbers changed.
void check_number(const context& url, reporter& report) {
  const std::string_view shown = text::trim(url.link_text(), text::c0_controls_and_space);
  if (shown.size() < 2 || shown.front() != '#' || !text::digits.covers(shown.substr(1))) return;
  const std::string_view path = url.written(url_part::path).value_or("");
  const std::string_view number = path.substr(path.rfind('/') + 1);
  const std::string_view folder = path.substr(0, path.rfind('/'));
  if (!number.empty() && text::digits.covers(number) &&
      number != shown.substr(text::byte_set{"#0"}.skip(shown)) &&
      text::is_listed(folder.substr(folder.rfind('/') + 1),
                      " issues pull pulls merge_requests pull-requests discussions "))
    report.add(number, concat("the link's text shows ", text::excerpt(shown),
                              ", but it leads to number ", text::excerpt(number)));
}

void check_mistyped_link(const context& url, reporter& report) {
  check_scheme(url, report);
  check_markup(url, report);
  check_number(url, report);
}

}  // namespace

constinit const rule mistyped_link{
    {.name = "mistyped-link",
     .severity = severity::warning,
     .summary = "A slip breaks the link.",
     .explanation =
         "The rule reports a misspelt scheme such as 'htps:', a missing colon as in 'https//', and "
         "a scheme that is written twice. In 'urlward scan' it also reports a target that starts "
         "with a host, which a browser takes for a relative path; a Markdown link with a space "
         "before or in its target, or with brackets around that; and a text such as '#12' over a "
         "link to another number. Only 'urlward scan' has fixes for it, which are unsafe, since "
         "they are guesses.",
     .bad_example = "htps://example.com/",
     .good_example = "https://example.com/"},
    check_mistyped_link,
    url_class::irregular,
    category::malformed};

}  // namespace urlward::lint
