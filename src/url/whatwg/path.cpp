#include "url/whatwg/path.hpp"

#include "text/swar.hpp"
#include "url/whatwg/components.hpp"

namespace urlward::whatwg {
namespace {

/// Returns true only if the whole path can be copied. It may overlook one with "%" or "/.". Most
/// paths pass, and this has no branch for each segment to mispredict.
bool is_plainly_copyable(std::string_view written) {
  using block [[gnu::vector_size(16)]] = signed char;
  using halves [[gnu::vector_size(16)]] = std::uint64_t;
  constexpr std::size_t longest = 64;
  if (written.size() <= 8 || written.size() > longest || written.front() == '.') return false;
  const std::size_t last = written.size() - 9;
  halves found{};
  for (std::size_t at = 0; at < longest; at += 16) {
    const auto load = [&](std::size_t ahead) {
      return std::bit_cast<block>(halves{text::word_at(written, std::min(at, last) + ahead),
                                         text::word_at(written, std::min(at + 8, last) + ahead)});
    };
    const block before = load(0);
    const block bytes = load(1);
    found |=
        std::bit_cast<halves>((bytes <= '%') | ((bytes >= '{') & (bytes != '~')) | (bytes == '<') |
                              (bytes == '>') | (bytes == '?') | (bytes == '\\') | (bytes == '^') |
                              (bytes == '`') | ((before == '/') & (bytes == '.')));
  }
  constexpr static text::byte_set odd_first = path_set.with("\\%");
  return (found[0] | found[1]) == 0 && !odd_first.contains(written.front());
}

/// Returns the end of the leading segments that can be copied as they are, or `npos` if there are
/// none.
std::size_t end_of_plain_segments(std::string_view written) {
  constexpr static text::byte_set changed_or_slash = path_set.with("\\/");
  std::size_t end = text::npos;
  for (std::size_t start = 0;; start = end + 1) {
    const std::size_t stop = changed_or_slash.find(written, start);
    const bool is_whole = stop == written.size() || written[stop] == '/';
    if (!is_whole || count_dots(written.substr(start, stop - start)) > 0) return end;
    end = stop;
    if (end == written.size()) return end;
  }
}

}  // namespace

void path_writer::shorten() {
  const std::string_view path = std::string_view{out_}.substr(start_);
  if (path.empty() || (type_ == scheme_type::file && path.size() == 3 && has_drive(path))) return;
  out_.resize(start_ + path.rfind('/'));
}

void path_writer::append_segments(std::string_view written) {
  const bool may_copy = type_ != scheme_type::file && !report_.wants(errc::invalid_url_unit);
  if (may_copy && is_plainly_copyable(written)) {
    (out_ += '/') += written;
    return;
  }
  for (;;) {
    std::size_t end = may_copy ? end_of_plain_segments(written) : text::npos;
    if (end != text::npos) {
      (out_ += '/') += written.substr(0, end);
    } else {
      end = slashes_of(type_).find(written);
      append_segment(written.substr(0, end), end == written.size());
    }
    if (end == written.size()) return;
    check_slash(written.substr(end), report_);
    written.remove_prefix(end + 1);
  }
}

void path_writer::append_path(std::string_view written) {
  if (written.empty() && !is_special(type_)) return;
  if (!written.empty() && slashes_of(type_).contains(written.front())) {
    check_slash(written, report_);
    written.remove_prefix(1);
  }
  append_segments(written);
}

void path_writer::append_segment(std::string_view segment, bool last) {
  if (const int dots = count_dots(segment); dots > 0) {
    if (dots == 2) shorten();
    if (last) out_ += '/';
    return;
  }
  const bool drive =
      type_ == scheme_type::file && out_.size() == start_ && is_drive_letter(segment);
  out_ += '/';
  append_units(out_, segment, path_set, report_);
  if (drive) out_.back() = ':';
}

void append_opaque_path(std::string& out, std::string_view written, bool followed,
                        text::diagnostics& report) {
  append_units(out, written, c0_control_set, report);
  // A final space is escaped, or it would be trimmed once the query and the fragment are removed.
  if (followed && written.ends_with(' ')) out.replace(out.size() - 1, 1, "%20");
}

}  // namespace urlward::whatwg
