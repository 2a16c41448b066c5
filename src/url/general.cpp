#include "url/general.hpp"

#include "url/access.hpp"
#include "url/rfc3986/parse.hpp"
#include "url/rfc3986/resolve.hpp"

namespace urlward {

std::optional<error> parse_reference(std::string_view text, const parse_options& options,
                                     std::string& buffer, std::string_view& href,
                                     detail::layout& layout) {
  result<detail::layout> reference = rfc3986::parse(text, options);
  if (!reference) return std::move(reference).error();
  layout = options.base
               ? rfc3986::resolve(*options.base, detail::access::view(text, *reference), buffer)
               : *reference;
  href = options.base ? std::string_view{buffer} : text;
  return std::nullopt;
}

}  // namespace urlward
