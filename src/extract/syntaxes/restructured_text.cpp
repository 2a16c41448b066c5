// reStructuredText, whose links stand in Python's docstrings too.
#include "extract/link_text.hpp"
#include "extract/syntaxes/syntaxes.hpp"
#include "text/split.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// Reads ".. _text: url", which is the target of "`text`_".
void refine_named_target(const search& in, std::size_t start, surroundings& around) {
  std::string_view line = in.before(start, 256);
  line = trim(line.substr(line.rfind('\n') + 1), c0_controls_and_space);
  if (line.starts_with(".. _") && line.ends_with(':'))
    around.link_text = visible_text(in, line.substr(4, line.size() - 5));
}

}  // namespace

// This is "`text <url>`_".
void refine_restructured_text_link(const search& in, std::size_t start, surroundings& around) {
  if (around.closer != '>') return;
  const std::string_view rest = in.text.substr(start);
  constexpr static byte_set angles{"<>"};
  if (!rest.substr(angles.find(rest)).starts_with(">`_")) return;
  const std::string_view before = in.before(start - 1, longest_link_text);
  if (const std::size_t open = before.rfind('`'); open != npos)
    around.link_text = visible_text(in, before.substr(open + 1));
}

constinit const syntax restructured_text{
    .extensions = " rst ",
    .refine = refine_named_target,
    .dialect_of = [](auto /*name*/, auto /*head*/) { return dialect::text; }};

}  // namespace urlward::extraction::syntaxes
