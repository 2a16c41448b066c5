// Stands in for the MIME parser in a build without GMime, so that `scan` can say what is missing.
#include <stdexcept>

#include "extract/readers/mail/mail.hpp"

namespace urlward::detail {

std::optional<std::string> prepare_for_mail() {
  return "this urlward was built without GMime, which mail needs";
}

void read_message(std::string_view /*text*/, const mail_part& /*whole*/,
                  const mail_handlers& /*handlers*/) {
  throw std::logic_error{"mail was read without GMime"};
}

}  // namespace urlward::detail
