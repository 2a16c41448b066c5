// Where a URL in running text ends.
//
// Attackers put punctuation inside a host, so a character that usually ends one is kept when more
// of a host follows: "https://trusted.com。fake.com".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "extract/escapes.hpp"
#include "extract/search/url_match.hpp"

namespace urlward::extraction {

/// What stands around a URL.
struct surroundings {
  const region* place = nullptr;
  escapes known{};
  /// The quote or bracket that matches the one before the URL, or NUL.
  char closer = '\0';
  /// The markup says that it ends with the region.
  bool is_exact = false;
  /// It is a command's argument, a whole string or an autolink, and so in no sentence.
  bool is_word = false;
  /// The URL ends at this offset at the latest.
  std::size_t end = npos;
  /// For a host without a scheme, this is the offset where the host ends.
  std::size_t host_end = 0;
  /// It starts with "www.", and ends as if it had a scheme.
  bool lacks_scheme = false;
};

class boundary {
 public:
  boundary(std::string_view text, std::size_t start, const surroundings& around)
      : text_(text), start_(start), around_(around) {}

  /// These return whether the URL ends before `c`, which stands at `at`. Call them once for each
  /// character, in order. `host` is the authority so far, after any user information.
  bool ends_authority(std::size_t at, const unit& c, std::string_view host);
  bool ends_tail(std::size_t at, const unit& c, bool in_query);

 private:
  /// What the text before the URL is written in.
  struct line_facts {
    bool has_direction = false;
    bool has_unspaced_words = false;
  };

  [[nodiscard]] line_facts read_line_before() const;
  [[nodiscard]] unit unit_at(std::size_t at) const {
    return read_unit(text_.substr(at), around_.known);
  }
  [[nodiscard]] bool always_ends(const unit& c) const;
  [[nodiscard]] bool is_of_sentence(std::size_t at, const unit& c);
  bool closes_outer_bracket(const unit& c);
  [[nodiscard]] bool starts_labels(std::size_t at) const;
  [[nodiscard]] bool is_linked_to_at_sign(std::size_t at) const;
  [[nodiscard]] bool pads_userinfo(std::size_t at) const;
  bool more_host_follows(std::size_t at, const unit& c, std::string_view host);
  bool more_follows_punctuation(const unit& c, std::size_t next, bool looks_whole);
  bool reaches_dot(std::size_t at, bool past_punctuation);
  bool reaches_top_level(std::size_t at, bool after_dot);
  bool reaches_at_sign(std::size_t at, bool in_sentence);

  std::string_view text_;
  std::size_t start_;
  const surroundings& around_;
  /// This is found when it is first needed.
  std::optional<line_facts> script_before_;
  /// Everything before this is known to be in the authority.
  std::size_t settled_ = 0;
  int parentheses_ = 0;
  int brackets_ = 0;
};

}  // namespace urlward::extraction
