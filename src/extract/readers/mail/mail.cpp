// Cuts a mailbox into messages. GMime could do that, but not within a limit on each one's size.
#include "extract/readers/mail/mail.hpp"

#include "extract/readers/mail/mail_text.hpp"
#include "text/describe.hpp"
#include "text/lines.hpp"
#include "text/number.hpp"

namespace urlward::detail {
namespace {

using namespace text;

class mailbox_reader {
 public:
  mailbox_reader(std::string start, const text_source& more, const mail_handlers& handlers)
      : text_(std::move(start)), more_(more), handlers_(handlers) {
    if (line_end_ == '\r') std::ranges::replace(text_, '\r', '\n');
    drop(text_.size() - without_byte_order_mark(text_).size());
    drop(std::min(text_.find_first_not_of("\r\n"), text_.size()));
    is_mailbox_ = text_.starts_with("From ");
    // Apple's .emlx has the message's size on the first line, and a property list after the
    // message.
    const std::string_view first_line = std::string_view{text_}.substr(0, text_.find('\n'));
    stated_size_ = parse_decimal(trim_padding(first_line)).value_or(npos);
    if (stated_size_ != npos) drop(first_line.size() + 1);
  }

  void run() {
    for (mail_part whole; !text_.empty(); ++whole.message) {
      if (text_.starts_with("From ")) drop(text_.find('\n') + 1);
      whole.line = line_;
      whole.offset = offset_;
      std::size_t end = find_end();
      const std::string_view message =
          std::string_view{text_}.substr(0, std::min(end, longest_message));
      const bool has_list =
          message.substr(std::min(stated_size_, message.size())).starts_with("<?xml");
      read_message(message.substr(0, has_list ? stated_size_ : npos), whole, handlers_);
      if (end > longest_message) handlers_.on_skip(whole, skip_reason::mail_limit);
      for (; end == npos; end = find_end()) drop(searched_);
      drop(end);
    }
  }

 private:
  /// Returns where the next message starts, or `npos` if too much text stands before that.
  std::size_t find_end() {
    for (searched_ = 0;; read_more()) {
      // A "From " line is judged only when enough of what follows it is at hand.
      const std::size_t known =
          text_.size() - std::min(ended_ ? 0 : entry_start_size, text_.size());
      while (is_mailbox_ && (searched_ = text_.find("\nFrom ", searched_)) < known) {
        if (starts_mailbox_entry(std::string_view{text_}.substr(++searched_))) return searched_;
      }
      searched_ = known;
      if (ended_) return text_.size();
      if (known > longest_message) return npos;
    }
  }

  void read_more() {
    const auto before = std::ssize(text_);
    ended_ = !more_(text_);
    if (line_end_ == '\r') std::replace(text_.begin() + before, text_.end(), '\r', '\n');
  }

  void drop(std::size_t size) {
    line_ += static_cast<std::uint64_t>(
        std::ranges::count(std::string_view{text_}.substr(0, size), '\n'));
    offset_ += size;
    text_.erase(0, size);
  }

  std::string text_;
  const text_source& more_;
  const mail_handlers& handlers_;
  char line_end_ = line_end_of(text_);
  bool is_mailbox_ = false;
  std::size_t stated_size_ = npos;
  bool ended_ = false;
  /// No message starts before this offset.
  std::size_t searched_ = 0;
  std::uint64_t line_ = 1;
  std::size_t offset_ = 0;
};

}  // namespace

std::string mail_part::describe() const {
  std::string words = "message " + std::to_string(message);
  if (!number.empty()) words += (number == "header" ? ", " : ", part ") + number;
  if (type) words += concat(" (", excerpt(*type), filename ? ", " + quote(*filename) : "", ")");
  return words;
}

void read_mail(std::string text, const text_source& more, const mail_handlers& handlers) {
  mailbox_reader{std::move(text), more, handlers}.run();
}

}  // namespace urlward::detail
