#include "output/output.hpp"

#include <cstring>

#include "io/descriptor.hpp"

namespace urlward::cli {

output::output(int results, int messages)
    : stdout_(results),
      stderr_(messages),
      stdout_style_(text_style::of(results)),
      stderr_style_(text_style::of(messages)) {}

void output::declare_colour(command_line& line) {
  const auto choose = [this](const std::string& when) {
    if (when != "auto") stdout_style_.has_colour = stderr_style_.has_colour = when == "always";
  };
  line.choice("--color", "auto|always|never", choose,
              "When to use colour; 'auto' heeds NO_COLOR and FORCE_COLOR (default: auto)");
}

void output::declare_secrets(command_line& line) {
  line.flag(
      "--show-secrets",
      [this] { stdout_style_.shows_secrets = stderr_style_.shows_secrets = true; },
      "Do not mask passwords and tokens");
}

void output::write_results(std::string_view text) {
  if (!text.empty() && std::exchange(drops_separator_, false)) text.remove_prefix(1);
  if (!io::write_all(stdout_, text))
    throw usage_error{"cannot write to standard output: " + io::last_error()};
}

/// Closes the gaps in the results, and moves the messages along.
void output::make_choices(detail::key_set& seen) {
  constexpr std::size_t look_ahead = 8;
  std::size_t kept = 0;
  std::size_t done = 0;
  auto next_message = messages_.begin();
  const auto keep_until = [&](std::size_t end) {
    for (; next_message != messages_.end() && next_message->position <= end; ++next_message)
      next_message->position = kept + std::max(next_message->position, done) - done;
    if (kept != done) std::memmove(&results_[kept], &results_[done], end - done);
    kept += end - done;
  };
  std::string_view keys = keys_;
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    seen.prefetch(choices_[std::min(i + look_ahead, choices_.size() - 1)].hash);
    const choice& each = choices_[i];
    const bool is_new = seen.insert(keys.substr(0, each.key_size), each.hash);
    keys.remove_prefix(each.key_size);
    keep_until(is_new ? each.middle : each.start);
    done = is_new ? each.end : each.middle;
  }
  keep_until(results_.size());
  results_.resize(kept);
  choices_.clear();
  keys_.clear();
}

void output::write(output& from) {
  if (!from.choices_.empty()) {
    if (!seen_keys_) seen_keys_ = std::make_unique<detail::key_set>();
    from.make_choices(*seen_keys_);
  }
  std::size_t done = 0;
  for (const auto& [position, text, group] : from.messages_) {
    write_results(std::string_view{from.results_}.substr(done, position - done));
    done = position;
    if (!group) {
      show_progress("");
      io::write_all(stderr_, text);  // A failure here cannot be reported.
    } else if (groups_.admits(*group)) {
      write_results(text);
    }
  }
  write_results(std::string_view{from.results_}.substr(done));
  from.results_.clear();
  from.messages_.clear();
}

void output::show_progress(std::string_view text, bool results_go_to_file) {
  const bool has_room =
      stderr_style_.is_terminal && (results_go_to_file || !stdout_style_.is_terminal);
  if (text.empty() ? progress_size_ == 0 : !has_room) return;
  io::write_all(stderr_, ('\r' + std::string(progress_size_, ' ') + '\r').append(text));
  progress_size_ = text.size();
}

}  // namespace urlward::cli
