// Why a file or a part of a message was not read, or not all of it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace urlward::detail {

enum class skip_reason : std::uint8_t {
  binary,
  compressed,
  link,
  special,
  leftover,
  mail,
  converter,
  undecoded_url,
  limit,
  // These concern one message, or one of its parts.
  mail_picture,
  mail_document,
  mail_charset,
  mail_undecoded_url,
  mail_stray_line,
  mail_malformed,
  mail_limit,
};

struct skip_wording {
  std::string_view of_one;
  std::string_view label;
  /// This is likely to hide a link from somebody who wants to know of all.
  bool fails = false;
  /// What could be read was searched.
  bool is_partly_read = false;
};

/// These are in the order of `skip_reason`.
inline constexpr auto skip_wordings = std::to_array<skip_wording>({
    {"is binary (see --pre)", "binary"},
    {"is compressed", "compressed"},
    {"is a symbolic link", "symbolic links"},
    {"is a device, a socket or a pipe", "devices, sockets and pipes"},
    {"was left by a urlward that was killed", "left by a killed urlward"},
    {"is mail, which needs GMime", "mail, which needs GMime", true},
    {"could not be converted", "not converted", true},
    {"has a URL that does not decode (see --encoding)", "with a URL that does not decode", true,
     true},
    {"is too large or too complex", "too large or too complex", true, true},
    {"is a picture or a signature", "pictures and signatures"},
    {"is not text", "not text", true},
    {"has an unknown or wrong character set", "in an unknown or wrong character set", false, true},
    {"has a URL that does not decode (see --encoding)", "with a URL that does not decode", true,
     true},
    {"has a line in its header that is no field", "with a stray line in the header", false, true},
    {"is malformed", "malformed", true, true},
    {"is too large or too complex", "too large or too complex", true, true},
});

constexpr const skip_wording& wording_of(skip_reason reason) {
  return skip_wordings.at(static_cast<std::size_t>(reason));
}

}  // namespace urlward::detail
