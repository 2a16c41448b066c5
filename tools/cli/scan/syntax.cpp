#include "scan/syntax.hpp"

#include <array>
#include <utility>

#include "scan/ascii.hpp"

namespace urlward::cli {
namespace {

constexpr auto extensions = std::to_array<std::pair<syntax, std::string_view>>({
    {syntax::markdown, " md markdown mdown mdx mkd rmd "},
    {syntax::html,
     " html htm xhtml xml svg xsl xslt xsd rss atom plist vue svelte jsp erb cshtml "},
    {syntax::shell, " sh bash zsh ksh fish mk makefile dockerfile "},
    {syntax::prose, " txt text rst adoc "},
    {syntax::batch, " ps1 psm1 bat cmd vbs "},
    {syntax::table, " csv tsv "},
    {syntax::json, " json jsonl ndjson jsonc json5 ipynb har map sarif "},
    {syntax::data, " yaml yml toml properties "},
    {syntax::code,
     " c h cc cpp cxx hh hpp hxx ipp tcc m mm cs java kt scala groovy gradle go rs swift zig dart "
     "js mjs cjs jsx ts mts cts tsx css scss py pyi pyx rb pl pm php lua r jl ex exs hs tf "},
});

}  // namespace

syntax syntax_of(std::string_view path, std::string_view start) {
  const std::string key = ' ' + lowered(extension_of(path)) + ' ';
  for (const auto& [kind, names] : extensions) {
    if (names.find(key) != nowhere) return kind;
  }
  if (start.starts_with("\uFEFF")) start.remove_prefix(3);
  const std::string_view line =
      start.substr(0, start.substr(0, 100).find_first_of("\r\n")).substr(0, 100);
  if (line.starts_with("#!")) return line.find("sh") != nowhere ? syntax::shell : syntax::code;
  if (line.starts_with("#compdef") || line.starts_with("#autoload")) return syntax::shell;
  if (line.starts_with(".TH") || line.starts_with(".\\\"") || line.starts_with("'\\\""))
    return syntax::manual;
  const std::string tag = lowered(line.substr(0, 5));
  return tag == "<!doc" || tag == "<html" || tag == "<?xml" ? syntax::html : syntax::plain;
}

bool is_declared_text(std::string_view path, std::string_view start) {
  constexpr std::string_view of_plain_text =
      " log ini cfg conf config env list lst po pot sql tex eml patch diff cmake awk sed service "
      "desktop command bashrc zshrc profile bash_profile readme changelog license install ";
  // Rotated logs and templates have their kind before the last dot, as in "app.log.1".
  const std::string_view last = extension_of(path);
  if (std::ranges::all_of(last, is_digit<char>) ||
      is_listed(last, " in tmpl tpl template j2 example sample dist bak old orig "))
    path.remove_suffix(std::min(last.size() + 1, file_name_of(path).size()));
  return syntax_of(path, start) != syntax::plain || is_listed(extension_of(path), of_plain_text);
}

}  // namespace urlward::cli
