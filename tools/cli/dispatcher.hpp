// Runs a command's work on entries, on several threads if there are many, and keeps their order.
#pragma once

#include <functional>
#include <vector>

#include "entry.hpp"
#include "line_block.hpp"
#include "ordered_work.hpp"

namespace urlward::cli {

using worker = std::function<status(const entry&, output&)>;
/// Called for each batch of work, and from any thread.
using worker_factory = std::function<worker()>;

using entry_handler = std::function<void(const entry&)>;
/// Hands on the lines' entries. Called from any thread.
using line_parser = std::function<void(const line_block&, const entry_handler&)>;

class dispatcher {
 public:
  /// Work that `waits` starts at once, on a thread for each entry.
  dispatcher(output& out, worker_factory make_worker, std::size_t jobs, bool waits);

  /// The entry's text is copied if need be. Its source stays valid until `drain`.
  void add(const entry& item);

  /// The same for up to `batch_size` lines, which the threads take apart themselves.
  void add_lines(const line_block& lines, const line_parser& parse_lines);
  [[nodiscard]] std::size_t batch_size() const { return batch_size_; }

  /// Finishes and writes all that was added.
  void drain();

  [[nodiscard]] status highest() const { return highest_; }

 private:
  struct batch {
    std::vector<char> text;  // never grows past its first capacity, since the entries point into it
    std::vector<entry> entries;
  };

  std::string_view keep(std::string_view text);
  void submit();
  void finish();

  output& out_;
  worker_factory make_worker_;
  worker own_worker_;
  std::size_t jobs_;
  batch filling_;
  status highest_ = status::ok;
  ordered_work running_;  // after all that its tasks use, so that it waits before that ends
  std::size_t batch_size_;
};

}  // namespace urlward::cli
