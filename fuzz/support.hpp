// What every target shares.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/urlward.hpp>

/// Ends the run as a crash does.
#define URLWARD_REQUIRE(property) \
  ::urlward::fuzz::require(static_cast<bool>(property), #property, __LINE__)

namespace urlward::fuzz {

/// An input's fields, which the byte 0x1F parts.
class fields {
 public:
  explicit fields(std::string_view input) : rest_(input) {}

  [[nodiscard]] bool has_more() const { return has_more_; }

  /// Empty past the last. In memory of its own, so that a read past its end is caught.
  std::string_view next();
  /// All that is left.
  std::string_view rest();
  /// The first byte of what is left, as an index below `count`.
  std::size_t choose(std::size_t count);

 private:
  std::string_view take(std::size_t size);

  std::string_view rest_;
  bool has_more_ = true;
  std::vector<std::vector<char>> copies_;
};

/// Each target defines it.
void check(fields& input);

void require(bool holds, const char* property, int line);

bool is_utf8(std::string_view text);

/// UTF-8 without a control, or a character that reorders text, but for those `allowed`.
bool is_safe_to_show(std::string_view text, std::string_view allowed = {});

void require_sound(const error& failure, std::string_view text);
void require_sound(const std::vector<finding>& findings, std::string_view text);

/// The best-known ranges once more, as arithmetic, to check the table by.
bool is_plainly_private(const ip_address& address);

bool are_same(const url_view& one, const url_view& other);

/// Its href parses to the very same URL.
void require_stable(const url_view& target);

/// The entry points, each of this processor's kernels and the general parser give one result, which
/// this returns.
result<url> parse_every_way(std::string_view text, standard which, const parse_options& options);

}  // namespace urlward::fuzz
