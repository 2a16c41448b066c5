// Text files, and files of no known syntax.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// A Gemfile or a Jenkinsfile is a program, where README and NEWS are text.
dialect dialect_of_unknown(std::string_view name, std::string_view /*head*/) {
  const std::string_view extension = extension_of(name);
  const bool is_text = (extension == name && (name == "file" || !name.ends_with("file"))) ||
                       is_listed(extension, " list lst urls ");
  return is_text ? dialect::text : dialect::none;
}

dialect dialect_of_text(std::string_view name, std::string_view /*head*/) {
  return name == "cmakelists.txt" ? dialect::none : dialect::text;
}

}  // namespace

constinit const syntax plain{.dialect_of = dialect_of_unknown};
constinit const syntax text_file{.extensions = " txt text ", .dialect_of = dialect_of_text};

}  // namespace urlward::extraction::syntaxes
