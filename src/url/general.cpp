#include "url/general.hpp"

#include "url/access.hpp"
#include "url/input.hpp"
#include "url/rfc3986/parse.hpp"
#include "url/rfc3986/resolve.hpp"
#include "url/whatwg/parse.hpp"

namespace urlward {

std::optional<error> parse_general(std::string_view text, standard which,
                                   const parse_options& options, std::string& buffer,
                                   std::string_view& href, detail::layout& layout) {
  if (std::optional<error> refusal = check_request(text, which, options)) return refusal;
  if (which == standard::whatwg) {
    std::optional<error> failure = whatwg::parse(text, options, buffer, layout);
    href = buffer;
    return failure;
  }
  result<detail::layout> reference = rfc3986::parse(text, options);
  if (!reference) return std::move(reference).error();
  layout = options.base
               ? rfc3986::resolve(*options.base, detail::access::view(text, *reference), buffer)
               : *reference;
  href = options.base ? std::string_view{buffer} : text;
  return std::nullopt;
}

}  // namespace urlward
