// One character of a file, read through the file's own escapes.
#pragma once

#include <string_view>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urlward::extraction {

using namespace text;

struct escapes {
  /// "&amp;" and "&#46;".
  bool entities = false;
  /// Outside attributes, HTML takes some of those without a semicolon, even before a letter.
  bool legacy_entities = false;
  /// "\u002e", "\x2e", "\n" and "\\".
  bool strings = false;
  /// "\/" and "\.".
  bool punctuation = false;
  bool any_punctuation = false;
  /// These are the further escapes of JSON, YAML and TOML, and the few of a calendar.
  bool data = false;
  bool calendar = false;
  /// "\:", "\%" and "\&", which stand for nothing in a manual page.
  bool hints = false;
  /// "\456 " is a code point, and a backslash before anything else stands for nothing.
  bool css = false;
  /// Each backslash is doubled, as in JSON inside JSON.
  bool nested = false;
  /// A backslash before a line end, and a shell's quotes, stand for nothing inside a host.
  bool continuations = false;
  bool quotes = false;
  /// The end of a string and the start of the next one stand for nothing.
  bool joins = false;
  /// Two of this quote stand for one, as in a table.
  char doubled_quote = '\0';
  /// The text is a decoded string, in which only an escape can have written a control or a quote.
  bool were_undone = false;

  bool operator==(const escapes&) const = default;
};

struct unit {
  /// This is NUL at the end of the text, and U+FFFD for bytes in an unknown encoding.
  char32_t value = 0;
  std::size_t size = 0;
  bool escaped = false;
  /// It does not decode, or joins two pieces of the file.
  bool uncertain = false;
  /// A few of HTML's references stand for two characters.
  char32_t second = 0;
};

unit read_unit(std::string_view rest, const escapes& known);

/// If `rest` starts with a closing quote after which the string goes on, on the next line or past a
/// "+", this returns the size up to the next part's content. Otherwise it returns 0.
std::size_t string_join_size(std::string_view rest);

/// Whether the URL at the start of `rest` has its host cut in two by such a join.
bool has_joined_host(std::string_view rest);

}  // namespace urlward::extraction
