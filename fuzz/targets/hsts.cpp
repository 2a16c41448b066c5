// The HSTS header, store and file. Fields: a host, a header, and the rest as a file.
#include "domain/hsts/hsts.hpp"
#include "domain/names.hpp"
#include "ip/ipv4.hpp"
#include "support.hpp"

namespace urlward::fuzz {

void check(fields& input) {
  constexpr std::chrono::sys_seconds now{std::chrono::seconds{1'800'000'000}};
  const result<mapped_host> host = parse_host(input.next());
  const std::string_view header = input.next();
  const std::optional<domain::hsts_header> parsed = domain::parse_hsts_header(header);
  if (host) {
    hsts_store store{[&] { return now; }};
    URLWARD_REQUIRE(store.learn(*host, header));
    const std::string name{domain::without_trailing_dots(host->ascii())};
    const bool is_name = domain::is_dns_name(name) && !ip::ends_in_number(name);
    URLWARD_REQUIRE(store.covers(*host) == (is_name && parsed && parsed->max_age > 0));
    if (store.covers(*host)) {
      const url clear = *parse("http://" + name + "./");
      const url upgraded = hsts_upgrade(clear, {}, &store);
      URLWARD_REQUIRE(upgraded.scheme() == "https");
      URLWARD_REQUIRE(store.covers(*parse_host("a." + name)) ==
                      (parsed && parsed->include_subdomains));
    }
  }

  const result<domain::hsts_file> file = domain::parse_hsts_file("file", input.rest());
  if (!file) {
    require_sound(file.error(), "");
    return;
  }
  const result<domain::hsts_file> again =
      domain::parse_hsts_file("file", domain::write_hsts_file(*file, now));
  URLWARD_REQUIRE(again);
  for (const auto& [name, until] : file->entries) {
    if (until.host <= now) continue;
    const auto kept = again->entries.find(name);
    URLWARD_REQUIRE(kept != again->entries.end() && kept->second.host == until.host);
    URLWARD_REQUIRE(until.subdomains <= now || kept->second.subdomains == until.subdomains);
  }
}

}  // namespace urlward::fuzz
