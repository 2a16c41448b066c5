// A file that is in UTF-16 or UTF-32 is searched both decoded and raw, since a shell runs
// the raw bytes whatever the first few say. A pipe can be read only once, so the two forms are read
// side by side, in pieces.
#include "extract/scan_file.hpp"

#include "extract/document.hpp"
#include "extract/syntaxes/syntaxes.hpp"
#include "io/text_stream.hpp"
#include "text/utf8.hpp"

namespace urlward {
namespace extraction {
namespace {

constexpr std::size_t piece_size = std::size_t{8} << 20U;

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

void hand_on(const document& from, const std::function<void(const detail::scanned_url&)>& on_url,
             const url_match& url, std::vector<finding>& findings, position_finder& positions) {
  const std::vector<finding> notes = from.take_hidden_notes(findings);
  const auto locate = [&](byte_span span) {
    positions.at(url.start);
    position_finder within = positions;
    return detail::region{within.at(url.locate(span.start)), within.at(url.locate(span.end))};
  };
  on_url({url.text, url.is_template(), url.is_bare || url.text.starts_with("//"), findings, notes,
          locate});
}

class file_scan {
 public:
  file_scan(const linter& checker, const detail::scan_request& request)
      : checker_(checker),
        request_(request),
        stream_(request.path, std::bind_front(&file_scan::choose_encoding, this)) {}

  void run() {
    while (!ended_ && decoded_.size() < start_size) read_more();
    const std::string start = decoded_.substr(0, start_size);
    if (!real_compression(start) && syntaxes::is_mail(request_.name, start)) {
      request_.on_mail(std::move(decoded_), std::bind_front(&io::text_stream::append_to, &stream_));
      return;
    }
    if (!is_worth_reading(start)) return;
    const syntax& kind = syntax_of(request_.name, start);
    drops_nuls_ = kind.drops_nuls;
    const auto for_fixes = [&] { return dialect_of(request_.name, kind, start); };
    document decoded{checker_,  request_.name,    kind,
                     for_fixes, request_.options, request_.on_bad_suppression};
    document raw{checker_, request_.name, kind, without_fixes, request_.options};
    const bool is_rewritten = request_.rewrite && for_fixes() != dialect::none;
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
      std::string piece = take_piece(is_raw ? raw_ : decoded_);
      if (is_raw || !is_rewritten)
        search(is_raw ? raw : decoded, std::move(piece), !ended_, is_raw);
    }
  }

 private:
  [[nodiscard]] std::string choose_encoding(std::string_view start) const {
    // Each part of a message declares its own.
    if (syntaxes::is_mail(request_.name, start.substr(0, start_size))) return "";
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
      request_.on_compressed(packed->remedy);
      return is_text;
    }
    const bool can_be_searched = is_text || start.find('\0') == npos;
    if (!can_be_searched || io::is_pdf(request_.name, start)) request_.on_binary();
    return can_be_searched;
  }

  void search(document& form, std::string piece, bool more_follows, bool is_raw) {
    if (!is_raw) request_.on_decoded(detail::find_undecoded(piece, request_.options.bare_hosts));
    // A shell drops NULs, and so may see the same URL in the raw bytes as the decoder does.
    if (drops_nuls_) std::erase(piece, '\0');
    form.read(piece, more_follows,
              [&](const url_match& url, auto& findings, position_finder& positions) {
                if (drops_nuls_ && has_raw_form_ && !is_raw) seen_.insert(url.text);
                if (is_raw && seen_.contains(url.text)) return;
                hand_on(form, request_.on_url, url, findings, positions);
              });
  }

  const linter& checker_;
  const detail::scan_request& request_;
  io::text_stream stream_;
  bool has_raw_form_ = false;
  bool drops_nuls_ = false;
  std::string decoded_;
  std::string raw_;
  bool ended_ = false;
  std::set<std::string> seen_;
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

void detail::scan_file(const linter& checker, const scan_request& request) {
  extraction::file_scan{checker, request}.run();
}

void detail::scan_text(const linter& checker, std::string text, std::string_view name,
                       const scan_options& options,
                       const std::function<void(const scanned_url&)>& on_url) {
  using namespace extraction;
  const syntax& kind = syntax_of(name, std::string_view{text}.substr(0, start_size));
  if (kind.drops_nuls) std::erase(text, '\0');
  document whole{checker, name, kind, without_fixes, options};
  whole.read(text, false, std::bind_front(hand_on, std::cref(whole), std::cref(on_url)));
}

bool detail::is_text_file(std::string_view name, std::string_view start) {
  return extraction::is_declared_text(name, start.substr(0, extraction::start_size));
}

}  // namespace urlward
