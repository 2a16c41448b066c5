// What a reader sees of a link.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace urlward::extraction {

/// Returns the text between the brackets, of which the closing one is at `close`. An image has
/// none.
std::optional<std::string> markdown_link_text(std::string_view text, std::size_t close);

/// The text of the <a> element in whose start tag `at` lies, or nothing for another element.
std::optional<std::string> html_link_text(std::string_view text, std::size_t at);

/// Normalises a Markdown label for comparison.
std::string as_label(std::string_view text);

/// For each label, the texts of the links "[text][label]" that refer to it.
std::map<std::string, std::vector<std::string>> markdown_references(std::string_view text);

}  // namespace urlward::extraction
