#include "extract/file_kind.hpp"

#include <unordered_map>

#include "extract/paths.hpp"
#include "extract/readers/mail/mail_text.hpp"
#include "extract/readers/readers.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

constexpr escapes in_strings{.strings = true, .punctuation = true};
constexpr escapes backslashes{.punctuation = true};
constexpr escapes html_references{.entities = true};

constexpr file_kind program(std::string_view names, comment_marks comments,
                            escapes known = in_strings) {
  return {names, read_code, region_kind::code, known, comments};
}

constexpr file_kind script(std::string_view names, comment_marks comments, bool is_shell = false) {
  return {names,
          read_code,
          region_kind::code,
          {.punctuation = is_shell},
          comments,
          fix_scope::none,
          true,
          is_shell,
          false,
          package_hosts::after_keyword};
}

constexpr file_kind with_packages(file_kind format,
                                  package_hosts where = package_hosts::after_keyword) {
  format.packages = where;
  return format;
}

constexpr file_kind document_in(std::string_view names, reader read, escapes known = {},
                                bool needs_whole = false) {
  return {names, read, region_kind::prose, known, {}, fix_scope::scheme, false, false, needs_whole};
}

// A Markdown block or a notebook names its language, so those names are here too. The last row is
// for all other files.
constexpr auto kinds = std::to_array<file_kind>({
    program(" c h cc cpp cxx hh hpp hxx ipp tcc m mm cs java kt scala groovy gradle swift zig dart "
            "rs rust proto ",
            {"//", "/* */", "\""}),
    program(" js mjs cjs jsx ts mts cts tsx go javascript typescript ", {"//", "/* */", "\"'`"}),
    program(" py pyi pyx bzl python ", {"#", R"(""" """ ''' ''')"}),
    program(" rb pl pm r jl ex exs ruby perl gemspec gemfile rakefile ",
            {"#", "=begin =end =head =cut =pod =cut"}),
    program(" php nix ", {"# //", "/* */"}),
    with_packages(program(" tf hcl ", {"# //", "/* */"})),
    with_packages(program(" go.mod go.work ", {"//"}), package_hosts::anywhere),
    program(" lua hs ", {"--", "--[[ ]] {- -}"}),
    program(" properties ", {"# !", "", ""}),
    program(" sql ", {"--", "/* */"}, {}),
    program(" ini cfg conf config env service desktop gitmodules el lisp clj asm ", {"# ;"}, {}),
    program(" cmake cmakelists.txt requirements.txt constraints.txt awk sed ", {"#"}, {}),
    program(" vim vimrc ", {"\"", "", "'"}, {}),
    program(" m4 ac am ", {"# dnl", "", ""}, {}),
    program(" erl ml ", {"%", "(* *)", "\""}, {}),
    program(" tpl tmpl j2 jinja twig hbs ", {"#", "{# #} {{/* */}} <!-- -->", ""}, {}),
    script(" sh bash zsh ksh fish mk makefile dockerfile shell ", {"#"}, true),
    script(" ps1 psm1 powershell ", {"#", "<# #>"}),
    script(" bat cmd ", {"rem @rem ::", "", "\""}),
    script(" vbs ", {"' rem", "", "\""}),
    {" css scss sass less ", read_css, region_kind::code, {.css = true}, {"//", "/* */"}},
    {" json jsonl ndjson har map sarif ", read_json, region_kind::code},
    {" jsonc json5 ", read_data_strings, region_kind::code, {}, {"//", "/* */"}},
    {" toml ", read_data_strings, region_kind::code, {}, {"#"}},
    with_packages({" yaml yml ", read_yaml, region_kind::code}),
    {.names = " ipynb ", .read = read_notebook, .content = region_kind::prose, .needs_whole = true},
    document_in(" md markdown mdown mdx mkd rmd ", read_markdown,
                {.entities = true, .punctuation = true}, true),
    document_in(" html htm xhtml shtml vue svelte jsp erb cshtml ", read_html, html_references,
                true),
    {" xml svg xsl xslt xsd rss atom plist ",
     read_xml,
     region_kind::code,
     html_references,
     {},
     fix_scope::scheme},
    {" pom.xml xlf xliff resx ", read_xml, region_kind::prose, html_references},
    document_in(" rst ", read_restructured_text, {}, true),
    document_in(" readme changelog news ", read_restructured_text),
    document_in(" adoc asciidoc ", read_asciidoc),
    document_in(" csv tsv ", read_table),
    {" tex latex ltx sty bib rd ", read_latex, region_kind::prose, backslashes},
    {" man ", read_quoted_links, region_kind::prose, {.punctuation = true, .hints = true}},
    {" po pot ", read_gettext, region_kind::prose, in_strings},
    {" ics vcf ", read_calendar, region_kind::prose},
    {.names = " rtf ", .read = read_rtf, .content = region_kind::prose, .needs_whole = true},
    {" log patch diff asc org pod rdoc textile texi texinfo wiki mediawiki qmd sgml strings "
     "license ",
     read_quoted_links, region_kind::prose},
    {" txt text list lst urls ",
     read_restructured_text,
     region_kind::unknown,
     {},
     {},
     fix_scope::scheme},
    program("", {"# //"}, {}),
});

/// These tell the format of a file whose name says nothing.
constexpr auto first_lines = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"#compdef", "sh"},
    {"#autoload", "sh"},
    {"#!", "py"},
    {"<!doc", "html"},
    {"<html", "html"},
    {"<?xml", "xml"},
    {".th", "man"},
    {".\\\"", "man"},
    {"'\\\"", "man"},
    {"{\\rtf", "rtf"},
    {"begin:vca", "ics"},
});

const file_kind* find_kind(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const file_kind*> all;
    for (const file_kind& each : kinds) {
      for (const std::string_view known : split{each.names, ' '}) all[known] = &each;
    }
    return all;
  }();
  const auto found = by_name.find(lowered(name));
  return found == by_name.end() || name.empty() ? nullptr : found->second;
}

const file_kind* declared_kind(std::string_view path, std::string_view start) {
  const std::string_view name = file_name_of(path);
  const std::string_view extension = extension_of(name);
  if (extension == "txt" && contains_any(name, {"requirements", "constraints"}))
    return find_kind("requirements.txt");
  if (is_listed(name.substr(0, name.find('.')), " dockerfile containerfile ") &&
      find_kind(extension) == nullptr)
    return find_kind("dockerfile");
  // A program that is called "go" or "java" is no source file.
  const bool has_own_row =
      is_listed(name,
                " pom.xml cmakelists.txt makefile dockerfile gemfile rakefile go.mod go.work "
                "config readme changelog news license ");
  const file_kind* named = has_own_row ? find_kind(name) : nullptr;
  if (!has_own_row && extension != name) named = find_kind(extension);
  if (named != nullptr) return named;
  start = without_byte_order_mark(start).substr(0, 100);
  const std::string line = lowered(start.substr(0, start.find_first_of("\r\n")));
  if (line.starts_with("#!") && line.find("sh") != npos) return find_kind("sh");
  for (const auto& [opening, format] : first_lines) {
    if (line.starts_with(opening)) return find_kind(format);
  }
  return nullptr;
}

}  // namespace

const file_kind& format_named(std::string_view name) {
  const file_kind* const found = find_kind(name);
  return found == nullptr ? kinds.back() : *found;
}

const file_kind& kind_of(std::string_view path, std::string_view start) {
  if (const file_kind* const declared = declared_kind(path, start)) return *declared;
  const std::string name = lowered(file_name_of(path));
  const std::string_view extension = extension_of(name);
  // A Jenkinsfile is a program, where AUTHORS is text.
  if (extension == name && (name == "file" || !name.ends_with("file"))) return format_named("txt");
  const bool is_prose = digits.covers(extension) || is_named_like_licence(name) ||
                        is_listed(name.substr(0, name.find('.')), " readme changelog news ");
  return is_prose ? format_named("log") : kinds.back();
}

bool is_declared_text(std::string_view path, std::string_view start) {
  // Rotated logs and templates have their kind before the last dot, as in "app.log.1".
  const std::string_view last = extension_of(path);
  if (digits.covers(last) || is_listed(last, " in template example sample dist bak old orig "))
    path.remove_suffix(std::min(last.size() + 1, file_name_of(path).size()));
  return declared_kind(path, start) != nullptr ||
         is_listed(extension_of(path), " eml command bashrc zshrc profile bash_profile install ");
}

bool is_mail(std::string_view path, std::string_view start) {
  if (is_listed(extension_of(path), " eml emlx mbox mbx ")) return true;
  // Git writes patches as mail, but they are a project's own text, with its suppressions. A name in
  // a Maildir starts with a time and ends with a host, such as "mx.example.pl".
  const file_kind* const declared = declared_kind(path, "");
  const bool may_be_mail = declared == nullptr || declared->content == region_kind::unknown ||
                           is_listed(extension_of(path), " log ") ||
                           digits.skip(file_name_of(path)) >= 9;
  return may_be_mail && detail::starts_like_mail(start);
}

region as_format(region text, const file_kind& format) {
  text.format = &format;
  text.kind = format.content;
  text.known = format.known;
  return text;
}

}  // namespace urlward::extraction
