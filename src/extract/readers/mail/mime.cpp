// Walks the parts of one message, which GMime parses and decodes.
#include "extract/readers/mail/gmime.hpp"
#include "extract/readers/mail/mail.hpp"
#include "extract/readers/mail/mail_text.hpp"
#include "extract/scan_file.hpp"
#include "io/text_stream.hpp"
#include "text/ascii.hpp"
#include "text/describe.hpp"
#include "text/regex.hpp"

namespace urlward::detail {
namespace {

using namespace text;

/// Multiparts and forwarded messages count alike.
constexpr std::size_t deepest_part = 32;
/// A forwarded message is decoded once at each level, so this may be reached by a smaller one.
constexpr std::size_t most_decoded = 4 * longest_message;

constexpr std::string_view plain_text = "part.log";

std::string_view or_empty(const char* text) { return text == nullptr ? "" : text; }

std::optional<std::string> if_present(const char* text) {
  return text == nullptr ? std::nullopt : std::optional{std::string{text}};
}

std::string parameter_of(GMimeObject* part, const char* name) {
  return lowered(or_empty(gmime().g_mime_object_get_content_type_parameter(part, name)));
}

/// RFC 2045 takes a type that cannot be read for plain text, and GMime takes it for binary data.
std::string type_of(GMimeObject* part) {
  const char* const field = gmime().g_mime_object_get_header(part, "Content-Type");
  static const regex well_formed{R"(^\s*(\([^)]*\)\s*)*[\w.+-]+\s*/\s*[\w.+-])"};
  if (field != nullptr && !well_formed.find(field)) return "text/plain";
  GMimeContentType* const type = gmime().g_mime_object_get_content_type(part);
  return lowered(concat(or_empty(gmime().g_mime_content_type_get_media_type(type)), "/",
                        or_empty(gmime().g_mime_content_type_get_media_subtype(type))));
}

/// GMime leaves an unknown encoding as it is, ends base64 at the first padding, and makes noise of
/// a plain URL that is labelled as base64. Other readers may find more.
bool is_badly_encoded(GMimeObject* part, GMimeContentEncoding encoding, std::string_view encoded) {
  if (encoding == GMIME_CONTENT_ENCODING_DEFAULT)
    return !or_empty(gmime().g_mime_object_get_header(part, "Content-Transfer-Encoding")).empty();
  return encoding == GMIME_CONTENT_ENCODING_BASE64 &&
         (encoded.find('.') != npos || encoded.find(':') != npos ||
          alphanumerics.any_in(encoded.substr(std::min(encoded.find('='), encoded.size()))));
}

gobject<GMimeStream> stream_of(std::string_view bytes) {
  return gobject<GMimeStream>{
      gmime().g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size())};
}

std::string decode(GMimeDataWrapper* content, std::string_view encoded) {
  if (gmime().g_mime_data_wrapper_get_encoding(content) == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE)
    gmime().g_mime_data_wrapper_set_stream(content,
                                           stream_of(without_transport_padding(encoded)).get());
  const gobject<GMimeStream> out{gmime().g_mime_stream_mem_new()};
  gmime().g_mime_data_wrapper_write_to_stream(content, out.get());
  const GByteArray* const bytes =
      gmime().g_mime_stream_mem_get_byte_array(reinterpret_cast<GMimeStreamMem*>(out.get()));
  return {bytes->data, bytes->data + bytes->len};
}

/// What the parser met that mail readers may understand in different ways.
struct parser_faults {
  bool may_hide_text = false;
  /// These are the offsets of lines in a header that are no fields. GMime drops them.
  std::vector<std::size_t> stray_lines;
  /// GMime stops at a part's header that it cannot read, and drops all that follows.
  gint64 parsed_size = 0;

  static void add(gint64 offset, GMimeParserWarning code, const gchar* item, gpointer self) {
    parser_faults& faults = *static_cast<parser_faults*>(self);
    if (code == GMIME_CRIT_INVALID_HEADER_NAME && offset >= 0)
      faults.stray_lines.push_back(static_cast<std::size_t>(offset));
    const bool conflicts =
        code == GMIME_CRIT_CONFLICTING_HEADER || code == GMIME_CRIT_CONFLICTING_PARAMETER;
    faults.may_hide_text =
        faults.may_hide_text ||
        (conflicts &&
         is_listed(or_empty(item), " content-type content-transfer-encoding boundary charset "));
  }
};

gobject<GMimeObject> parse(std::string_view text, parser_faults& faults) {
  const std::unique_ptr<GMimeParserOptions, void (*)(GMimeParserOptions*)> options{
      gmime().g_mime_parser_options_new(), gmime().g_mime_parser_options_free};
  gmime().g_mime_parser_options_set_warning_callback(options.get(), parser_faults::add, &faults);
  const gobject<GMimeParser> parser{gmime().g_mime_parser_new_with_stream(stream_of(text).get())};
  // As a part, the message is parsed without its addresses and dates, which are not needed.
  gobject<GMimeObject> body{gmime().g_mime_parser_construct_part(parser.get(), options.get())};
  faults.parsed_size = gmime().g_mime_parser_tell(parser.get());
  faults.may_hide_text = faults.may_hide_text || faults.parsed_size < std::ssize(text);
  return body;
}

// NOLINTBEGIN(misc-no-recursion): parts are followed only to a fixed depth
/// Reads one message. A forwarded one gets a reader of its own.
class message_reader {
 public:
  message_reader(std::string_view text, mail_part whole, const mail_handlers& handlers,
                 std::size_t& decoded_size)
      : text_(text), whole_(std::move(whole)), handlers_(handlers), decoded_size_(decoded_size) {}

  void run(std::size_t depth) {
    if (c0_controls_and_space.covers(text_)) return;
    const bool is_within_limits = !is_too_complex(text_);
    const gobject<GMimeObject> body = is_within_limits ? parse(text_, faults_) : nullptr;
    if (!body) {
      handlers_.on_skip(whole_,
                        is_within_limits ? skip_reason::mail_malformed : skip_reason::mail_limit);
      handlers_.on_text(whole_, text_, plain_text);
      return;
    }
    if (depth == 0)
      whole_.message_id = if_present(gmime().g_mime_object_get_header(body.get(), "Message-ID"));
    if (faults_.may_hide_text) {
      handlers_.on_skip(whole_, skip_reason::mail_malformed);
    } else if (!faults_.stray_lines.empty()) {
      handlers_.on_skip(whole_, skip_reason::mail_stray_line);
    }
    read_stray_lines();
    read_fields(body.get(), numbered(whole_.number, "header"));
    // In IMAP's numbering, a multipart body has no number apart from that of its message.
    read_part(body.get(),
              as_multipart(body.get()) != nullptr ? whole_.number : numbered(whole_.number, "1"),
              depth);
    const mail_part end = place_at(faults_.parsed_size, whole_.number);
    if (counted_ < text_.size()) handlers_.on_text(end, text_.substr(counted_), plain_text);
  }

 private:
  static std::string numbered(const std::string& parent, std::string_view child) {
    return concat(parent, parent.empty() ? "" : ".", child);
  }

  static GMimeMultipart* as_multipart(GMimeObject* part) {
    return downcast<GMimeMultipart>(part, gmime().g_mime_multipart_get_type());
  }

  /// Returns a place at that offset of the text. For offsets in order, all calls together take time
  /// linear in the text.
  mail_part place_at(gint64 offset, std::string number) {
    const std::size_t at =
        std::min(static_cast<std::size_t>(std::max<gint64>(offset, 0)), text_.size());
    if (at < counted_) counted_ = lines_ = 0;
    lines_ +=
        static_cast<std::size_t>(std::ranges::count(text_.substr(counted_, at - counted_), '\n'));
    counted_ = at;
    return {.message = whole_.message,
            .message_id = whole_.message_id,
            .number = std::move(number),
            .line = whole_.line + (whole_.is_verbatim ? lines_ : 0),
            .offset = whole_.offset + (whole_.has_same_bytes ? at : 0),
            .has_same_bytes = false,
            .is_verbatim = false};
  }

  void read_stray_lines() {
    for (const std::size_t offset : std::exchange(faults_.stray_lines, {})) {
      const std::string_view rest = text_.substr(std::min(offset, text_.size()));
      handlers_.on_text(place_at(static_cast<gint64>(offset), whole_.number),
                        std::string{rest.substr(0, rest.find('\n'))}, plain_text);
    }
  }

  void read_fields(GMimeObject* part, const std::string& number) {
    GMimeHeaderList* const fields = gmime().g_mime_object_get_header_list(part);
    for (int i = 0; i < gmime().g_mime_header_list_get_count(fields); ++i) {
      GMimeHeader* const field = gmime().g_mime_header_list_get_header_at(fields, i);
      const std::string_view name = or_empty(gmime().g_mime_header_get_name(field));
      // These hold the names of files and parts, which look like hosts.
      if (is_listed(name, " content-type content-disposition content-id ")) continue;
      // A list's fields hold URLs in angle brackets, which are folded anywhere (RFC 2369).
      const std::string_view raw = or_empty(gmime().g_mime_header_get_raw_value(field));
      const bool holds_urls = is_listed(name.substr(0, 5), " list- ") && raw.find("=?") == npos;
      const std::string_view value =
          holds_urls ? raw : or_empty(gmime().g_mime_header_get_value(field));
      mail_part place = place_at(gmime().g_mime_header_get_offset(field), number);
      place.names_sender = is_listed(name, " from sender reply-to ");
      // A URL on a line of its own passes for a field that is named like its scheme.
      handlers_.on_text(place, concat(name, value.starts_with('/') ? ":" : ": ", value),
                        plain_text);
      if (place.names_sender) read_senders(place, std::string{raw});
    }
  }

  void read_senders(const mail_part& place, const std::string& field) const {
    const gobject<InternetAddressList> senders{
        gmime().internet_address_list_parse(nullptr, field.c_str())};
    for (int i = 0; senders && i < gmime().internet_address_list_length(senders.get()); ++i) {
      InternetAddress* const sender = gmime().internet_address_list_get_address(senders.get(), i);
      if (auto* const mailbox = downcast<InternetAddressMailbox>(
              sender, gmime().internet_address_mailbox_get_type())) {
        handlers_.on_sender(place, or_empty(gmime().internet_address_get_name(sender)),
                            or_empty(gmime().internet_address_mailbox_get_addr(mailbox)));
      }
    }
  }

  void read_part(GMimeObject* part, const std::string& number, std::size_t depth) {
    if (depth > deepest_part || decoded_size_ > most_decoded) {
      handlers_.on_skip(place_at(static_cast<gint64>(counted_), number), skip_reason::mail_limit);
    } else if (GMimeMultipart* const multipart = as_multipart(part)) {
      read_multipart(multipart, number, depth);
    } else if (auto* const leaf = downcast<GMimePart>(part, gmime().g_mime_part_get_type())) {
      read_leaf(leaf, number, depth);
    }
  }

  void read_multipart(GMimeMultipart* multipart, const std::string& number, std::size_t depth) {
    const mail_part start = place_at(static_cast<gint64>(counted_), number);
    const int count = gmime().g_mime_multipart_get_count(multipart);
    const std::string_view prologue = or_empty(gmime().g_mime_multipart_get_prologue(multipart));
    // If the boundary is wrong, all the parts are in the prologue, and still encoded.
    if (count == 0 && !prologue.empty()) handlers_.on_skip(start, skip_reason::mail_malformed);
    handlers_.on_text(start, prologue, plain_text);
    for (int i = 0; i < count; ++i) {
      GMimeObject* const child = gmime().g_mime_multipart_get_part(multipart, i);
      const std::string child_number = numbered(number, std::to_string(i + 1));
      read_fields(child, child_number);
      read_part(child, child_number, depth + 1);
    }
    handlers_.on_text(
        start, std::string{or_empty(gmime().g_mime_multipart_get_epilogue(multipart))}, plain_text);
  }

  [[nodiscard]] std::string_view encoded_text(GMimeDataWrapper* content) const {
    const GMimeStream& bounds = *gmime().g_mime_data_wrapper_get_stream(content);
    const std::string_view head = text_.substr(0, static_cast<std::size_t>(bounds.bound_end));
    return head.substr(std::min(static_cast<std::size_t>(bounds.bound_start), head.size()));
  }

  void read_leaf(GMimePart* leaf, const std::string& number, std::size_t depth) {
    GMimeDataWrapper* const content = gmime().g_mime_part_get_content(leaf);
    if (content == nullptr) return;
    mail_part place =
        place_at(gmime().g_mime_data_wrapper_get_stream(content)->bound_start, number);
    const std::string type = place.type.emplace(type_of(&leaf->parent_object));
    place.filename = if_present(gmime().g_mime_part_get_filename(leaf));
    const GMimeContentEncoding encoding = gmime().g_mime_data_wrapper_get_encoding(content);
    // The values up to this one stand for no encoding.
    place.is_verbatim = whole_.is_verbatim && encoding <= GMIME_CONTENT_ENCODING_BINARY;
    if (is_badly_encoded(&leaf->parent_object, encoding, encoded_text(content)))
      handlers_.on_skip(place, skip_reason::mail_malformed);
    const std::string bytes = decode(content, encoded_text(content));
    place.has_same_bytes = whole_.has_same_bytes && bytes == encoded_text(content);
    // GMime drops what stands outside the lines "begin" and "end", but a mail reader shows it.
    if (encoding == GMIME_CONTENT_ENCODING_UUENCODE)
      read_around_uuencoded(encoded_text(content), place);
    decoded_size_ += bytes.size();
    const std::string filename = place.filename.value_or(io::is_pdf("", bytes) ? "part.pdf" : "");
    if (is_message(type, filename)) {
      std::string_view forwarded = bytes;
      if (forwarded.starts_with("From ") || forwarded.starts_with(">From ")) {
        forwarded.remove_prefix(forwarded.find('\n') + 1);
        place.offset += place.has_same_bytes ? bytes.size() - forwarded.size() : 0;
        place.line += place.is_verbatim ? 1 : 0;
      }
      message_reader{forwarded, std::move(place), handlers_, decoded_size_}.run(depth + 1);
    } else if (const auto text =
                   handlers_.convert ? handlers_.convert(filename, bytes) : std::nullopt) {
      place.is_verbatim = place.has_same_bytes = false;
      handlers_.on_text(place, *text, "converted");
    } else if (const std::optional<std::string> name = name_as_text(type, filename, bytes)) {
      read_text(&leaf->parent_object, bytes, std::move(place), *name);
    } else if (!bytes.empty()) {
      handlers_.on_skip(place, is_picture_or_signature(type, filename, bytes)
                                   ? skip_reason::mail_picture
                                   : skip_reason::mail_document);
    }
  }

  void read_around_uuencoded(std::string_view encoded, const mail_part& place) {
    const std::size_t begin = std::min(encoded.find("begin "), encoded.size());
    handlers_.on_text(place, encoded.substr(0, begin), plain_text);
    const std::string_view data = encoded.substr(begin, encoded.find("\nend", begin) - begin);
    handlers_.on_text(place, encoded.substr(begin + data.size()), plain_text);
    // The encoding has no small letters.
    if (contains_any(data, {"http", "www."})) handlers_.on_skip(place, skip_reason::mail_malformed);
  }

  void read_text(GMimeObject* part, std::string_view bytes, mail_part place,
                 const std::string& name) {
    // ICU converts the character set, since GMime would drop the bytes that it cannot convert.
    const std::string label = parameter_of(part, "charset");
    const std::optional<std::string> encoding =
        label.empty() ? io::declared_encoding(name, bytes).value_or(handlers_.encoding)
                      : io::encoding_named(label);
    std::optional<std::string> text =
        encoding ? std::optional{io::decode_text(bytes, *encoding)} : std::nullopt;
    // No conversion loses every URL, unless the character set is not the declared one.
    if (is_document(place.filename.value_or(""), bytes)) {
      handlers_.on_skip(place, skip_reason::mail_document);
      text = bytes;
    } else if (!text || (bytes.find("://") != npos && text->find("://") == npos)) {
      handlers_.on_skip(place, skip_reason::mail_charset);
      text = bytes;
    }
    if (!is_document("", bytes) && find_undecoded(*text).url)
      handlers_.on_skip(place, skip_reason::mail_undecoded_url);
    if (place.type == "text/plain" && parameter_of(part, "format") == "flowed" &&
        parameter_of(part, "delsp") == "yes") {
      text = join_flowed_lines(*text);
      place.is_verbatim = false;
    }
    place.has_same_bytes = place.has_same_bytes && *text == bytes;
    handlers_.on_text(place, *text, name);
  }

  std::string_view text_;
  mail_part whole_;
  const mail_handlers& handlers_;
  std::size_t& decoded_size_;
  /// GMime may report a fault as long as the parts live, since it decodes their fields late.
  parser_faults faults_;
  /// This many line feeds stand before the offset `counted_`.
  std::size_t lines_ = 0;
  std::size_t counted_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void read_message(std::string_view text, const mail_part& whole, const mail_handlers& handlers) {
  std::size_t decoded_size = 0;
  message_reader{text, whole, handlers, decoded_size}.run(0);
}

}  // namespace urlward::detail
