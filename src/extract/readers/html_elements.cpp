#include "extract/readers/html_elements.hpp"

#include <utility>

#include "text/split.hpp"

namespace urlward::extraction {
namespace {

/// A page has many tags, so they are looked up in a hash table that is made at compile time.
class element_table {
 public:
  constexpr element_table() {
    set(&element_facts::is_block,
        "address article aside blockquote br button caption center dd details dir div dl dt "
        "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr li listing main "
        "menu nav ol option p pre section summary table tbody td tfoot th thead tr ul xmp");
    set(&element_facts::is_void,
        "area base basefont bgsound body br col embed frame head hr html image img input keygen "
        "link meta param source track wbr");
    set(&element_facts::has_raw_text,
        "iframe noembed noframes plaintext script style textarea title xmp");
    set(&element_facts::is_never_shown,
        "audio canvas datalist desc dialog iframe noembed noframes noscript rp script style "
        "template title video");
    set(&element_facts::is_in_table, "caption colgroup tbody td tfoot th thead tr");
    set(&element_facts::is_formatting, "b big code em font i nobr s small strike strong tt u");
    set(&element_facts::is_style,
        "b big code em font i mark nobr s small span strike strong tt u wbr");
    set(&element_facts::is_code, "kbd pre samp");
    set(&element_facts::is_sample, "code tt");
    set(&element_facts::is_foreign, "math svg");
  }

  [[nodiscard]] constexpr element_facts find(std::string_view name) const {
    return slots_.at(slot_of(name)).second;
  }

 private:
  [[nodiscard]] constexpr std::size_t slot_of(std::string_view name) const {
    std::size_t slot = 0;
    for (const char c : name) slot = (slot * 31) + static_cast<unsigned char>(c);
    while (!slots_.at(slot %= slots_.size()).first.empty() && slots_.at(slot).first != name) ++slot;
    return slot;
  }

  constexpr void set(bool element_facts::* fact, std::string_view names) {
    for (const std::string_view name : text::split{names, ' '}) {
      auto& [key, facts] = slots_.at(slot_of(name));
      if (std::exchange(key, name).empty()) facts.number = ++count_;
      facts.*fact = true;
    }
  }

  std::array<std::pair<std::string_view, element_facts>, 4 * most_element_kinds> slots_{};
  std::uint8_t count_ = 0;
};

}  // namespace

element_facts facts_of_element(std::string_view name, bool is_xml) {
  constexpr static element_table known;
  if (!is_xml) return known.find(name);
  // Maven fetches from a repository, and only shows the other URLs of a project.
  return {.is_code = name.ends_with("repository") || name == "configuration",
          .is_sample =
              name == "source" || name == "code" || name == "programlisting" || name == "screen"};
}

}  // namespace urlward::extraction
