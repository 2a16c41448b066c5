#include "proxy/metrics.hpp"

#include "text/ascii.hpp"

namespace urlward::proxy {

std::string metrics::text() const {
  using text::concat;
  std::string out;
  std::string name;
  const auto family = [&](std::string_view last, std::string_view help) {
    name = concat("urlward_proxy_", last);
    out += concat("# HELP ", name, " ", help, "\n# TYPE ", name,
                  last.ends_with("_total") ? " counter\n" : " gauge\n");
  };
  const auto sample = [&](std::uint64_t value, std::string_view labels = "") {
    out += concat(name, labels, " ", std::to_string(value), "\n");
  };
  // The names of clients and of rules need no escapes.
  const auto of = [](std::string_view client, std::string_view key = "",
                     std::string_view value = "") {
    return concat("{client=\"", client, key.empty() ? "" : concat("\",", key, "=\"", value), "\"}");
  };

  family("allowed_total", "Decisions that let a request or a tunnel pass.");
  for (const auto& [client, counts] : clients) sample(counts.allowed, of(client));
  family("refused_total", "Decisions that did not, by their first reason.");
  for (const auto& [client, counts] : clients) {
    for (const auto& [rule, count] : counts.refused) sample(count, of(client, "rule", rule));
  }
  family("open_connections", "Connections that are open now.");
  for (const auto& [client, counts] : clients) sample(counts.open, of(client));
  family("ended_connections_total", "Connections that have ended, by how they did.");
  for (const auto& [client, counts] : clients) {
    for (const auto& [how, count] : counts.ended) sample(count, of(client, "ended", how));
  }
  family("sent_bytes_total", "Bytes that the proxy has sent.");
  for (const auto& [client, counts] : clients) {
    sample(counts.bytes_to_client, of(client, "to", "client"));
    sample(counts.bytes_to_server, of(client, "to", "server"));
  }
  family("turned_away_total", "Answers of 503 for lack of room, or since the log was not read.");
  sample(turned_away);
  family("reloads_total", "Times that the settings were read again with success.");
  sample(reloads);
  family("last_reload_successful", "Whether the last attempt to read the settings succeeded.");
  sample(has_reload_failed ? 0 : 1);
  return out;
}

}  // namespace urlward::proxy
