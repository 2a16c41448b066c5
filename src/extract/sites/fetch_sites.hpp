// Whether a tool would fetch a URL at the place where it stands, or a person would read it. A tool
// fetches what stands in a command, a block of code, a program's string or a setting.
#pragma once

#include <optional>
#include <string>

#include "extract/sites/code_spans.hpp"
#include "extract/url_match.hpp"

namespace urlward::extraction {

/// Nothing is read before the first question.
class fetch_sites {
 public:
  /// The arguments must outlive this.
  fetch_sites(std::string_view text, std::string_view path, const syntax& kind)
      : text_(text), path_(path), kind_(kind) {}
  fetch_sites(const fetch_sites&) = delete;
  fetch_sites& operator=(const fetch_sites&) = delete;
  ~fetch_sites() = default;

  lint::url_use use_of(const url_match& url);

 private:
  enum class content : std::uint8_t {
    /// It is a program or its settings, apart from the comments.
    code,
    /// It is prose, apart from the blocks of code.
    document,
    /// Nothing says what it is, or it holds a URL on each line.
    plain_text,
    test_or_vendored,
  };

  content classify();
  void find_code();
  void read_notebook();
  void set_code(std::vector<text_range> code);
  bool is_fetched(const url_match& url);

  std::string_view text_;
  std::string_view path_;
  const syntax& kind_;
  std::optional<content> content_;
  dialect dialect_ = dialect::none;
  /// In a notebook, `text_` is this.
  std::string cell_text_;
  bool knows_code_ = false;
  std::vector<text_range> code_;
  std::vector<text_range> comments_;
};

}  // namespace urlward::extraction
