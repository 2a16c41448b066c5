#include "idna/faults.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "idna/stable.hpp"
#include "idna/uts46.hpp"
#include "lint/rule.hpp"

namespace urlward::lint {
namespace {

bool is_valid(const domain::label& label) {
  if (!idna::has_ace_prefix(label.ascii)) return true;
  return (label.international && idna::is_stable_label(label.points)) ||
         idna::to_ascii(label.ascii);
}

void check_labels(std::span<const domain::label> labels, const context& url, reporter& report) {
  for (std::size_t index = 0; index < labels.size() && !report.is_full(); ++index) {
    if (is_valid(labels[index])) continue;
    report.add(url.written_label(index),
               idna::explain_refusal(labels[index].ascii).message + url.destination());
  }
}

void check_invalid_punycode(const context& url, reporter& report) {
  if (url.host()) {
    check_labels(url.international_labels(), url, report);
    return;
  }
  // The parser may have refused the host for this very reason.
  const std::string written = url.decoded_host();
  if (written.size() > url.options().limits.idna_host) return;
  const std::string mapped = idna::map(written);
  check_labels(domain::unicode_name{mapped}.labels(), url, report);
}

}  // namespace

constinit const rule invalid_punycode{
    {.name = "invalid-punycode",
     .severity = severity::error,
     .summary = "A label that starts with 'xn--' is not valid Punycode for a name.",
     .explanation = "No conversion under UTS 46 gives this label. Browsers look it up as it is "
                    "written, other clients refuse it, and a tool that decodes it may show a name "
                    "that belongs to somebody else.",
     .bad_example = "https://xn--a.example/",
     .good_example = "https://xn--bcher-kva.example/"},
    check_invalid_punycode,
    url_class::punycode};

}  // namespace urlward::lint
