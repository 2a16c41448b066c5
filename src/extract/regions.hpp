// What a reader makes of a file. The search for URLs, the filter and the fixes see nothing else.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "extract/escapes.hpp"
#include "lint/usage.hpp"

namespace urlward::extraction {

struct file_kind;

/// A file's text, or text that was decoded from another passage, with a map back to that.
class passage {
 public:
  explicit passage(std::string_view file) : text_(file) {}
  /// Starts an empty passage. The two functions below fill it, from pieces of the source in order.
  explicit passage(std::shared_ptr<const passage> source) : source_(std::move(source)) {}
  passage(const passage&) = delete;
  passage& operator=(const passage&) = delete;
  ~passage() = default;

  void put(std::string_view meant, std::size_t start, std::size_t end);
  /// Appends a piece of the source with these escapes undone.
  void copy(std::size_t start, std::size_t end, const escapes& known = {});

  [[nodiscard]] std::string_view text() const { return text_; }

  /// Turns an offset into one in the passage `outer`, or by default in the file. An offset that
  /// `is_end` goes with the character before it.
  [[nodiscard]] std::size_t locate(std::size_t offset, bool is_end,
                                   const passage* outer = nullptr) const;

 private:
  /// The text from `at` up to the next piece stands for this range of the source.
  struct piece {
    std::size_t at;
    std::size_t start;
    std::size_t end;
  };

  std::shared_ptr<const passage> source_;
  std::string decoded_;
  std::string_view text_;
  std::vector<piece> pieces_;
};

enum class region_kind : std::uint8_t {
  prose,
  /// This is a program, its settings, or data for it.
  code,
  comment,
  /// Nothing says whether it is prose or data.
  unknown,
  /// It names a namespace or a document type.
  identifier,
  /// A limit was reached, so the reader may have missed a link from here on.
  unread,
  // The kinds from here on are the target of something.
  /// A person opens it.
  link,
  image,
  /// A program loads it, as it does a script, a frame or a style sheet.
  resource,
};

/// How much of a URL may change.
enum class fix_scope : std::uint8_t { none, scheme, all };

/// Which names are hosts though they have no scheme.
enum class bare_names : std::uint8_t { none, with_www, like_sites, all };

struct region {
  std::shared_ptr<const passage> from;
  std::size_t start = 0;
  std::size_t end = 0;
  const file_kind* format = nullptr;
  region_kind kind = region_kind::prose;
  fix_scope fixes = fix_scope::none;
  /// In prose, these names become links. At the start of a target, they were meant as its host.
  bare_names names = bare_names::none;
  /// These are still in the text. In a program, only a URL's surroundings tell which apply.
  escapes known{};
  /// This ends a URL that is not in quotes, as a table's delimiter does.
  char separator = '\0';
  /// It is one value of a data file, and so a URL at its start is in no sentence.
  bool is_value = false;
  /// It is a target, and the markup says where that ends.
  bool is_exact = false;
  /// It is the value of an `href`.
  bool is_href = false;
  /// A document shows it as it is written.
  bool is_sample = false;
  /// It is the source of a page's script.
  bool is_script = false;
  lint::markup_slip slip = lint::markup_slip::none;
  /// It is shown for a link that has a URL of its own.
  bool is_link_text = false;
  bool is_in_mail = false;
  /// The search wants every host without a scheme, so that any word with a dot may be one.
  bool is_report = false;
  /// This is what a reader sees in the place of the target, for each link to it.
  std::vector<std::string> link_texts{};

  [[nodiscard]] bool is_target() const { return kind >= region_kind::link; }
  [[nodiscard]] std::string_view text() const { return from->text().substr(start, end - start); }
  /// Returns the passage up to the region's end, in which the region's offsets hold.
  [[nodiscard]] std::string_view text_to_end() const { return from->text().substr(0, end); }

  /// Each returns a region like this one: in another range, of another kind, or in a new passage.
  [[nodiscard]] region part(std::size_t first, std::size_t last) const;
  [[nodiscard]] region part(std::size_t first, std::size_t last, region_kind other,
                            fix_scope scope = fix_scope::none) const;
  [[nodiscard]] region over(std::shared_ptr<const passage> other) const;

  /// Returns the region with these escapes undone. It has no others left.
  [[nodiscard]] region decoded(const escapes& with) const;
};

using region_sink = std::function<void(const region&)>;

/// Hands on the regions of a text in order. They do not overlap.
using reader = void (*)(const region& whole, const region_sink& take);

/// Hands on the regions that a reader marks, and all that lies between them, so that no byte of a
/// file goes unsearched.
class region_writer {
 public:
  /// `read_rest` gets what lies between, as parts of `rest`.
  region_writer(region rest, const region_sink& take, reader read_rest = nullptr)
      : rest_(std::move(rest)), take_(take), read_rest_(read_rest), done_(rest_.start) {}

  /// The region comes from the passage of `rest`, or from one that was decoded from that. If it has
  /// a reader of its own, that makes its regions.
  void add(const region& marked, reader read = nullptr);
  void finish() { write_rest(rest_.end); }

  /// Returns the end of the last region.
  [[nodiscard]] std::size_t done() const { return done_; }

 private:
  void write_rest(std::size_t end);

  region rest_;
  const region_sink& take_;
  reader read_rest_;
  std::size_t done_;
};

/// Returns the text with these escapes undone.
std::string decode(std::string_view text, const escapes& known);

/// This quick test is false for most short texts, which then hold no URL and no host.
bool may_hold_url(std::string_view text);

}  // namespace urlward::extraction
