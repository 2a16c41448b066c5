// The text in a message or a mailbox, part by part.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "extract/skip_reason.hpp"

namespace urlward::detail {

/// Says where in a mailbox something stands.
struct mail_part {
  /// This counts from 1.
  std::uint64_t message = 1;
  std::optional<std::string> message_id{};
  /// Parts are numbered as in IMAP: "1", "2.1", "header", "2.header".
  std::string number{};
  /// This is like "text/html". A header has none.
  std::optional<std::string> type{};
  std::optional<std::string> filename{};
  /// This is the line of the file where the part starts.
  std::uint64_t line = 1;
  std::size_t offset = 0;
  /// Its text is a piece of the file as it stands.
  bool has_same_bytes = true;
  /// Its text has the same lines as the file, since nothing had to be decoded.
  bool is_verbatim = true;
  /// It is a field such as From or Reply-To.
  bool names_sender = false;

  /// Returns words such as "message 2, part 1.2 (text/html)", which are safe to print.
  [[nodiscard]] std::string describe() const;
};

/// Appends more of a text, and returns false at its end. Throws `io::read_error`.
using text_source = std::function<bool(std::string&)>;

/// Gets an attachment's name and its bytes, and returns its text if it can make any.
using attachment_converter =
    std::function<std::optional<std::string>(std::string_view, std::string_view)>;

struct mail_handlers {
  /// This gets a part in UTF-8, and a file name that tells its syntax.
  std::function<void(const mail_part&, std::string_view text, std::string_view name)> on_text;
  /// This gets each part that was not read, or not all of it.
  std::function<void(const mail_part&, skip_reason)> on_skip;
  /// This gets the display name of a sender, and then the address.
  std::function<void(const mail_part&, std::string_view, std::string_view)> on_sender;
  /// This is for a part that declares none.
  std::string encoding{};
  attachment_converter convert{};
};

/// No more of one message is read.
inline constexpr std::size_t longest_message = std::size_t{64} << 20U;

/// Loads GMime. If that fails, it returns why mail cannot be read. Any thread may call it.
std::optional<std::string> prepare_for_mail();

/// Reads one message, which starts at `whole`. `prepare_for_mail` must have succeeded.
void read_message(std::string_view text, const mail_part& whole, const mail_handlers& handlers);

/// Reads a message, or the messages of an mbox file one at a time. `text` is the file's start.
void read_mail(std::string text, const text_source& more, const mail_handlers& handlers);

}  // namespace urlward::detail
