// What a browser shows of the markup inside a link.
#pragma once

#include "extract/readers/html_elements.hpp"
#include "extract/readers/html_tokenizer.hpp"
#include "extract/readers/readers.hpp"

namespace urlward::extraction {

class link_text {
 public:
  /// Returns false if elements nest too deeply.
  bool open(const html_token& tag, element_facts facts, bool is_anchor);
  /// Returns false if no such element was opened inside the link.
  bool close(const std::string& name, element_facts facts);
  void add(std::string_view text);

  /// Markdown hands on the tags inside a script one by one, and only its own end tag counts.
  [[nodiscard]] bool ignores(const html_token& tag) const {
    return open_.back().has_raw_text && tag.name != open_.back().name;
  }
  [[nodiscard]] bool is_hidden() const;
  [[nodiscard]] bool has_open_element() const { return open_.size() > 1; }
  /// Returns how many elements of this name are open.
  [[nodiscard]] std::ptrdiff_t depth_of(std::string_view name) const;

  /// Returns what was shown so far, and starts anew.
  std::string take();

  /// Whether the element may hide or reverse the text of a link inside it.
  static bool affects_content(const html_token& tag);

 private:
  /// An element inherits each of these, and can undo all but the first.
  struct hiding {
    bool is_gone = false;
    bool is_tiny = false;
    bool is_invisible = false;
    bool is_transparent = false;
  };
  struct element {
    std::string name;
    /// The parser goes by the first of these, which no style changes.
    bool is_block = false;
    bool breaks_line = false;
    bool has_raw_text = false;
    bool is_reversed = false;
    hiding hidden{};
  };

  static void apply_style(const html_token& tag, element& made, bool& is_gone);
  void pop();

  /// The first stands for all that is outside the link.
  std::vector<element> open_{1};
  std::string shown_;
};

/// Adds the texts as they are drawn if the markup `before` a link leaves a direction override open.
void add_reversed_texts(std::vector<std::string>& texts, std::string_view before);

}  // namespace urlward::extraction
