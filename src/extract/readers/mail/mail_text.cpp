#include "extract/readers/mail/mail_text.hpp"

#include "extract/file_kind.hpp"
#include "io/text_stream.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::detail {
namespace {

using namespace text;

// GMime makes an object of about 1 KB for each part, field and parameter, and takes quadratic time
// for the encoded words of one field.
constexpr std::size_t most_items = 20'000;
constexpr std::size_t longest_field = std::size_t{64} << 10U;

std::string attachment_extension(std::string_view filename) {
  const std::size_t dot = filename.rfind('.');
  return dot == npos ? "" : lowered(filename.substr(dot + 1));
}

/// Returns empty text unless the line starts a header field.
constexpr std::string_view field_name_of(std::string_view line) {
  const std::size_t end =
      skip_while(line, 0, [](char c) { return is_alphanumeric(c) || is_one_of(c, "-_."); });
  return line.substr(0, byte_at(line, end) == ':' ? end : 0);
}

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

bool starts_mailbox_entry(std::string_view text) {
  if (!text.starts_with("From ")) return false;
  text = text.substr(0, entry_start_size);
  const std::size_t end = text.find_first_of("\r\n");
  const std::string_view line = text.substr(0, end);
  const std::size_t colon = line.rfind(':');
  const bool has_form = (colon != npos && is_digit(line[colon - 1])) || line.rfind(' ') == 4;
  const std::size_t next = skip_while(text, end, [](char c) { return is_one_of(c, "\r\n"); });
  return end != npos && has_form && !field_name_of(text.substr(next)).empty();
}

bool starts_like_mail(std::string_view text) {
  text = without_byte_order_mark(text);
  text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
  return starts_mailbox_entry(text) ||
         (!field_name_of(text.substr(0, 100)).empty() && starts_with_header({text}));
}

bool is_too_complex(std::string_view message) {
  std::size_t items = 0;
  std::size_t field_size = 0;
  bool in_header = true;
  for (const std::string_view text : split{message, '\n'}) {
    const bool is_boundary = text.starts_with("--");
    in_header = is_boundary || (in_header && !text.empty() && text != "\r");
    if (!in_header) continue;
    const bool continues = field_size != 0 && is_one_of(byte_at(text, 0), " \t");
    const bool starts = !is_one_of(byte_at(text, 0), " \t") && text.find(':') != npos;
    field_size = continues || starts ? (continues ? field_size : 0) + text.size() : 0;
    items += is_boundary || starts ? 1 : 0;
    if (field_size != 0)
      items += static_cast<std::size_t>(
          std::ranges::count_if(text, [](char c) { return is_one_of(c, ";?"); }));
    if (items > most_items || field_size > longest_field) return true;
  }
  return false;
}

bool is_message(std::string_view type, std::string_view filename) {
  return is_listed(type, " message/rfc822 message/rfc2822 message/global message/news ") ||
         is_listed(attachment_extension(filename), " eml mht mhtml ");
}

std::optional<std::string> name_as_text(std::string_view type, std::string_view filename,
                                        std::string_view content) {
  const std::string extension = attachment_extension(filename);
  if (type.ends_with("html") || extension == "hta") return "part.html";
  if (type == "text/calendar" || type.ends_with("vcard") || is_listed(extension, " ics vcf "))
    return "part.ics";
  // A reader shows a body as its type says, but opens an attachment by its name or its content.
  if ((!filename.empty() || !type.starts_with("text/")) &&
      extraction::is_declared_text(filename, content.substr(0, extraction::start_size)))
    return std::string{filename};
  const std::string_view subtype = type.substr(type.find_last_of("/+") + 1);
  if (is_listed(subtype, " xml json css csv markdown rtf ")) return concat("part.", subtype);
  const bool is_text =
      type.starts_with("text/") || extension == "url" ||
      is_listed(subtype, " javascript delivery-status disposition-notification feedback-report ");
  return is_text ? std::optional{"part.log"} : std::nullopt;
}

bool is_document(std::string_view filename, std::string_view content) {
  constexpr std::string_view old_office_file = "\xD0\xCF\x11\xE0";
  return io::is_pdf(filename, content) || io::compression_of(content) ||
         content.starts_with(old_office_file);
}

bool is_picture_or_signature(std::string_view type, std::string_view filename,
                             std::string_view content) {
  if (is_document(filename, content)) return false;
  // Outlook names a picture like "image001.png@01DA2B3C.4D5E6F70".
  const std::string extension = attachment_extension(filename);
  const bool has_extension = !extension.empty() && extension.size() <= 7;
  if (has_extension && is_listed(extension,
                                 " png jpg jpeg jpe jfif gif webp avif heic heif bmp "
                                 "tif tiff ico emf wmf p7s sig "))
    return true;
  const bool is_signature = type.starts_with("application/") &&
                            (type.ends_with("-signature") || type.ends_with("/pgp-keys"));
  return (is_signature && (!has_extension || extension == "asc")) ||
         (type.starts_with("image/") && !has_extension);
}

std::string without_transport_padding(std::string_view encoded) {
  std::string tidy;
  for (const std::string_view line : split{encoded, '\n'}) {
    const std::string_view trimmed = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    tidy.append(trimmed.ends_with('=') ? trimmed : line) += '\n';
  }
  tidy.pop_back();
  return tidy;
}

std::string join_flowed_lines(std::string_view text) {
  std::string joined;
  std::optional<std::size_t> open_depth;
  for (line_block lines{text}; !lines.text.empty();) {
    std::string_view rest = lines.take_line().text;
    const std::size_t depth = skip_while(rest, 0, [](char c) { return c == '>'; });
    rest.remove_prefix(depth);
    if (rest.starts_with(' ')) rest.remove_prefix(1);
    if (open_depth != depth) joined += '\n';
    const bool is_flowed = rest.ends_with(' ') && rest != "-- ";
    open_depth = is_flowed ? std::optional{depth} : std::nullopt;
    joined += rest.substr(0, rest.size() - (is_flowed ? 1 : 0));
  }
  return joined;
}

}  // namespace urlward::detail
