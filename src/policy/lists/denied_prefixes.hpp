// Denied URL prefixes. One server answers for http, https, ws and wss alike, and many ignore letter
// case, so neither tells two prefixes apart.
#pragma once

#include "domain/host_set.hpp"
#include "policy/lists/url_prefix.hpp"
#include "text/regex.hpp"

namespace urlward {

class denied_prefixes {
 public:
  class builder {
   public:
    /// Covers whole segments of the path, or whole parameters of the query.
    void add(const url_prefix& prefix);
    /// Covers the paths and queries on that server which start like `pattern`. As in Adblock, "*"
    /// is any text, and "^" a separator or the end.
    void add_pattern(const url_prefix& server, domain::scope hosts, std::string_view pattern);
    denied_prefixes build() &&;

   private:
    domain::host_set::builder hosts_;
    std::vector<std::string> keys_;
    std::vector<std::string> patterns_;
  };

  [[nodiscard]] bool is_empty() const { return hosts_.is_empty(); }

  /// Returns whether some prefix names the URL's host and port, under any scheme.
  [[nodiscard]] bool has_server_of(const url_view& target) const;

  /// Returns a prefix that some reading of the URL lies under. It is empty text if the readings
  /// cannot all be tried. `written_path` is as for `find_readings`.
  [[nodiscard]] std::optional<std::string> find_any_reading(
      const url_view& target, std::optional<std::string_view> written_path) const;

  /// For a list's exceptions: returns whether every reading of the URL lies under a prefix.
  [[nodiscard]] bool holds_every_reading(const url_view& target,
                                         std::optional<std::string_view> written_path) const;

 private:
  /// Returns the starts of the keys that concern the URL's server.
  [[nodiscard]] std::vector<std::string> servers_of(const url_prefix& target) const;
  [[nodiscard]] std::optional<std::string> find(const std::vector<std::string>& servers,
                                                std::string_view path,
                                                std::string_view query) const;

  /// Most URLs have none of these hosts, which a hash tells sooner than a bisection.
  domain::host_set hosts_;
  prefix_keys keys_;
  text::regex_set patterns_;
};

}  // namespace urlward
