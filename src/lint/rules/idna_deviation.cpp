#include "idna/deviation.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

std::string_view clients_of(idna::method method) {
  switch (method) {
    case idna::method::idna2003: return "IDNA2003 clients";
    case idna::method::lower_casing: return "clients that lower-case the name first";
    case idna::method::no_normalisation:
      return "the name is not in NFC, and clients that leave it so";
  }
  return {};
}

void check_idna_deviation(const context& url, reporter& report) {
  if (!url.host() || url.has_stable_host()) return;
  const std::string written = url.decoded_host();
  if (text::is_ascii(written)) return;
  for (const idna::deviation& other : idna::find_deviations(written)) {
    if (report.is_full()) return;
    const std::string_view label = idna::written_labels(written)[other.label_index];
    report.add(
        url.written_label(other.label_index),
        text::concat(clients_of(other.method), " read ", text::quote(label), " as ",
                     text::quote(idna::encode_label(other.label)), url.disputed_destination()));
  }
}

}  // namespace

constinit const rule idna_deviation{
    {.name = "idna-deviation",
     .severity = severity::warning,
     .summary = "Clients convert this international name to different hosts.",
     .explanation = "Browsers use UTS 46. Other clients use IDNA2003, or lower-case the name and "
                    "then use IDNA2008. They reach different names for ß, ẞ, ς, a final Σ, "
                    "joiners, Cherokee, capitals newer than Unicode 3.2, and text that is not in "
                    "NFC. Writing the host in Punycode leaves no doubt.",
     .bad_example = "https://faß.example/",
     .good_example = "https://xn--fa-hia.example/"},
    check_idna_deviation};

}  // namespace urlward::lint
