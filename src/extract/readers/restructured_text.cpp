// reStructuredText, by its specification. Plain text borrows most of its conventions.
#include <map>

#include "extract/readers/readers.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"

namespace urlward::extraction {
namespace {

std::string as_reference_name(std::string_view text) {
  std::string name;
  append_shown(name, trim(text, c0_controls_and_space.with("`")));
  std::string plain;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_escaped = name[at] == '\\';
    if (is_escaped) ++at;
    // An escaped space stands for nothing.
    if (!is_escaped || (at < name.size() && name[at] != ' ')) plain += name[at];
  }
  return plain;
}

class rst_reader {
 public:
  explicit rst_reader(const region& whole)
      : whole_(whole), text_(whole.text_to_end()), line_end_(line_end_of(whole.text())) {}

  void run(const region_sink& take) {
    constexpr static byte_set indentation{" \t"};
    std::size_t prose = whole_.start;
    for (std::size_t at = prose, end = 0; at < text_.size(); at = end + 1) {
      const std::size_t first = indentation.skip(text_, at);
      end = end_of_line(first);
      const std::string_view line = trim(text_.substr(first, end - first), c0_controls_and_space);
      const bool is_explicit = line.starts_with(".. ") || line.starts_with("__ ");
      if (!is_explicit && !line.ends_with("::") && !line.starts_with("```") &&
          !line.starts_with(">>> "))
        continue;
      read_inline(prose, is_explicit ? first : end);
      prose = read_block(line, first - at);
      end = std::max(end, end_of_line(prose - 1));
    }
    read_inline(prose, text_.size());
    write(take);
  }

 private:
  struct marked_region {
    region marked;
    /// A target has this name, or is anonymous.
    std::optional<std::string> name{};
  };

  [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
    return std::min(text_.find(line_end_, at), text_.size());
  }

  /// Returns the end of the lines after `end` that are indented further than `indent`.
  [[nodiscard]] std::size_t end_of_block(std::size_t end, std::size_t indent,
                                         bool passes_blanks) const {
    for (std::size_t next = 0; (next = c0_controls_and_space.skip(text_, end)) < text_.size();
         end = end_of_line(next)) {
      const std::size_t line = text_.rfind(line_end_, next) + 1;
      if (next - line < indent || (!passes_blanks && line != end + 1)) break;
    }
    return end;
  }

  /// Returns where the prose goes on.
  std::size_t read_block(std::string_view line, std::size_t indent) {
    const std::size_t start = span_of(line, text_).start;
    const std::size_t line_end = end_of_line(start);
    if (line.starts_with(".. _") || line.starts_with("__ "))
      return read_target(start, end_of_block(line_end, indent + 1, false));
    const bool is_directive = line.starts_with(".. ") && line.find("::") != npos;
    if (const std::size_t bar = line.find("| replace:: ");
        line.starts_with(".. |") && bar != npos && bar > 3)
      aliases_[lowered(as_reference_name(line.substr(4, bar - 4)))].push_back(
          as_reference_name(line.substr(bar + 12)));
    if (line.starts_with(".. [") || (is_directive && !is_listed(line.substr(3, line.find("::") - 3),
                                                                " code code-block sourcecode ")))
      return start + 1;
    const bool is_comment = line.starts_with(".. ") && !is_directive;
    std::size_t end = end_of_block(line_end, line.starts_with(">>> ") ? 0 : indent + 1,
                                   !line.starts_with(">>> "));
    if (line.starts_with("```"))
      end = end_of_line(std::min(text_.find("```", line_end), text_.size()));
    // Without indentation, the next paragraph is literal if it starts with punctuation.
    const std::size_t next = c0_controls_and_space.skip(text_, end);
    if (end == line_end && line.ends_with("::") && is_one_of(byte_at(text_, next), ">$#|%"))
      end = end_of_block(end_of_line(next), 0, false);
    region block =
        whole_.part(line.starts_with(">>> ") || is_comment ? std::max(start, done()) : line_end,
                    end, is_comment ? region_kind::comment : region_kind::code);
    block.format = &format_named("");
    if (may_hold_url(block.text())) regions_.push_back({block});
    return end;
  }

  [[nodiscard]] std::size_t done() const {
    if (regions_.empty()) return 0;
    const region& last = regions_.back().marked;
    return last.from->locate(last.end, true, whole_.from.get());
  }

  /// Reads ".. _name: target", ".. __: target" and "__ target".
  std::size_t read_target(std::size_t start, std::size_t end) {
    const std::string_view all = text_.substr(start, end - start);
    std::size_t colon =
        all.starts_with("__") ? 1 : all.find('`', byte_at(all, 4) == '`' ? 5 : npos) + 1;
    while (all[0] == '.' && (colon = all.find(':', colon + (colon == 0 ? 1 : 0))) != npos &&
           (all[colon - 1] == '\\' || (colon + 1 < all.size() && !is_space(all[colon + 1]))))
      ++colon;
    if (colon == npos) return start + 1;
    const std::string name = colon < 5 ? "_" : as_reference_name(all.substr(4, colon - 4));
    add_target(all.substr(colon + 1), name, name == "_" ? "" : name, fix_scope::scheme);
    // A name without a target goes with the target that follows it at once.
    if (start == chain_end_) aliases_[lowered(name)].push_back(chained_name_);
    chained_name_ = name;
    chain_end_ = c0_controls_and_space.covers(all.substr(colon + 1))
                     ? c0_controls_and_space.skip(text_, end)
                     : npos;
    return end;
  }

  /// A target that ends in "_" names another target. In any other, spaces and line breaks are
  /// dropped.
  void add_target(std::string_view target, const std::string& name, const std::string& shown,
                  fix_scope scope) {
    target = trim(target, c0_controls_and_space);
    if (target.ends_with('_') && !target.ends_with("\\_") && target.find(":/") == npos) {
      aliases_[lowered(as_reference_name(target.substr(0, target.size() - 1)))].push_back(
          name.empty() ? shown : name);
      if (name == "_") regions_.push_back({whole_.part(done(), done()), name});
      return;
    }
    const auto joined = std::make_shared<passage>(whole_.from);
    const auto [first, last] = span_of(target, text_);
    const std::string_view written = text_.substr(0, last);
    for (std::size_t at = first, end = 0; at < last;
         at = c0_controls_and_space.skip(written, end)) {
      end = c0_controls_and_space.find(written, at);
      joined->copy(at, end, {.any_punctuation = true});
    }
    region link = link_to(whole_.part(first, last, region_kind::link, scope).over(joined), shown);
    link.names = bare_names::like_sites;
    if (c0_controls_and_space.any_in(target)) link.fixes = fix_scope::none;
    regions_.push_back({std::move(link), name});
  }

  /// Reads "`text <target>`_" and "`text`__". Doubled backquotes hold code.
  void read_inline(std::size_t at, std::size_t end) {
    const std::string_view prose = text_.substr(0, end);
    for (std::size_t open = npos; (at = prose.find('`', at)) != npos; ++at) {
      if (byte_at(prose, at + 1) == '`') {
        const std::size_t close = prose.substr(0, at + longest_link_text).find("``", at + 2);
        at = close == npos ? at + 1 : close + 1;
        open = npos;
      } else if (byte_at(prose, at + 1) != '_' || open == npos) {
        open = at;
      } else {
        const bool is_anonymous = byte_at(prose, at + 2) == '_';
        const std::string_view inside = prose.substr(open + 1, at - open - 1);
        const std::size_t angle = inside.ends_with('>') ? inside.rfind('<') : npos;
        const std::string shown = as_reference_name(inside.substr(0, angle));
        if (angle != npos) {
          add_target(inside.substr(angle + 1, inside.size() - angle - 2), is_anonymous ? "" : shown,
                     shown, fix_scope::all);
        } else if (is_anonymous) {
          anonymous_texts_.push_back(shown);
        }
        open = npos;
      }
    }
  }

  void write(const region_sink& take) {
    region_writer writer{whole_, take, read_quoted_links};
    std::size_t anonymous = 0;
    for (auto& [marked, name] : regions_) {
      std::vector<std::string>& texts = marked.link_texts;
      if (name == "_" && anonymous < anonymous_texts_.size())
        texts.push_back(anonymous_texts_[anonymous++]);
      // An alias may have aliases too. Each is taken once, so that the time stays linear.
      for (std::size_t i = 0; name && i < texts.size(); ++i) {
        auto others = aliases_.extract(lowered(texts[i]));
        if (others) std::ranges::move(others.mapped(), std::back_inserter(texts));
      }
      if (marked.start == marked.end) continue;
      const reader read_inside = marked.kind == region_kind::code ? read_sample : read_quoted_links;
      writer.add(marked, name ? nullptr : read_inside);
    }
    writer.finish();
  }

  const region& whole_;
  std::string_view text_;
  char line_end_;
  std::vector<marked_region> regions_;
  /// For each name, these are the texts and the other names that lead to its target.
  std::map<std::string, std::vector<std::string>> aliases_;
  std::vector<std::string> anonymous_texts_;
  std::string chained_name_;
  std::size_t chain_end_ = npos;
};

}  // namespace

void read_restructured_text(const region& whole, const region_sink& take) {
  rst_reader{whole}.run(take);
}

}  // namespace urlward::extraction
