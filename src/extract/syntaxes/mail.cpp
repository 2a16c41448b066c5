// Tells mail from other text. It is often saved without a telling name, as in a Maildir.
#include "text/mail.hpp"
#include "extract/syntaxes/syntaxes.hpp"
#include "text/lines.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// Whether the text starts with a header that has a sender, and a field that only mail has.
bool starts_with_header(line_block lines) {
  bool has_sender = false;
  bool has_mail_field = false;
  while (!lines.text.empty() && !(has_sender && has_mail_field)) {
    const std::string_view line = lines.take_line().text;
    if (lines.lines_before > 1 && is_one_of(byte_at(line, 0), " \t")) continue;
    const std::string_view name = field_name_of(line);
    if (name.empty()) return false;
    // A server's fields come first, and may fill all that is looked at.
    has_sender = has_sender || is_listed(name, " from return-path delivered-to received ");
    has_mail_field = has_mail_field || is_listed(name,
                                                 " received message-id mime-version content-type "
                                                 "content-transfer-encoding ");
  }
  return has_sender && has_mail_field;
}

}  // namespace

bool is_mail(std::string_view path, std::string_view start) {
  const std::string_view extension = extension_of(path);
  if (is_listed(extension, " eml emlx mbox mbx ")) return true;
  // Git writes patches as mail, but they are a project's own text, with its suppressions.
  if (is_listed(extension, " patch diff ")) return false;
  start = without_byte_order_mark(start);
  start.remove_prefix(std::min(start.find_first_not_of("\r\n"), start.size()));
  // This shortcut settles most files.
  if (!start.starts_with("From ") && field_name_of(start.substr(0, 100)).empty()) return false;
  const syntax& kind = syntax_of(path, start);
  // A name in a Maildir starts with a time and ends with a host, such as "mx.example.pl".
  const bool is_in_maildir = digits.skip(path.substr(path.rfind('/') + 1)) >= 9;
  return (&kind == &plain || &kind == &text_file || is_in_maildir) &&
         (starts_mailbox_entry(start) || starts_with_header({start}));
}

}  // namespace urlward::extraction::syntaxes
