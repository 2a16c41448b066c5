#include "rewrite/reading.hpp"

#include <algorithm>
#include <functional>

#include "text/ascii.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward::detail {

using text::concat;
using text::usage_error;

std::vector<text::option> reading_options::table_for_hosts() {
  return {
      {"--idna", "uts46|uts46-strict|idna2008", "The IDNA profile for international names", &idna},
      {"--icann-only", "", "Do not count private suffixes, such as github.io, as public suffixes",
       &icann_only},
  };
}

std::vector<text::option> reading_options::table() {
  std::vector<text::option> rows{
      {"--standard", "whatwg|rfc3986", "The URL Standard, as in browsers, or strict RFC 3986",
       &standard},
      {"--base", "URL", "Resolve relative references against this URL", &base},
      {"--reference", "", "With rfc3986, accept a relative reference without a base", &reference},
      {"--zone-id", "", "With rfc3986, accept IPv6 zone identifiers (RFC 6874)", &zone_id},
  };
  std::ranges::copy(table_for_hosts(), std::back_inserter(rows));
  return rows;
}

std::string reading_options::spelled(std::string flag) const {
  if (!are_flags) std::ranges::replace(flag, '-', '_');
  return are_flags ? "--" + flag : flag;
}

idna_profile reading_options::profile() const {
  if (idna == "idna2008") return idna_profile::idna2008;
  return idna == "uts46" ? idna_profile::uts46 : idna_profile::uts46_strict;
}

standard standard_named(std::string_view name) {
  if (name == "whatwg") return standard::whatwg;
  if (name == "rfc3986") return standard::rfc3986;
  throw usage_error{"the standard is 'whatwg' or 'rfc3986', not " + text::quote(name)};
}

url_reading::url_reading(const reading_options& given, const limits& bounds)
    : standard(standard_named(given.standard)),
      options{.limits = bounds,
              .idna = given.profile(),
              .reference = given.reference,
              .zone_id = given.zone_id} {
  const auto flag = std::bind_front(&reading_options::spelled, &given);
  if (given.default_scheme && (given.base || given.reference)) {
    throw usage_error{concat(flag("default-scheme"), " does not go with ", flag("base"), " or ",
                             flag("reference"), ": 'a.example/x' could be either")};
  }
  if (standard == standard::whatwg && (given.reference || given.zone_id))
    throw usage_error{concat(flag(given.reference ? "reference" : "zone-id"), " needs ",
                             flag("standard"), " rfc3986")};
  if (standard == standard::rfc3986 && options.idna != idna_profile::uts46)
    throw usage_error{concat(flag("idna"), " needs ", flag("standard"),
                             " whatwg, since RFC 3986 has no international names")};
  if (!given.base) return;
  result<url> parsed = parse(*given.base, standard, options_for_base());
  if (!parsed)
    throw usage_error{concat(flag("base"), " is not a valid URL: ", parsed.error().message),
                      errc::invalid_base};
  base = *std::move(parsed);
}

}  // namespace urlward::detail
