#include "dispatcher.hpp"

#include <algorithm>
#include <utility>

namespace urlward::cli {
namespace {

// Shared among the jobs, so that memory does not grow with their number.
constexpr std::size_t entries_in_flight = 32'768;
constexpr std::size_t bytes_per_entry = 64;
constexpr std::size_t smallest_batch = 64;
/// Less is done sooner than another thread wakes.
constexpr std::size_t bytes_worth_a_thread = 4096;

status work_on(const line_block& lines, const line_parser& parse_lines, const worker& handle,
               output& to) {
  status highest = status::ok;
  parse_lines(lines, [&](const entry& item) { highest = std::max(highest, handle(item, to)); });
  return highest;
}

}  // namespace

dispatcher::dispatcher(output& out, worker_factory make_worker, std::size_t jobs, bool waits)
    : out_(out),
      make_worker_(std::move(make_worker)),
      own_worker_(make_worker_()),
      jobs_(jobs),
      running_(out, jobs),
      batch_size_(waits ? 1 : std::max(smallest_batch, entries_in_flight / running_.capacity())) {}

void dispatcher::add(const entry& item) {
  if (jobs_ == 1) {
    highest_ = std::max(highest_, own_worker_(item, out_));
    out_.flush_if_full();
    return;
  }
  const std::size_t size = item.text.size() + item.base.value_or("").size();
  const bool full = filling_.entries.size() == batch_size_ ||
                    filling_.text.size() + size > filling_.text.capacity();
  if (full && !filling_.entries.empty()) submit();
  if (filling_.entries.empty())
    filling_.text.reserve(std::max(size, batch_size_ * bytes_per_entry));
  entry& kept = filling_.entries.emplace_back(item);
  kept.text = keep(item.text);
  if (item.base) kept.base = keep(*item.base);
  if (batch_size_ == 1) submit();
}

void dispatcher::add_lines(const line_block& lines, const line_parser& parse_lines) {
  if (!filling_.entries.empty()) finish();
  if (jobs_ == 1 || (running_.is_idle() && lines.text.size() < bytes_worth_a_thread)) {
    highest_ = std::max(highest_, work_on(lines, parse_lines, own_worker_, out_));
    out_.flush_if_full();
    return;
  }
  if (running_.has_backlog()) {
    running_.run_now([&](output& to) { return work_on(lines, parse_lines, own_worker_, to); },
                     lines.text.size());
    return;
  }
  running_.submit(
      [this, copy = lines, parse_lines, text = std::string{lines.text}](output& to) mutable {
        copy.text = text;
        return work_on(copy, parse_lines, make_worker_(), to);
      },
      lines.text.size());
}

std::string_view dispatcher::keep(std::string_view text) {
  filling_.text.insert(filling_.text.end(), text.begin(), text.end());
  return {filling_.text.data() + filling_.text.size() - text.size(), text.size()};
}

void dispatcher::submit() {
  const std::size_t count = filling_.entries.size();
  const std::size_t size = filling_.text.size();
  // Shared, since a copy's entries would point into the original.
  running_.submit(
      [this, work = std::make_shared<batch>(std::exchange(filling_, {}))](output& to) {
        const worker handle = make_worker_();
        status highest = status::ok;
        for (const entry& item : work->entries) highest = std::max(highest, handle(item, to));
        return highest;
      },
      size);
  filling_.entries.reserve(count);
}

void dispatcher::finish() {
  highest_ = std::max(highest_, running_.drain());
  for (const entry& item : filling_.entries) {
    highest_ = std::max(highest_, own_worker_(item, out_));
    out_.flush_if_full();
  }
  filling_.entries.clear();
  filling_.text.clear();
}

void dispatcher::drain() {
  finish();
  out_.flush();
}

}  // namespace urlward::cli
