// Each file in this folder is one syntax. Its cases are in tests/cli/syntaxes/, under the same
// name.
#pragma once

#include <array>

#include "extract/search.hpp"

namespace urlward::extraction::syntaxes {

extern const syntax asciidoc, batch, code, css, gettext, html, json, latex, manual, markdown, plain,
    restructured_text, shell, table, text_file;

/// The first that knows a file's name, or else its first line, is taken. The default is `plain`.
inline constexpr std::array all{
    &shell,    &code,  &json,      &css,   &html,   &markdown, &restructured_text,
    &asciidoc, &latex, &text_file, &table, &manual, &batch,    &gettext};

// These kinds of link are sought in files of every syntax, since programs, logs and documents all
// quote them.
void read_html_attribute(search& in, std::size_t equals);
void read_markdown_link(search& in, std::size_t close);
inline constexpr std::array<link_reader, 2> common_links{
    {{'=', read_html_attribute}, {']', read_markdown_link}}};

void refine_slack_link(const search& in, std::size_t start, surroundings& around);
void refine_restructured_text_link(const search& in, std::size_t start, surroundings& around);
void refine_outlook_link(const search& in, std::size_t start, surroundings& around);
/// These are tried until one finds a link's text.
inline constexpr std::array<url_refiner, 3> common_refiners{
    refine_slack_link, refine_restructured_text_link, refine_outlook_link};

/// Reads "url(...)", which pages have too.
void read_css_url(search& in, std::size_t open);

/// Whether the file is a message or a mailbox. The command decodes those, and searches each part.
bool is_mail(std::string_view path, std::string_view start);

}  // namespace urlward::extraction::syntaxes
