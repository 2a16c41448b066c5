#include "files/skipped_files.hpp"

namespace urlward::cli {
namespace {

struct wording {
  std::string_view of_one;
  std::string_view label;
  /// This is likely to hide a link from somebody who wants to know of all.
  bool fails = false;
};

/// These are in the order of `skip_reason`.
constexpr auto wordings = std::to_array<wording>({
    {"is binary", "binary"},
    {"is compressed", "compressed"},
    {"has a URL that does not decode (see --encoding)", "with a URL that does not decode", true},
    {"is a symbolic link", "symbolic links"},
    {"is a device, a socket or a pipe", "devices, sockets and pipes"},
    {"was left by a urlward that was killed", "left by a killed urlward"},
    {"is mail, which needs GMime", "mail, which needs GMime", true},
    {"is a picture or a signature", "pictures and signatures"},
    {"is not text", "not text", true},
    {"has an unknown or wrong character set", "in an unknown or wrong character set"},
    {"has a URL that does not decode (see --encoding)", "with a URL that does not decode", true},
    {"has a line in its header that is no field", "with a stray line in the header"},
    {"is malformed", "malformed", true},
    {"is too large or too complex", "too large or too complex", true},
});

constexpr auto first_of_parts = static_cast<std::size_t>(skip_reason::mail_picture);

}  // namespace

void skipped_files::declare(command_line& line) {
  line.add({"--fail-on-skip", "",
            "Name each file or mail part that is skipped, and end with status 2", &fails_});
}

status skipped_files::add(output& to, std::string_view path, skip_reason reason, bool named) {
  const auto index = static_cast<std::size_t>(reason);
  ++counts_.at(index);
  if (!named && !fails_ && !wordings.at(index).fails) {
    has_unnamed_ = true;
    return status::ok;
  }
  to.write_stderr(concat(
      "urlward: ", masked(path), " ", wordings.at(index).of_one, ", and was not scanned",
      reason > skip_reason::mail_document || reason == skip_reason::undecoded_url ? " in full\n"
                                                                                  : "\n"));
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
    kinds.append(total == 0 ? "" : "; ").append(wordings.at(i).label) +=
        ": " + std::to_string(count);
    total += count;
  }
  if (total == 0) return;
  out.write_stderr("urlward: skipped " + counted(total, noun) + " (" + kinds + ")" +
                   (has_unnamed_ ? "; --fail-on-skip names each\n" : "\n"));
}

}  // namespace urlward::cli
