#include "files/mail_text.hpp"

#include "common.hpp"
#include "extract/scan_file.hpp"
#include "io/text_stream.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

// GMime makes an object of about 1 KB for each part, field and parameter, and takes quadratic time
// for the encoded words of one field.
constexpr std::size_t most_items = 20'000;
constexpr std::size_t longest_field = std::size_t{64} << 10U;

std::string extension_of(std::string_view filename) {
  const std::size_t dot = filename.rfind('.');
  return dot == npos ? "" : lowered(filename.substr(dot + 1));
}

}  // namespace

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
         is_listed(extension_of(filename), " eml mht mhtml ");
}

std::optional<std::string> name_as_text(std::string_view type, std::string_view filename,
                                        std::string_view content) {
  const std::string extension = extension_of(filename);
  if (type.ends_with("html") || extension == "hta") return "part.html";
  if (type == "text/calendar" || type.ends_with("vcard") || is_listed(extension, " ics vcf "))
    return calendar_name;
  // A reader shows a body as its type says, but opens an attachment by its name or its content.
  if ((!filename.empty() || !type.starts_with("text/")) && detail::is_text_file(filename, content))
    return std::string{filename};
  const std::string_view subtype = type.substr(type.find_last_of("/+") + 1);
  if (is_listed(subtype, " xml json css csv markdown ")) return concat("part.", subtype);
  const bool is_text =
      type.starts_with("text/") || extension == "url" ||
      is_listed(subtype, " javascript delivery-status disposition-notification feedback-report ");
  return is_text ? std::optional{"part.txt"} : std::nullopt;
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
  const std::string extension = extension_of(filename);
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

std::string join_folded_lines(std::string_view text) {
  std::string joined;
  for (line_block lines{text}; !lines.text.empty();) {
    const std::string_view next = lines.take_line().text;
    const bool continues = is_one_of(byte_at(next, 0), " \t");
    joined.append(continues ? "" : "\n") += next.substr(continues ? 1 : 0);
  }
  return joined;
}

}  // namespace urlward::cli
