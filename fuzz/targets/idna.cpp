// The IDNA profiles, and public suffixes. One field: a name.
#include "idna/stable.hpp"
#include "idna/uts46.hpp"
#include "support.hpp"

namespace urlward::fuzz {

void check(fields& input) {
  const std::string_view name = input.rest();
  for (const idna_profile profile : {idna_profile::uts46, idna_profile::uts46_strict,
                                     idna_profile::idna2008, idna_profile::idna2003}) {
    const result<std::string> ascii = domain_to_ascii(name, profile);
    const result<std::string> unicode = domain_to_unicode(name, profile);
    if (unicode) {
      URLWARD_REQUIRE(is_utf8(*unicode));
    } else {
      require_sound(unicode.error(), name);
    }
    if (!ascii) {
      require_sound(ascii.error(), name);
      continue;
    }
    URLWARD_REQUIRE(is_safe_to_show(*ascii) &&
                    ascii->find_first_of("/\\?#@:% ") == std::string::npos);
    // Whatever a profile gives, a browser looks up just that.
    const result<std::string> again = domain_to_ascii(*ascii);
    URLWARD_REQUIRE(again && *again == *ascii);
  }
  if (std::string quick; idna::append_if_stable(quick, name))
    URLWARD_REQUIRE(quick == idna::to_ascii(name));
  const result<mapped_host> host = parse_host(name);
  if (!host) return;
  URLWARD_REQUIRE(parse_host(host->ascii())->ascii() == host->ascii());
  URLWARD_REQUIRE(host->ascii().ends_with(host->registrable().value_or("")));
  URLWARD_REQUIRE(!host->registrable() ||
                  host->registrable().value_or("").ends_with(host->suffix().value_or("?")));
}

}  // namespace urlward::fuzz
