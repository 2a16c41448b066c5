// Messages and mailboxes, through GMime and the search of their parts. The input is the file.
#include "files/mail.hpp"

#include <algorithm>

#include "support.hpp"

namespace urlward::fuzz {
namespace {

using namespace urlward::cli;

/// Returns all that the reader hands on, when all but the file's start arrives in such pieces.
std::string read(std::string_view file, std::size_t piece_size) {
  static const linter checker;
  const auto line_count = static_cast<std::uint64_t>(1 + std::ranges::count(file, '\n') +
                                                     std::ranges::count(file, '\r'));
  std::string events;
  const auto note = [&](const mail_part& part, std::string_view what) {
    URLWARD_REQUIRE(part.line >= 1 && part.line <= line_count && is_safe_to_show(part.describe()));
    events.append(part.describe()).append(std::to_string(part.line)) += what;
  };
  const mail_handlers handlers{
      [&](const mail_part& part, std::string text, std::string_view name) {
        note(part, text);
        detail::scan_text(checker, std::move(text), name, {}, [](const detail::scanned_url& url) {
          require_sound(url.findings, url.text);
        });
      },
      [&](const mail_part& part, skip_reason /*reason*/) { note(part, "skipped"); }};
  const std::string_view start = file.substr(0, 1024);
  std::string_view rest = file.substr(start.size());
  const auto more = [&](std::string& text) {
    const std::string_view piece = rest.substr(0, piece_size);
    text += piece;
    rest.remove_prefix(piece.size());
    return !piece.empty();
  };
  read_mail(std::string{start}, more, handlers);
  return events;
}

}  // namespace

void check(fields& input) {
  URLWARD_REQUIRE(!prepare_for_mail());
  const std::string_view file = input.rest();
  URLWARD_REQUIRE(read(file, 7) == read(file, file.size()));
}

}  // namespace urlward::fuzz
