#include "lint/linter.hpp"
#include "lint/queries.hpp"

namespace urlward {

std::uint64_t lint::apply_fixes(std::string& text, bool unsafe_too,
                                const findings_source& lint_text) {
  // Fixes may overlap, so a URL gets one in each round. No URL has more than four.
  constexpr int most_rounds = 8;
  std::uint64_t count = 0;
  for (int round = 0; round < most_rounds; ++round) {
    std::string fixed;
    std::size_t done = 0;
    const std::uint64_t before = count;
    lint_text(text, [&](const std::vector<finding>& findings) {
      for (const finding& found : findings) {
        if (!found.fix || (!found.fix->safe && !unsafe_too)) continue;
        for (const text_edit& edit : found.fix->edits) {
          fixed.append(text, done, edit.span.start - done) += edit.replacement;
          done = edit.span.end;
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

std::uint64_t detail::fix_url(const linter& checker, std::string& url, bool unsafe_too) {
  return lint::apply_fixes(url, unsafe_too, [&](const std::string& text, const auto& take) {
    take(checker.lint(text));
  });
}

}  // namespace urlward
