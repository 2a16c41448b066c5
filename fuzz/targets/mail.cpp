// Messages and mailboxes, through GMime and the search of their parts. The input is the file.
#include <algorithm>

#include <urlward/extract.hpp>

#include "extract/readers/mail/mail.hpp"
#include "support.hpp"

namespace urlward::fuzz {
namespace {

using namespace urlward::detail;

/// Returns all that the reader hands on, when all but the file's start arrives in such pieces.
std::string read(std::string_view file, std::size_t piece_size) {
  const auto line_count = static_cast<std::uint64_t>(1 + std::ranges::count(file, '\n') +
                                                     std::ranges::count(file, '\r'));
  std::string events;
  const auto note = [&](const mail_part& part, std::string_view what) {
    URLWARD_REQUIRE(part.line >= 1 && part.line <= line_count && is_safe_to_show(part.describe()));
    events.append(part.describe()).append(std::to_string(part.line)) += what;
  };
  const mail_handlers handlers{
      [&](const mail_part& part, std::string_view text, auto /*name*/) { note(part, text); },
      [&](const mail_part& part, skip_reason /*reason*/) { note(part, "skipped"); },
      [&](const mail_part& part, std::string_view name, auto /*address*/) { note(part, name); }};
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
  // A short file arrives in one piece anyway.
  if (file.size() > 1024) URLWARD_REQUIRE(read(file, 7) == read(file, file.size()));
  for (const found_url& url : extract(file, "a.eml").value())
    URLWARD_REQUIRE(url.span().start <= url.span().end && url.span().end <= file.size());
}

}  // namespace urlward::fuzz
