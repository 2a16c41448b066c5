#include "output/proxy_log.hpp"

#include <array>
#include <ctime>

#include "output/records.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t longest_target = 2000;

/// Returns a time such as "2027-01-31T12:00:00.000Z" (RFC 3339).
std::string time_now() {
  using namespace std::chrono;
  const auto now = floor<milliseconds>(system_clock::now());
  const std::time_t whole = system_clock::to_time_t(now);
  std::tm parts{};
  std::array<char, 32> text{};
  const std::size_t size =
      std::strftime(text.data(), text.size(), "%FT%T.", gmtime_r(&whole, &parts));
  const std::string fraction = std::to_string(1000 + now.time_since_epoch().count() % 1000);
  return concat(std::string_view{text.data(), size}, fraction.substr(1), "Z");
}

void write_connection(json_writer& record, std::string_view event,
                      const proxy::client_identity& client) {
  record.text("time", time_now());
  record.text("event", event);
  record.number("connection", client.connection);
  record.text("client", client.endpoint);
  record.text("client_name",
              client.name.empty() ? std::nullopt : std::optional<std::string_view>{client.name});
}

}  // namespace

std::string proxy_ending_record(const proxy::ending& seen) {
  std::string line;
  json_writer record{line};
  write_connection(record, "end", seen.client);
  record.text("ended", seen.how);
  record.text("cause", seen.cause.empty() ? std::nullopt : std::optional{seen.cause});
  record.number("bytes_to_server", seen.bytes_to_server);
  record.number("bytes_to_client", seen.bytes_to_client);
  record.number("duration_ms", seen.duration.count());
  record.finish();
  return line;
}

std::string proxy_record(const proxy::event& seen, const text_style& style) {
  std::string line;
  json_writer record{line};
  write_connection(record, "decision", seen.client);
  record.text("method", seen.method.substr(0, 32));
  record.text("target", style.show(seen.target, longest_target));
  record.boolean("allowed", seen.made.allowed);
  write_grounds(record, seen.made, false);
  record.number("status", seen.status);
  record.finish();
  return line;
}

std::string proxy_refusals(const proxy::event& seen, const text_style& style) {
  std::string lines;
  const auto add = [&](std::string_view verb, const finding& reason) {
    lines += concat("urlward: ", verb, masked(seen.method, 32), " ",
                    style.show(seen.target, longest_target), ": ", reason.rule, ": ",
                    reason.message, remedy_for(reason), "\n");
  };
  for (const finding& each : seen.made.waived) add("would refuse ", each);
  for (const finding& each : seen.made.reasons)
    add(each.rule == "no-answer" ? "cannot serve " : "refused ", each);
  return lines;
}

}  // namespace urlward::cli
