#pragma once

#include <urlward/urlward_fetch.h>

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace urlward::test {

using maybe = std::optional<std::string_view>;

inline constexpr urlward_texts no_texts{};

inline maybe seen(urlward_text text) {
  return text.data == nullptr ? maybe{} : maybe{{text.data, text.size}};
}

inline urlward_text text_of(std::string_view text) { return {text.data(), text.size()}; }

template <class Object, void (*Free)(Object*)>
struct held {
  held() = default;
  held(const held&) = delete;
  held& operator=(const held&) = delete;
  ~held() { Free(it); }

  Object** out() {
    Free(std::exchange(it, nullptr));
    return &it;
  }

  Object* it = nullptr;
};

class CApi : public scratch_test {
 protected:
  urlward_code parse(std::string_view text, int32_t standard = URLWARD_WHATWG) {
    return urlward_parse(text.data(), text.size(), standard, url.out(), error.out());
  }
  std::string lint(std::string_view text) {
    EXPECT_EQ(urlward_lint(linter.it, text.data(), text.size(), url.it, findings.out(), nullptr),
              0);
    return rules_of(findings.it);
  }
  urlward_code check(std::string_view text, urlward_check_options how = {.size = 0, .offline = 1}) {
    how.size = sizeof how;
    return urlward_check(policy.it, text.data(), text.size(), &how, verdict.out(), error.out());
  }
  urlward_code make(urlward_linter_options options) {
    options.size = sizeof options;
    return urlward_linter_new(&options, linter.out(), error.out());
  }
  urlward_code make(urlward_policy_options options) {
    options.size = sizeof options;
    return urlward_policy_new(&options, policy.out(), error.out());
  }
  [[nodiscard]] std::string message() const {
    return std::string{seen(urlward_error_message(error.it)).value_or("")};
  }
  /// A list of one, for the length of the test.
  const urlward_texts& one(std::string_view text) {
    return lists_.emplace_back(urlward_texts{&items_.emplace_back(text_of(text)), 1});
  }
  static std::string rules_of(const urlward_findings* list) {
    std::string rules;
    for (std::size_t i = 0; i < urlward_findings_count(list); ++i)
      rules.append(i == 0 ? "" : " ") += seen(urlward_findings_at(list, i)->rule).value_or("");
    EXPECT_EQ(urlward_findings_at(list, urlward_findings_count(list)), nullptr);
    return rules;
  }

  held<urlward_error, urlward_error_free> error;
  held<urlward_url, urlward_url_free> url;
  held<urlward_linter, urlward_linter_free> linter;
  held<urlward_findings, urlward_findings_free> findings;
  held<urlward_policy, urlward_policy_free> policy;
  held<urlward_verdict, urlward_verdict_free> verdict;

 private:
  std::deque<urlward_text> items_;
  std::deque<urlward_texts> lists_;
};

}  // namespace urlward::test
