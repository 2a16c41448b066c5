// `normalize` from text to text, for C++, C and Python. The command reads its input by itself.
#pragma once

#include "rewrite/key_set.hpp"
#include "rewrite/rewriter.hpp"

namespace urlward::detail {

struct normalizer_options {
  reading_options reading{.are_flags = false};
  bool refang = false;
  rewrite_options rewriting{};

  /// Returns all the options that the command's `normalize` has for one URL, bound to this.
  std::vector<text::option> table();
};

/// Throws `usage_error`, which calls the option `shown`.
void check_default_scheme(const std::optional<std::string>& scheme, std::string_view shown);

class text_normalizer {
 public:
  /// Throws `usage_error`.
  text_normalizer(const normalizer_options& options, const linter& checker);

  /// Each thread needs its own.
  struct workspace {
    parser reader;
    parser base_reader;
    rewrite_space rewriting{};
    /// This is null unless repeats are dropped.
    std::unique_ptr<key_set> seen{};
  };
  /// URLs count as repeats within one workspace, if it is for a list.
  [[nodiscard]] workspace make_workspace(bool is_for_list) const;
  [[nodiscard]] bool drops_repeats() const { return rewriter_.drops_repeats(); }

  /// Returns false for a URL that is dropped. Nothing is appended then, nor for an error, whose
  /// span lies in `text`. `base` takes the place of the usual one, unless it is empty.
  result<bool> append(std::string& out, std::string_view text, workspace& space,
                      std::string_view base = {}) const;

  /// Returns empty text for a URL that is dropped.
  [[nodiscard]] result<std::string> normalize(std::string_view text) const;

 private:
  result<bool> append_tidy(std::string& out, std::string_view text, std::string_view input,
                           workspace& space, const std::optional<url_view>& base) const;

  url_reading reading_;
  bool refang_;
  std::string default_scheme_;
  rewriter rewriter_;
};

}  // namespace urlward::detail
