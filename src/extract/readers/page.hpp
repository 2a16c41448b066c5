// The regions of a page: its links with their texts, its attributes, its code and its prose. Of the
// tree, only what a link's text depends on is kept, so the time is linear.
#pragma once

#include "extract/readers/link_text.hpp"

namespace urlward::extraction {

class page {
 public:
  enum class dialect : std::uint8_t { html, xml, markdown, quoted };

  /// Every region that is added comes from the passage of `whole`, or was decoded from that.
  page(const region& whole, const region_sink& take, dialect written_in);

  void read_markup(const region& markup);

  // Markdown writes these itself.
  void add(region marked, reader read = nullptr);
  /// `text` has no escapes but those in `known`.
  void add_text(const region& text, const escapes& known);
  void break_text();
  void add_break() {
    break_text();
    if (link_) link_->add(" ");
  }
  void open_link(std::string_view target);
  void close_link();
  /// Returns the texts of the last link that was no element.
  std::vector<std::string> take_link_texts() { return std::exchange(closed_texts_, {}); }

  /// Whether it matters to the page what text comes next.
  [[nodiscard]] bool wants_text() const { return link_ || code_depth_ + sample_depth_ != 0; }

  /// Hands on all that is left.
  void finish();

 private:
  struct held_region {
    /// This is the offset in the passage of `whole`.
    std::size_t start;
    std::size_t number;
    region marked;
    reader read;
  };

  void read_text(const region& markup, const html_token& token, std::size_t next_sign);
  bool read_tag(const region& markup, const html_token& token, bool has_sign);
  void read_comment(const region& markup, const html_token& token);
  void start_element(const region& markup, const html_token& tag, element_facts facts);
  void start_in_link(const html_token& tag, element_facts facts, bool is_anchor);
  void count_element(element_facts facts, bool opens);
  void end_element(const html_token& tag, element_facts facts);
  void add_attributes(const region& markup, const html_token& tag);
  void add_raw_text(const region& content, const html_token& tag);
  void follow_outer_styles(const html_token& tag, element_facts facts);
  void end_text_of_link();
  void write_held();

  region whole_;
  dialect dialect_;
  region_writer writer_;
  /// A region waits here until the texts of its links are known.
  std::vector<held_region> held_;
  bool is_past_limit_ = false;
  /// Without a <base>, the text of a relative link is of no interest.
  bool may_have_base_;

  /// This is the text since the last break, and `joined_` its passage once it has a second piece.
  std::optional<region> text_;
  escapes text_escapes_;
  std::shared_ptr<passage> joined_;

  std::optional<link_text> link_;
  /// This is the text under the styles of the elements around the link. A style sheet may undo
  /// those, so both texts count.
  std::optional<link_text> styled_;
  std::optional<bool> has_override_;
  /// For a link in HTML, these are the name of its element and its target's place in `held_`.
  std::string anchor_;
  std::size_t target_ = npos;
  bool leads_away_ = false;
  std::vector<std::string> closed_texts_;
  std::size_t base_ = npos;
  std::vector<std::string> relative_texts_;

  /// These count the open elements of some kinds.
  std::array<std::size_t, most_element_kinds> blocks_{};
  std::size_t foreign_depth_ = 0;
  std::size_t code_depth_ = 0;
  std::size_t sample_depth_ = 0;
};

/// Hands the target in a value of this attribute, or else the value itself, to `add`.
void read_attribute(const region& value, const html_token& tag, std::string_view name,
                    const std::function<void(region, reader)>& add);

}  // namespace urlward::extraction
