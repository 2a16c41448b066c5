// Setters and edits. Fields: a letter for the standard and a URL; then a letter for an edit and
// its value, again and again.
#include <array>

#include "support.hpp"

namespace urlward::fuzz {
namespace {

constexpr std::array setters{&url::set_pathname, &url::set_search,   &url::set_hash,
                             &url::set_username, &url::set_password, &url::set_port,
                             &url::set_host,     &url::set_hostname, &url::set_protocol,
                             &url::set_href};
constexpr std::size_t setters_that_keep_the_host = 6;
constexpr std::size_t parts = 8;
constexpr std::size_t other_edits = 6;

result<url> edited(const url& target, std::size_t which, std::string_view value) {
  const std::string_view name = value.substr(0, value.find('='));
  switch (which) {
    case 0: return append_path(target, value);
    case 1: return append_query(target, name, value.substr(name.size()));
    case 2: return set_query(target, name, value.substr(name.size()));
    case 3: return drop_query(target, value.substr(0, 64));
    case 4: return strip_tracking(target);
    case 5: return sort_query(target);
    default: return set_part(target, static_cast<url_part>(which - other_edits), value);
  }
}

void apply_edit(url& target, std::size_t which, std::string_view value) {
  const result<url> after = edited(target, which, value);
  if (!after) {
    require_sound(after.error(), value);
    return;
  }
  url_part changed = which == 0 ? url_part::path : url_part::query;
  if (which >= other_edits) changed = static_cast<url_part>(which - other_edits);
  // Under another scheme the URL Standard may spell any part otherwise.
  for (std::size_t part = 0; part < parts && changed != url_part::scheme; ++part) {
    const auto each = static_cast<url_part>(part);
    // A password brings an empty user name with it.
    if (each == url_part::username && changed == url_part::password) {
      URLWARD_REQUIRE(after->username().value_or("") == target.username().value_or(""));
    } else if (each != changed) {
      URLWARD_REQUIRE(after->get(each) == target.get(each));
    }
  }
  target = *after;
}

}  // namespace

void check(fields& input) {
  const auto which = static_cast<standard>(input.choose(2));
  result<url> target = parse(input.next(), which, {.reference = true, .zone_id = true});
  for (int count = 0; target && input.has_more() && count < 8; ++count) {
    const std::size_t choice = input.choose(setters.size() + other_edits + parts);
    const std::string_view value = input.next();
    if (choice < setters.size()) {
      const url before = *target;
      if (const result<void> done = ((*target).*setters.at(choice))(value); !done)
        require_sound(done.error(), value);
      if (choice < setters_that_keep_the_host) URLWARD_REQUIRE(target->host() == before.host());
    } else {
      apply_edit(*target, choice - setters.size(), value);
    }
    require_stable(*target);
  }
}

}  // namespace urlward::fuzz
