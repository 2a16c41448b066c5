#include "output/hop_log.hpp"

#include "output/diagnostic.hpp"
#include "output/records.hpp"

namespace urlward::cli {
namespace {

status status_of(errc code) {
  if (code == errc::refused) return status::findings;
  const bool local =
      code == errc::invalid_request || code == errc::file_failed || code == errc::file_damaged;
  return local ? status::usage_error : status::failed;
}

std::string megabytes(std::uint64_t bytes) {
  return std::to_string(bytes / 1'000'000) + '.' + std::to_string(bytes / 100'000 % 10);
}

entry entry_of(std::size_t number, std::string_view written) {
  return {number == 1 ? "<argument>" : "<redirect>", number, 0, written};
}

}  // namespace

fetch_handlers hop_log::handlers(bool with_progress) {
  fetch_handlers made{.on_hop = std::bind_front(&hop_log::begin, this)};
  made.on_head = [this](const response& head) {
    if (current_) {
      current_->http_status = head.status;
      current_->location = find_header(head, "location");
    }
    if (style_ == style::text) log_line("  " + printable(head.status_line.substr(0, 200)));
  };
  if (with_progress && out_.stderr_style().is_terminal)
    made.on_progress = std::bind_front(&hop_log::draw_progress, this);
  return made;
}

void hop_log::begin(const hop& next) {
  const verdict& found = next.verdict;
  write_record(nullptr);
  current_ = {next.number, std::string{next.method}, std::string{next.written}, found};
  if (style_ != style::jsonl && !found.waived.empty()) {
    write_waived(out_, entry_of(next.number, next.written), found);
    out_.flush();
  }
  if (style_ != style::text) return;
  std::string line = "hop " + std::to_string(next.number) + ": " + std::string{next.method} + ' ' +
                     out_.stderr_style().show(found.url ? found.url->href() : next.written) +
                     (found.allowed ? ": allowed, at" : ": refused");
  for (const ip_address& address : found.addresses) line += ' ' + address.text();
  log_line(line);
}

// A record waits for its hop to end, so that it can say how.
void hop_log::write_record(const error* failure) {
  if (style_ != style::jsonl || !current_) return;
  std::string line;
  const entry item = entry_of(current_->number, current_->written);
  json_writer record{line, item, out_.stderr_style()};
  record.text("method", current_->method);
  const verdict& found = current_->made;
  record.boolean("allowed", found.allowed);
  record.url("url", found.url ? std::optional{found.url->href()} : std::nullopt);
  write_grounds(record, current_->made, true);
  record.number("status", current_->http_status);
  record.url("location", current_->location);
  record.object_or_null("error", failure != nullptr, [&] {
    record.text("code", name(failure->code));
    record.text("message", failure->message);
  });
  record.finish();
  out_.write_stderr(line);
  out_.flush();
}

status hop_log::finish(const result<response>& outcome) {
  out_.show_progress("");
  write_record(outcome ? nullptr : &outcome.error());
  if (outcome) return status::ok;
  const error& failure = outcome.error();
  if (style_ == style::jsonl && current_) return status_of(failure.code);
  if (current_ && !current_->made.allowed && failure.code != errc::timed_out) {
    const auto& refused = *current_;
    if (refused.number > 1 && style_ == style::quiet)
      log_line("urlward: not following the redirect to " +
               out_.stderr_style().show(refused.written, 2000));
    write_refusal(out_, entry_of(refused.number, refused.written), refused.made);
  } else {
    log_line("urlward: " + as_finding(failure).message);
  }
  return status_of(failure.code);
}

void hop_log::note_redirect() {
  if (style_ == style::jsonl || !current_ || !current_->location) return;
  const int code = current_->http_status.value_or(0);
  if (code / 100 != 3) return;
  log_line("urlward: status " + std::to_string(code) + ", not following the redirect to " +
           out_.stderr_style().show(*current_->location, 2000));
}

void hop_log::draw_progress(std::uint64_t done, std::optional<std::uint64_t> total) {
  if (done == 0 || clock::now() < next_progress_) return;
  next_progress_ = clock::now() + std::chrono::milliseconds{100};
  if (!total) {
    out_.show_progress(megabytes(done) + " MB", true);
    return;
  }
  constexpr std::size_t width = 16;
  const double share = std::min(static_cast<double>(done) / static_cast<double>(*total), 1.0);
  std::string bar(static_cast<std::size_t>(share * width), '#');
  bar.resize(width, '.');
  out_.show_progress('[' + bar + "] " + megabytes(done) + " of " + megabytes(*total) + " MB", true);
}

void hop_log::log_line(const std::string& line) {
  out_.write_stderr(line + '\n');
  out_.flush();
}

}  // namespace urlward::cli
