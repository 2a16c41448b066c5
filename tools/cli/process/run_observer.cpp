#include "process/run_observer.hpp"

#include <filesystem>

#include "io/text_stream.hpp"
#include "output/proxy_log.hpp"
#include "process/require.hpp"
#include "text/lines.hpp"

namespace urlward::cli {

namespace {

std::set<std::string> lines_of_list(const std::string& path) {
  std::set<std::string> all;
  if (!std::filesystem::is_regular_file(path)) return all;
  const std::string content = io::read_text(path, std::size_t{256} << 20U);
  for (text::line_block lines{content}; const std::optional<text::line> next = lines.take_item();) {
    if (!next->text.starts_with('#')) all.emplace(next->text);
  }
  return all;
}

}  // namespace

run_observer::run_observer(proxy_options& options, const text_style& style) : style_(style) {
  if (options.log_file) {
    log_file_ = io::descriptor{*options.log_file, O_WRONLY | O_CREAT | O_APPEND};
    require(log_file_ >= 0, "write " + quote(*options.log_file));
    log_.emplace(log_file_);
  }
  if (options.learn_file) {
    learn_file_.emplace(*options.learn_file, io::atomic_file::purpose::replace);
    earlier_hosts_ = lines_of_list(*options.learn_file);
  }
  options.server.on_decision = std::bind_front(&run_observer::note_decision, this);
  options.server.on_unreachable = std::bind_front(&run_observer::note_unreachable, this);
  options.server.on_ending = [this](const proxy::ending& seen) {
    if (log_) log_->write(proxy_ending_record(seen));
  };
  options.server.is_log_full = [this] { return messages.is_full() || (log_ && log_->is_full()); };
}

void run_observer::note_decision(const proxy::event& seen) {
  // A decision that cannot be logged is not acted on.
  if (log_ && !log_->write(proxy_record(seen, {.shows_secrets = style_.shows_secrets})))
    require_logged();
  messages.write(proxy_refusals(seen, style_));
  const verdict& made = seen.made;
  // A name that does not resolve is a failure, and no refusal.
  const bool is_refused = !made.allowed && made.reasons.front().rule != "no-answer";
  has_refused_ = has_refused_ || is_refused;
  if (!learn_file_ || is_refused || !made.host) return;
  std::string_view host = made.host->ascii();
  if (made.host->kind() == host_kind::ipv6) host = host.substr(1, host.size() - 2);
  hosts_.emplace(host.substr(0, host.find_last_not_of('.') + 1));
}

/// A program that waits for a server to start may try many times.
void run_observer::note_unreachable(std::string_view server, std::string_view cause) {
  if (unreachable_.emplace(server).second)
    messages.write(concat("urlward: cannot connect to ", server, ": ", cause, "\n"));
}

void run_observer::require_logged() const {
  if (log_ && !log_->failure().empty())
    throw usage_error{"cannot write the log: " + log_->failure()};
}

bool run_observer::finish(bool has_succeeded, const blocked_signals& signals,
                          blocked_signals::deadline until) {
  if (learn_file_) {
    // A program that has failed may not have come to all its hosts.
    if (!has_succeeded) hosts_.merge(earlier_hosts_);
    std::string list = "# These hosts were contacted under 'urlward run --learn'.\n";
    if (hosts_.empty())
      list += "# There were none, and an allow list needs an entry.\nnone.invalid\n";
    for (const std::string& host : hosts_) list.append(host) += '\n';
    learn_file_->write(list);
    learn_file_->commit(false);
  }
  if (log_) log_->flush(signals, until);
  messages.flush(signals, until);
  require_logged();
  return (messages.waiting() == 0 || !messages.failure().empty()) &&
         (!log_ || log_->waiting() == 0);
}

}  // namespace urlward::cli
