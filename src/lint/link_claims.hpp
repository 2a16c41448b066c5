// What the text of a link says of where the link leads.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lint/context.hpp"

namespace urlward::lint {

/// A site that a word of the link's text names.
struct claim {
  std::string site;
  /// The word can only be an address, and not a file's or a product's name.
  bool is_explicit = false;
  /// The whole host, of which `site` is the end.
  std::string host{};
};

/// The text around a name.
enum class wording : std::uint8_t {
  /// The name stands alone, or as the place to sign in.
  address,
  /// It has a few more words, or asks the reader to go there.
  invitation,
  /// It is a sentence or a title that mentions the name.
  mention,
};

/// Returns the text as it looks: in lower case, with plain dots, without invisible characters, and
/// with a space wherever a reader sees an address start or end.
std::string as_words(std::string_view link_text);

/// Returns nothing if a reader would take the word for a file, a package or a brand.
std::optional<claim> read_claim(std::string_view word, const context& url);

/// Whether the link's text names one of the user's own sites, and the link leads to none of them.
bool shows_own_name(const context& url);

/// `words` comes from `as_words`, and `site` from a claim in it.
wording wording_of(std::string_view words, std::string_view site, const context& url);

}  // namespace urlward::lint
