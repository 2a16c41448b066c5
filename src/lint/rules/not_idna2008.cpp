#include "idna/idna2008.hpp"
#include "lint/rule.hpp"

namespace urlward::lint {
namespace {

void check_not_idna2008(const context& url, reporter& report) {
  if (url.unicode_name() == nullptr) return;
  // A name that is too long is left to another rule, since IDNA would take quadratic time on it.
  const std::string_view name = url.domain_name();
  std::string ascii;
  if (name.size() > url.options().limits.idna_host) return;
  if (const std::optional<idna::fault> found = idna::append_idna2008(ascii, name)) {
    report.add(url.written_piece(found->place), found->message);
  }
}

}  // namespace

constinit const rule not_idna2008{
    {.name = "not-idna2008",
     .severity = severity::note,
     .summary = "IDNA2008 does not admit this international name.",
     .explanation = "Browsers accept emoji and other symbols in a host. Most registries do not, "
                    "and neither do clients that follow IDNA2008, such as curl and urllib3.",
     .bad_example = "https://☕.example/",
     .good_example = "https://café.example/"},
    check_not_idna2008,
    url_class::punycode,
    category::hygiene};

}  // namespace urlward::lint
