#include "text/secrets/access_token.hpp"

#include <algorithm>
#include <array>

#include "text/ascii.hpp"

namespace urlward::text {
namespace {

constexpr auto prefixes = std::to_array<std::string_view>({
    // GitHub and GitLab use these.
    "ghp_",
    "gho_",
    "ghu_",
    "ghs_",
    "ghr_",
    "github_pat_",
    "glpat-",
    "gldt-",
    "glptt-",
    "glrt-",
    "gloas-",
    "glcbt-",
    // Atlassian, Hugging Face, npm, PyPI, Docker and JFrog use these.
    "ATBB",
    "ATATT",
    "ATCTT",
    "hf_",
    "npm_",
    "pypi-",
    "dckr_pat_",
    "AKCp",
    // Stripe, OpenAI, Slack, Shopify, DigitalOcean, Grafana and Google use these.
    "sk_live_",
    "sk_test_",
    "rk_live_",
    "sk-",
    "xoxb-",
    "xoxp-",
    "shpat_",
    "dop_v1_",
    "glsa_",
    "ya29.",
});

constexpr byte_set secret_bytes = alphanumerics.with("-_.=+%");

/// Counts the places where digits, capitals and small letters alternate, except where a
/// capitalised word starts.
std::size_t count_changes(std::string_view text) {
  std::size_t changes = 0;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char before = text[at - 1];
    if (!is_alphanumeric(before) || !is_alphanumeric(text[at])) continue;
    const bool starts_word = is_lower(byte_at(text, at + 1)) && is_lower(byte_at(text, at + 2));
    if (is_digit(before) != is_digit(text[at]) ||
        (is_lower(before) && is_upper(text[at]) && !starts_word))
      ++changes;
  }
  return changes;
}

std::size_t longest_word(std::string_view text) {
  std::size_t longest = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = alphanumerics.skip(text, at);
    longest = std::max(longest, end - at);
    at = end + 1;
  }
  return longest;
}

}  // namespace

std::optional<std::string_view> after_token_prefix(std::string_view text) {
  constexpr static byte_set first_bytes = [] {
    byte_set all;
    for (const std::string_view prefix : prefixes) all = all.with(prefix.substr(0, 1));
    return all;
  }();
  if (!first_bytes.contains(byte_at(text, 0))) return std::nullopt;
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    const std::string_view rest = text.substr(prefix.size());
    // A name such as "npm_publisher_account" has the prefix too.
    const bool is_generated = longest_word(rest) >= 16 || count_changes(rest) >= 3;
    if (rest.size() >= 12 && secret_bytes.covers(rest) && is_generated) return rest;
  }
  return std::nullopt;
}

bool is_random_token(std::string_view text) {
  if (text.size() < 20 || !secret_bytes.covers(text)) return false;
  const std::size_t changes = count_changes(text);
  if (text.size() >= 32 && hex_digits.with("-").covers(text)) return changes >= 4;
  // A name with a random part, such as "deploy-eu1-7f3a9c21", has only short words.
  return longest_word(text) >= 16 && changes * 6 >= text.size();
}

bool is_access_token(std::string_view user, std::string_view scheme) {
  return after_token_prefix(user) ||
         (is_listed(scheme.substr(scheme.rfind('+') + 1), " http https ") && is_random_token(user));
}

}  // namespace urlward::text
