#include "fixer.hpp"

#include <algorithm>

#include "diff.hpp"
#include "excerpt.hpp"
#include "report.hpp"

namespace urlward::cli {
namespace {

// A URL gets one fix a round, and no URL has more than four.
constexpr int most_rounds = 8;

}  // namespace

void fixer::declare(command_line& line) {
  line.flag("--fix", fix_, "Make the safe fixes, and report what is left");
  line.flag("--diff", diff_, "Show the fixes as a patch, and change nothing");
  line.flag("--unsafe-fixes", unsafe_,
            "With --fix or --diff: also the fixes that may change meaning");
}

void fixer::validate(bool report_is_for_people) const {
  if (diff_ && !report_is_for_people)
    throw trouble{"--diff prints a patch, and so takes no --format"};
}

std::uint64_t fix_text(std::string& text, const fixer::search& find, bool unsafe_too) {
  std::uint64_t count = 0;
  for (int round = 0; round < most_rounds; ++round) {
    std::string fixed;
    std::size_t done = 0;
    const std::uint64_t before = count;
    find(text, [&](const std::vector<finding>& findings, const auto& locate) {
      for (const finding& found : findings) {
        if (!found.fix || (!found.fix->safe && !unsafe_too)) continue;
        for (const text_edit& edit : found.fix->edits) {
          fixed.append(text, done, locate(edit.span.start) - done) += edit.replacement;
          done = locate(edit.span.end);
        }
        ++count;
        return;
      }
    });
    if (count == before) break;
    text = std::move(fixed.append(text, done));
  }
  return count;
}

std::uint64_t fixer::fix(std::string& text, const search& find) const {
  return fix_text(text, find, unsafe_);
}

status fixer::fix_file(output& to, const std::string& path, const editable_file& file,
                       bool through_link, const search& find, std::string& text) {
  text = file.text();
  const std::uint64_t count = fix(text, find);
  if (count == 0) return status::ok;
  if (through_link && !diff_) {
    to.complain("urlward: not fixing " + masked(path) +
                ": it is reached through a symbolic link\n");
    text = file.text();
    return status::ok;
  }
  try {
    file.require_round_trip();
    if (!diff_) {
      file.replace(text);
    } else if (to.results_look().terminal) {
      append_diff(to.results(), to.results_look(), path, file.text(), text);
    } else {
      // A patch is applied to the file's bytes, whatever their encoding.
      append_diff(to.results(), to.results_look(), path, file.encoded(file.text()),
                  file.encoded(text));
    }
  } catch (const trouble& fault) {
    to.complain(std::string{"urlward: "} + fault.what() + '\n');
    text = file.text();
    return status::trouble;
  }
  fixes_ += count;
  ++files_;
  return diff_ ? status::findings : status::ok;
}

void fixer::finish(output& out) const {
  if (fixes_ != 0) {
    out.complain((diff_ ? "Would fix " : "Fixed ") + counted(fixes_, "finding") + " in " +
                 counted(files_, "file") + ".\n");
  }
  if (unfixed_ != 0)
    out.complain(counted(unfixed_, "finding") + " would stay; run without --diff to see.\n");
}

}  // namespace urlward::cli
