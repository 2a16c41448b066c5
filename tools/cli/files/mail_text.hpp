// What is decided about a message's text without GMime.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace urlward::cli {

/// Whether the message has so many parts or fields that parsing it would take much time or memory.
/// This errs on the high side, since it knows no boundaries.
bool is_too_complex(std::string_view message);

/// These take a media type in lower case, and the file name of an attachment or else empty text.
bool is_message(std::string_view type, std::string_view filename);

/// `name_as_text` returns this for a calendar or a contact.
inline constexpr const char* calendar_name = "part.ics";

/// Returns a file name that tells the part's syntax, or nothing if the part is no text.
std::optional<std::string> name_as_text(std::string_view type, std::string_view filename,
                                        std::string_view content);

/// Whether the content is a PDF, an Office file or an archive, whatever its type says.
bool is_document(std::string_view filename, std::string_view content);

/// A reader opens an attachment by its name, so the name must not say otherwise.
bool is_picture_or_signature(std::string_view type, std::string_view filename,
                             std::string_view content);

/// Drops the spaces that a gateway may add after a soft line break of quoted-printable (RFC 2045,
/// section 6.7). GMime would leave such a line broken.
std::string without_transport_padding(std::string_view encoded);

/// Joins the lines of "format=flowed; delsp=yes" (RFC 3676), which may break inside a URL.
std::string join_flowed_lines(std::string_view text);

/// Joins the lines of a calendar or a contact (RFC 5545, section 3.1), which break anywhere.
std::string join_folded_lines(std::string_view text);

}  // namespace urlward::cli
