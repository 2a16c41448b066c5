#include "domain/hsts/hsts.hpp"
#include "lint/rule.hpp"

namespace urlward::lint {
namespace {

void check_insecure_download(const context& url, reporter& report) {
  if (!url.use().loads_code || !url.has_public_host()) return;
  const std::optional<std::string_view> scheme =
      url.assumes_https() ? std::nullopt : url.written(url_part::scheme);
  // That is for hsts-downgrade, which also knows that https works there.
  if (scheme && text::is_listed(*scheme, " http ") &&
      domain::needs_tls(url.domain_name(), url.data().lists, url.data().hsts.get()))
    return;
  report.add(scheme.value_or(url.written(url_part::host).value_or(url.text())),
             text::concat("code is fetched in clear text, so anybody on the way can change it",
                          url.destination()));
}

}  // namespace

constinit const rule insecure_download{
    {.name = "insecure-download",
     .severity = severity::warning,
     .summary = "Code is fetched from a public host without TLS.",
     .explanation =
         "Whoever is on the network can replace what is then run. The rule reports a download that "
         "is piped to a shell, a script or a release's archive, a page's script, a clone, and a "
         "package index or repository, over http, ftp or git. Signed repositories and files with a "
         "checksum beside them are left alone. It needs the URL's place, so it runs in 'urlward "
         "scan' and not in 'urlward lint'.",
     .bad_example = "curl http://get.acme.org/setup | sh",
     .good_example = "curl https://get.acme.org/setup | sh"},
    check_insecure_download,
    url_class::link,
    category::hygiene};

}  // namespace urlward::lint
