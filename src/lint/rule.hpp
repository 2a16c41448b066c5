// What a rule is. Each lives in one file under rules/, named in meson.build's list.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/lint.hpp>

#include "lint/context.hpp"
#include "text/split.hpp"

namespace urlward::lint {

/// Takes the findings of one rule for one URL.
class reporter {
 public:
  reporter(const rule_info& rule, std::string_view text, std::vector<finding>& findings)
      : rule_(rule), text_(text), findings_(findings) {}

  /// `place` is a piece of the context's text.
  void add(std::string_view place, std::string message) {
    add(text::span_of(place, text_), std::move(message));
  }
  void add(byte_span span, std::string message) {
    if (is_full()) return;
    ++count_;
    findings_.push_back({std::string{rule_.name}, rule_.severity, span, std::move(message)});
  }

  /// Attaches a fix to the finding that was added last.
  void offer(std::vector<text_edit> edits, bool safe) {
    std::string fixed;
    std::uint32_t done = 0;
    for (const text_edit& edit : edits) {
      fixed.append(text::slice(text_, {done, edit.span.start})) += edit.replacement;
      done = edit.span.end;
    }
    findings_.back().fix = {std::move(fixed.append(text_.substr(done))), safe, std::move(edits)};
  }

  /// One line must not be able to produce output without end.
  static constexpr int most_findings = 10;
  [[nodiscard]] bool is_full() const { return count_ == most_findings; }

 private:
  const rule_info& rule_;
  std::string_view text_;
  std::vector<finding>& findings_;
  int count_ = 0;
};

enum class category : std::uint8_t {
  /// The URL may go elsewhere than it seems to. No fix is offered, since it would hide that.
  deception,
  /// This is deception too, but it is judged by how the host looks, so a trusted host is exempt.
  lookalike,
  /// The URL is broken. That may deceive too, but in another URL's query it is only stray text.
  malformed,
  hygiene,
};

struct rule {
  rule_info info;
  void (*check)(const context&, reporter&);
  /// The most common class of URL that can break the rule.
  url_class applies_from = url_class::irregular;
  lint::category category = category::deception;
  /// It cannot fire unless the user protects some name, and so is skipped otherwise.
  bool needs_own_names = false;
};

#define URLWARD_RULE(name) extern const rule name;
#include "lint/rule_list.inc"
#undef URLWARD_RULE

std::span<const rule* const> all_rules();

}  // namespace urlward::lint
