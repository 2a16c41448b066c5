#include "files/fixer.hpp"

#include "files/diff.hpp"
#include "files/editable_file.hpp"

namespace urlward::cli {

void fixer::declare(command_line& line) {
  line.add({"--fix", "", "Make the safe fixes, and report what is left", &fix_});
  line.add({"--diff", "", "Show the fixes as a patch, and change nothing", &diff_});
  line.add({"--unsafe-fixes", "",
            "With --fix or --diff, also make fixes that may change a URL's meaning", &unsafe_});
}

void fixer::validate(bool report_is_for_people) const {
  if (diff_ && !report_is_for_people)
    throw usage_error{"--diff prints a patch, and so takes no --format"};
}

status fixer::fix_file(output& to, const std::string& path, const std::string& encoding,
                       bool through_link, const detail::text_fixer& fix, std::string& text) {
  const editable_file file{path, encoding};
  text = file.text();
  const std::uint64_t count = fix(text, unsafe_);
  if (count == 0) return status::ok;
  if (through_link && !diff_) {
    to.write_stderr("urlward: not fixing " + masked(path) +
                    ": it is reached through a symbolic link\n");
    text = file.text();
    return status::ok;
  }
  try {
    file.require_round_trip();
    if (!diff_) {
      file.replace(text);
    } else if (to.stdout_style().is_terminal) {
      append_diff(to.results(), to.stdout_style(), path, file.text(), text);
    } else {
      // A patch is applied to the file's bytes, whatever their encoding.
      append_diff(to.results(), to.stdout_style(), path, file.encoded(file.text()),
                  file.encoded(text));
    }
  } catch (const usage_error& fault) {
    to.write_stderr(std::string{"urlward: "} + fault.what() + '\n');
    text = file.text();
    return status::usage_error;
  }
  fixes_ += count;
  ++files_;
  return diff_ ? status::findings : status::ok;
}

void fixer::finish(output& out) const {
  if (fixes_ != 0) {
    out.write_stderr((diff_ ? "Would fix " : "Fixed ") + counted(fixes_, "finding") + " in " +
                     counted(files_, "file") + ".\n");
  }
  if (unfixed_ != 0)
    out.write_stderr(counted(unfixed_, "finding") + " would stay; run without --diff to see.\n");
}

}  // namespace urlward::cli
