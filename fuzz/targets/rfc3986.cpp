// RFC 3986's parser, beside uriparser. Fields: a reference, and perhaps a base.
#include <uriparser/Uri.h>

#include "support.hpp"

namespace urlward::fuzz {
namespace {

using part = std::optional<std::string_view>;

part text_of(const UriTextRangeA& range) {
  return range.first == nullptr ? part{} : part{{range.first, range.afterLast}};
}

/// Without a first slash.
std::string path_of(const UriUriA& uri) {
  std::string path;
  for (const UriPathSegmentA* each = uri.pathHead; each != nullptr; each = each->next)
    path.append(text_of(each->text).value_or("")).append(each->next == nullptr ? "" : "/");
  return path;
}

/// It holds views of the text.
struct their_uri : UriUriA {
  explicit their_uri(std::string_view text)
      : UriUriA{},
        valid(uriParseSingleUriExA(this, text.data(), text.data() + text.size(), nullptr) == 0) {}
  their_uri(const their_uri& reference, const their_uri& base)
      : UriUriA{}, valid(uriAddBaseUriA(this, &reference, &base) == 0) {}
  their_uri(const their_uri&) = delete;
  their_uri& operator=(const their_uri&) = delete;
  ~their_uri() { uriFreeUriMembersA(this); }

  bool valid;
};

void require_same_parts(const url& ours, const their_uri& theirs) {
  part host = ours.host();
  if (host && host->starts_with('[')) host = host->substr(1, host->size() - 2);
  std::optional<std::string> user{ours.username()};
  if (const part password = ours.password())
    user = user.value_or("") + ':' + std::string{*password};
  URLWARD_REQUIRE(ours.scheme() == text_of(theirs.scheme));
  URLWARD_REQUIRE(user == text_of(theirs.userInfo));
  URLWARD_REQUIRE(host == text_of(theirs.hostText));
  URLWARD_REQUIRE(ours.port() == text_of(theirs.portText));
  URLWARD_REQUIRE(ours.query() == text_of(theirs.query));
  URLWARD_REQUIRE(ours.fragment() == text_of(theirs.fragment));
  URLWARD_REQUIRE((ours.host_kind() == host_kind::ipv4) == (theirs.hostData.ip4 != nullptr));
}

bool has_same_path(const url& ours, const their_uri& theirs) {
  return ours.path().substr(ours.path().starts_with('/') ? 1 : 0) == path_of(theirs);
}

void require_uriparser_agrees(std::string_view text, const result<url>& ours) {
  const their_uri theirs{text};
  URLWARD_REQUIRE(theirs.valid == static_cast<bool>(ours));
  if (!ours) return;
  URLWARD_REQUIRE(ours->href() == text && has_same_path(*ours, theirs));
  require_same_parts(*ours, theirs);
}

void require_uriparser_resolves(std::string_view text, const url& base, const url& ours) {
  const their_uri their_base{base.href()};
  if (!their_base.valid) return;  // it knows no zone identifiers
  const their_uri reference{text};
  const their_uri theirs{reference, their_base};
  URLWARD_REQUIRE(theirs.valid);
  require_same_parts(ours, theirs);
  // uriparser departs from section 5.2.4 for paths without a root, or with an empty first segment.
  if (ours.host() && !ours.path().starts_with("//")) URLWARD_REQUIRE(has_same_path(ours, theirs));
}

}  // namespace

void check(fields& input) {
  const std::string_view text = input.next();
  const result<url> reference = parse_every_way(text, standard::rfc3986, {.reference = true});
  constexpr std::size_t longest = 1024;  // uriparser recurses once for each byte
  if (text.size() <= longest) require_uriparser_agrees(text, reference);

  const result<url> base = parse_every_way(input.next(), standard::rfc3986, {.zone_id = true});
  if (!base) return;
  const result<url> resolved = parse_every_way(text, standard::rfc3986, {.base = *base});
  URLWARD_REQUIRE(static_cast<bool>(resolved) == static_cast<bool>(reference));
  if (resolved && text.size() <= longest && base->href().size() <= longest)
    require_uriparser_resolves(text, *base, *resolved);
}

}  // namespace urlward::fuzz
