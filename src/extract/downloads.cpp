// Whether what a URL leads to is code. Each test here looks for evidence that it is.
#include "extract/paths.hpp"
#include "extract/url_use.hpp"
#include "text/regex.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

/// An archive may hold data, but one with a version in its name is a release.
bool names_code(const url_match& url) {
  static const regex release{R"(\d\.\d[^/]*\.(tar\.\w+|tgz|tbz2?|txz|zip)$)"};
  const std::string_view tail = std::string_view{url.text}.substr(url.authority_end);
  const std::string_view path = tail.substr(0, tail.find_first_of("?#"));
  const std::string_view extension = extension_of(path);
  if (extension.size() == file_name_of(path).size()) return false;
  return is_listed(extension,
                   " sh bash ps1 exe msi dll deb rpm pkg dmg apk appimage run jar war whl egg gem "
                   "phar nupkg ") ||
         (is_listed(extension, " gz bz2 xz zst tgz tbz tbz2 txz zip ") && release.find(path));
}

bool is_run(std::string_view before, std::string_view after) {
  // An interpreter that is given a program takes what is piped to it as data.
  static const regex into_interpreter{
      R"(^([^|;&\r\n]|\\[\r\n]+){0,80}\s*\|\s*(sudo( -\w+)* )?(\w+=\S* )*(\S*/)?)"
      R"(((ba|z|da|k)?sh\b( +($|[^-]|-([^c]|$))|[^ ]|$)|(?i:iex)\b|apt-key|(python[\d.]*|perl|ruby|php|node)( +--?(\s|$)| *($|[\r\n"'`;&)]))))"};
  static const regex substituted{
      R"((sh|ruby|python[\d.]*|eval|source|(?i:iex))( -\w+)* +["']?[$<]?\(+ *(curl|wget|(?i:iwr|irm|new-object)))"};
  return into_interpreter.find(after) || substituted.find(before);
}

bool is_installed(std::string_view before) {
  static const regex command{
      R"(\b(git( -\S+)* (clone|submodule add)|hg clone|svn (co|checkout)|(pip3?|npm|gem) install|helm repo add|kubectl (apply|create))\b)"};
  return command.find(before).has_value();
}

/// apt and yum check signatures, so their repositories count only if that is turned off.
bool is_package_source(std::string_view before, std::string_view near, std::string_view path) {
  static const regex setting{
      R"((?i)(index[-_]url|find[-_]links|\bregistry|distributionurl|goproxy|\bgit|git_repository|^\s*-[if])["']?\s*[ =:]\s*["']?$)"};
  if (setting.find(before) && !contains_any(before, {"scm:"})) return true;
  const std::string_view name = file_name_of(path);
  if (is_listed(name, " gemfile podfile ")) return contains_any(before, {"source", "git"});
  if (name == ".gitmodules" || contains_any(before, {"trusted=yes", "git::"})) return true;
  if (is_listed(name, " pipfile pyproject.toml "))
    return contains_any(near, {"source]]", "index]]"}) && before.starts_with("url");
  if (is_listed(extension_of(name), " gradle kts "))
    return contains_any(near, {"maven {", "maven{", "maven(\"", "maven(url", "apply from"}) &&
           !contains_any(near, {"pom {"});
  const std::size_t opened = near.rfind("epository>");
  return name == "pom.xml" && before.ends_with("<url>") && opened != npos &&
         is_listed(near.substr(0, opened).substr(near.rfind('<', opened) + 1), " r pluginr ");
}

bool has_checksum(std::string_view near) {
  return contains_any(lowered(near),
                      {"sha256", "sha512", "sha1", "checksum", "integrity", "hash", "md5", "gpg "});
}

}  // namespace

bool loads_code_in_clear(const url_match& url, const file_facts& file) {
  const region& place = *url.place;
  const std::string_view scheme = url.scheme().substr(url.scheme().find('+') + 1);
  if (!url.implies_http &&
      (url.is_bare || scheme == "https" || !is_listed(scheme, " http ftp git ")))
    return false;
  if (url.is_target && !place.is_script) return false;
  constexpr std::size_t reach = 256;
  const byte_span span = url.span();
  const std::string_view after = file.text.substr(span.end, reach);
  const std::string_view near =
      file.text.substr(0, span.start).substr(span.start - std::min<std::size_t>(span.start, reach));
  if (place.is_script) return after.substr(0, after.find('>')).find("integrity") == npos;
  const bool is_argument = is_argument_of_command(url, file);
  if (!is_argument && place.kind != region_kind::code && place.kind != region_kind::unknown &&
      file_name_of(file.path) != "pom.xml")
    return false;
  if (place.kind == region_kind::comment && !is_argument) return false;
  const std::string_view before = line_up_to(file.text, span.start);
  // pip, npm and Cargo write a dependency or an index in this way.
  const bool is_dependency =
      url.scheme().starts_with("sparse+") ||
      (url.scheme().starts_with("git+") && contains_any(url.text, {"#", ".git@"}));
  if (is_dependency || is_run(before, after) || is_package_source(before, near, file.path) ||
      (is_argument && is_installed(before)))
    return true;
  const std::string_view lead = trim(before, c0_controls_and_space);
  const bool is_value = place.is_value || lead.empty() || is_one_of(lead.back(), "=:\"'(-") ||
                        is_listed(lead, " add url ");
  const bool has_digest = url.text.find('#') != npos && url.text.size() - url.text.find('#') > 32;
  return (is_argument || is_value) && !has_digest && names_code(url) && is_fetched(url, file) &&
         !has_checksum(near) && !has_checksum(after);
}

}  // namespace urlward::extraction
