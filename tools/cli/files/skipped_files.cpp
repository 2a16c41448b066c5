#include "files/skipped_files.hpp"

namespace urlward::cli {
namespace {

constexpr auto first_of_parts = static_cast<std::size_t>(skip_reason::mail_picture);

}  // namespace

void skipped_files::declare(command_line& line) {
  line.add({"--fail-on-skip", "",
            "Name each file or mail part that is skipped, and end with status 2", &fails_});
}

status skipped_files::add(output& to, std::string_view path, skip_reason reason, bool named,
                          std::string_view cause) {
  const detail::skip_wording& words = detail::wording_of(reason);
  ++counts_.at(static_cast<std::size_t>(reason));
  if (!named && !fails_ && !words.fails) {
    has_unnamed_ = true;
    return status::ok;
  }
  to.write_stderr(concat("urlward: ", masked(path), " ", words.of_one, ", and was not scanned",
                         words.is_partly_read ? " in full" : "", cause.empty() ? "" : ": ", cause,
                         "\n"));
  return status::usage_error;
}

void skipped_files::finish(output& out) const {
  write_counts(out, 0, first_of_parts, "file");
  write_counts(out, first_of_parts, counts_.size(), "mail part");
  if (undecoded_ != 0)
    out.write_stderr("urlward: some text in " + counted(undecoded_, "file") +
                     " does not decode, but no URL; see --encoding\n");
}

void skipped_files::write_counts(output& out, std::size_t first, std::size_t end,
                                 const char* noun) const {
  std::uint64_t total = 0;
  std::string kinds;
  for (std::size_t i = first; i < end; ++i) {
    const std::uint64_t count = counts_.at(i);
    if (count == 0) continue;
    kinds.append(total == 0 ? "" : "; ").append(detail::skip_wordings.at(i).label) +=
        ": " + std::to_string(count);
    total += count;
  }
  if (total == 0) return;
  out.write_stderr("urlward: skipped " + counted(total, noun) + " (" + kinds + ")" +
                   (has_unnamed_ ? "; --fail-on-skip names each\n" : "\n"));
}

}  // namespace urlward::cli
