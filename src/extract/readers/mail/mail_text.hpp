// What is decided about a message's text without GMime.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace urlward::detail {

/// `starts_mailbox_entry` looks at this much.
inline constexpr std::size_t entry_start_size = 1024;

/// Whether the text starts with the "From " line of an mbox file (RFC 4155). Some writers do not
/// escape such a line in a body, so it counts only with a field after it, and with a time in it or
/// nothing but a sender.
bool starts_mailbox_entry(std::string_view text);

/// Mail is often saved without a telling name, as in a Maildir.
bool starts_like_mail(std::string_view text);

/// Whether the message has so many parts or fields that parsing it would take much time or memory.
/// This errs on the high side, since it knows no boundaries.
bool is_too_complex(std::string_view message);

/// These take a media type in lower case, and the file name of an attachment or else empty text.
bool is_message(std::string_view type, std::string_view filename);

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

}  // namespace urlward::detail
