// A file that is in UTF-16 or UTF-32 is searched both decoded and raw, since a shell runs
// the raw bytes whatever the first few say. A pipe can be read only once, so the two forms are read
// side by side, in pieces.
#include "extract/scan_file.hpp"

#include "extract/document.hpp"
#include "extract/fixes.hpp"
#include "io/text_stream.hpp"
#include "lint/rule.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

namespace urlward {
namespace extraction {
namespace {

constexpr std::size_t usual_piece_size = std::size_t{8} << 20U;
constexpr std::size_t largest_document = std::size_t{64} << 20U;

/// Finds where a piece may end: after a line if possible, and else where no URL is cut in two.
std::size_t find_cut(std::string_view text) {
  const std::size_t half = text.size() / 2;
  const std::string_view tail = text.substr(half);
  for (const std::string_view ends : {"\n", "\r \t"}) {
    if (const std::size_t last = tail.find_last_of(ends); last != npos) return half + last + 1;
  }
  // What is left is either the start of a URL, or holds none and may end in a scheme.
  std::size_t cut = half + std::min({tail.rfind("://"), tail.rfind(":\\/"), tail.size()});
  for (const std::size_t least = cut - 32; cut > least && is_alphanumeric(text[cut - 1]);) --cut;
  return character_start(text, cut);
}

/// A signature alone proves nothing, since a script may start with one.
std::optional<io::compression> real_compression(std::string_view start) {
  const std::optional<io::compression> claimed = io::compression_of(start);
  const std::string_view rest = claimed ? start.substr(claimed->signature_size) : "";
  return rest.find('\0') != npos || find_invalid_utf8(rest) ? claimed : std::nullopt;
}

/// Returns false if a limit was reached.
bool search_part(const linter& checker, const detail::scan_request& request,
                 const detail::mail_part& part, std::string_view text, std::string_view name) {
  // A sender must not be able to excuse a link.
  detail::scan_options options = request.options;
  options.heeds_suppressions = false;
  options.bare_hosts |= part.names_sender;
  options.may_fix = false;
  options.is_mail_part = true;
  options.links_www = part.type.has_value();
  document whole{checker, {name, &kind_of(name, text.substr(0, start_size))}, options};
  return whole.read(text, false, [&](detail::scanned_url url) {
    // The sender's domain is no link, so only its findings are of interest.
    if (part.names_sender && !request.options.bare_hosts && url.lacks_scheme &&
        url.findings.empty())
      return;
    url.part = &part;
    url.locate = [&, in_part = url.locate](byte_span span) {
      if (!part.is_verbatim) return detail::region{{part.line, 1}, {part.line, 1}};
      detail::region where = in_part(span);
      for (detail::position* each : {&where.start, &where.end}) each->line += part.line - 1;
      return where;
    };
    request.on_url(url);
  });
}

/// A mail reader shows a sender's name for the address, as a link's text stands for its target.
void check_sender(const linter& checker, const detail::scan_request& request,
                  const detail::mail_part& part, std::string_view name, std::string_view address) {
  const std::string_view rule = lint::misleading_link.info.name;
  if (name.empty() || !request.options.lints ||
      std::ranges::count(request.options.ignored_rules, rule) != 0)
    return;
  constexpr static text::byte_set escaped = ~text::alphanumerics.with("@.-_+");
  const std::string link = "mailto:" + text::percent_encode(address, escaped);
  std::vector<finding> findings = checker.lint_link(link, name);
  // The field's text is searched too, and gives the findings on the domain itself.
  std::erase_if(findings, [&](const finding& each) { return each.rule != rule; });
  if (findings.empty()) return;
  constexpr std::string_view of_link = "the link's text";
  for (finding& each : findings) {
    if (each.message.starts_with(of_link))
      each.message.replace(0, of_link.size(), "the sender's name");
  }
  request.on_url({link,
                  false,
                  false,
                  findings,
                  {},
                  [&](byte_span) { return detail::region{{part.line, 1}, {part.line, 1}}; },
                  [](byte_span) { return byte_span{}; },
                  &part});
}

void scan_mail(const linter& checker, const detail::scan_request& request, std::string start,
               const detail::text_source& more) {
  if (const std::optional<std::string> failure = detail::prepare_for_mail()) {
    request.on_skip(detail::skip_reason::mail, nullptr, *failure);
    return;
  }
  const auto on_skip = [&](const detail::mail_part& part, detail::skip_reason reason) {
    request.on_skip(reason, &part, "");
  };
  const auto on_text = [&](const detail::mail_part& part, std::string_view text,
                           std::string_view name) {
    if (!search_part(checker, request, part, text, name))
      on_skip(part, detail::skip_reason::mail_limit);
  };
  detail::read_mail(
      std::move(start), more,
      {on_text, on_skip, std::bind_front(check_sender, std::cref(checker), std::cref(request)),
       request.options.encoding, request.convert});
}

class file_scan {
 public:
  file_scan(const linter& checker, const std::string& path, const detail::scan_request& request)
      : checker_(checker),
        request_(request),
        stream_(path, std::bind_front(&file_scan::choose_encoding, this)) {}

  void run() {
    while (!ended_ && decoded_.size() < start_size) read_more();
    const std::string start = decoded_.substr(0, start_size);
    if (!real_compression(start) && is_mail(request_.name, start)) {
      scan_mail(checker_, request_, std::move(decoded_),
                std::bind_front(&io::text_stream::append_to, &stream_));
      return;
    }
    if (!is_worth_reading(start)) return;
    const file_facts file{request_.name, &kind_of(request_.name, start), start};
    format_ = file.format;
    document decoded{checker_, file, request_.options, request_.on_bad_suppression};
    document raw{checker_, file, request_.options};
    const std::size_t piece_size = format_->needs_whole ? largest_document : usual_piece_size;
    const bool is_rewritten = request_.rewrite && may_be_fixed(file);
    if (is_rewritten) {
      search(decoded,
             request_.rewrite(std::bind_front(&document::fix, &decoded),
                              stream_.decoding().encoding()),
             false, false);
      if (!has_raw_form_) return;
    }
    while (!ended_ || !decoded_.empty() || !raw_.empty()) {
      while (!ended_ && decoded_.size() < piece_size && raw_.size() < piece_size) read_more();
      const bool is_raw = ended_ ? decoded_.empty() : decoded_.size() < piece_size;
      const std::string piece = take_piece(is_raw ? raw_ : decoded_);
      if (is_raw || !is_rewritten) search(is_raw ? raw : decoded, piece, !ended_, is_raw);
    }
  }

 private:
  [[nodiscard]] std::string choose_encoding(std::string_view start) const {
    // Each part of a message declares its own.
    if (is_mail(request_.name, start.substr(0, start_size))) return "";
    return io::declared_encoding(request_.name, start).value_or(request_.options.encoding);
  }

  void read_more() {
    const bool is_first = stream_.last_bytes().empty();
    ended_ = !stream_.append_to(decoded_);
    if (is_first) has_raw_form_ = stream_.decoding().hides_ascii();
    if (has_raw_form_) raw_ += stream_.last_bytes();
  }

  std::string take_piece(std::string& form) const {
    const std::size_t cut = ended_ ? form.size() : find_cut(form);
    std::string piece = std::exchange(form, form.substr(cut));
    piece.resize(cut);
    return piece;
  }

  /// If the file is skipped, or holds more than its raw bytes show, this reports it.
  [[nodiscard]] bool is_worth_reading(std::string_view start) const {
    const bool is_text = is_declared_text(request_.name, start);
    if (const std::optional<io::compression> packed = real_compression(start)) {
      request_.on_skip(detail::skip_reason::compressed, nullptr, packed->remedy);
      return is_text;
    }
    const bool can_be_searched = is_text || start.find('\0') == npos;
    if (!can_be_searched || io::is_pdf(request_.name, start))
      request_.on_skip(detail::skip_reason::binary, nullptr, "");
    return can_be_searched;
  }

  void search(document& form, std::string_view piece, bool more_follows, bool is_raw) {
    if (!is_raw) request_.on_decoded(detail::find_undecoded(piece, request_.options.bare_hosts));
    const bool is_whole = form.read(piece, more_follows, [&](const detail::scanned_url& url) {
      // A shell drops NULs, and so may see the same URL in the raw bytes as the decoder does.
      if (format_->is_shell && has_raw_form_ && !is_raw) seen_.emplace(url.text);
      if (!is_raw || !seen_.contains(url.text)) request_.on_url(url);
    });
    if (!is_whole || (format_->needs_whole && more_follows && !is_raw))
      request_.on_skip(detail::skip_reason::limit, nullptr, "");
  }

  const linter& checker_;
  const detail::scan_request& request_;
  io::text_stream stream_;
  bool has_raw_form_ = false;
  const file_kind* format_ = nullptr;
  std::string decoded_;
  std::string raw_;
  bool ended_ = false;
  std::set<std::string, std::less<>> seen_;
};

}  // namespace
}  // namespace extraction

detail::undecoded detail::find_undecoded(std::string_view text, bool bare_hosts) {
  using namespace extraction;
  using namespace std::string_view_literals;
  // Read as UTF-8, a URL in UTF-16 or UTF-32 is valid text with NULs.
  for (const std::string_view slashes : {":\0/\0/"sv, ":\0\0\0/\0\0\0/"sv}) {
    const std::size_t at = text.find('\0') == npos ? npos : text.find(slashes);
    if (at != npos) return {true, text.substr(at, slashes.size())};
  }
  constexpr std::string_view word_ends = " \t\r\n<>";
  undecoded found;
  while (const std::optional<std::string_view> bad = find_invalid_utf8(text)) {
    const std::size_t at = span_of(*bad, text).start;
    const std::size_t end = std::min(text.find_first_of(word_ends, at), text.size());
    const std::size_t start = text.find_last_of(word_ends, at) + 1;
    const std::string_view word = text.substr(start, end - start);
    if (contains_any(word, {"://", ":\\/\\/", "\"//", "'//", "www."}) ||
        (bare_hosts && word.find('.') != npos))
      return {true, word};
    found.exists = true;
    text.remove_prefix(end);
  }
  return found;
}

void detail::scan_file(const linter& checker, const std::string& path,
                       const scan_request& request) {
  extraction::file_scan{checker, path, request}.run();
}

void detail::scan_text(const linter& checker, std::string_view text, const scan_request& request) {
  using namespace extraction;
  const std::string_view start = text.substr(0, start_size);
  if (is_mail(request.name, start)) {
    scan_mail(checker, request, std::string{text}, [](std::string& /*text*/) { return false; });
    return;
  }
  document whole{checker, {request.name, &kind_of(request.name, start)}, request.options};
  if (!whole.read(text, false, request.on_url)) request.on_skip(skip_reason::limit, nullptr, "");
  if (request.on_decoded) request.on_decoded(find_undecoded(text, request.options.bare_hosts));
}

}  // namespace urlward
