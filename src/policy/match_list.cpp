#include <urlward/match_list.hpp>

#include <urlward/tidy.hpp>

#include "policy/addresses.hpp"
#include "policy/url_list.hpp"
#include "text/usage_error.hpp"
#include "url/input.hpp"

namespace urlward {
namespace {

bool covers(const url_list& list, const lint::context& url) {
  const std::optional<lint::host_view>& host = url.host();
  const std::optional<url_view>& reading = url.url();
  if (!reading || !host) return false;
  const listed_host sought{*host};
  if (const std::optional<ip_address>& address = sought.address()) {
    const auto is_listed = [&](const ip_address& each) {
      return list.networks.find(each) != nullptr;
    };
    if (std::ranges::any_of(addresses::reached_through(*address), is_listed)) return true;
  } else if (list.hosts.find(sought.key())) {
    return true;
  }
  return !list.prefixes.is_empty() &&
         list.prefixes.find_any_reading(*reading, url.written(url_part::path), {url.data().lists});
}

}  // namespace

struct match_list::state {
  template <class Read>
  static result<match_list> load(const Read& read) {
    try {
      auto made = std::make_shared<state>();
      made->list = read(made->warnings);
      return match_list{std::move(made)};
    } catch (const text::usage_error& fault) {
      return error{fault.code, {}, fault.what()};
    }
  }

  url_list list;
  std::string warnings;
  lint::lint_data data{{{}, false, {}}};
};

result<match_list> match_list::from_file(const std::string& path) {
  return state::load(
      [&](std::string& warnings) { return read_list_file(path, list_role::deny, warnings); });
}

result<match_list> match_list::from_text(std::string_view text) {
  return state::load(
      [&](std::string& warnings) { return parse_list(text, "<list>", list_role::deny, warnings); });
}

result<bool> match_list::matches(std::string_view text, const limits& bounds) const {
  if (text.size() > length_limit(bounds)) return too_long(bounds);
  const parse_options options{.limits = bounds};
  const lint::context url{text, options, state_->data};
  if (url.scheme() != scheme_use::present) {
    if (const result<void> checked = require_scheme(text); !checked) return checked.error();
  }
  if (const std::optional<error>& failure = url.failure()) return *failure;
  if (covers(state_->list, url)) return true;
  if (url.kind() != lint::url_class::irregular || text.find('\\') == text::npos) return false;
  // Browsers read "https://a.example\@b.example/" as a.example, but curl goes to b.example.
  std::string escaped{text};
  std::ranges::replace(escaped, '\\', '_');
  return covers(state_->list, {escaped, options, state_->data});
}

std::string_view match_list::warnings() const noexcept { return state_->warnings; }

}  // namespace urlward
