#include <urlward/match_list.hpp>

#include <urlward/tidy.hpp>

#include "policy/addresses.hpp"
#include "policy/lists/list_file.hpp"
#include "text/usage_error.hpp"
#include "url/input.hpp"

namespace urlward {
namespace {

bool covers(const std::vector<url_list>& lists, const lint::context& url) {
  const std::optional<lint::host_view>& host = url.host();
  const std::optional<url_view>& reading = url.url();
  if (!reading || !host) return false;
  const listed_host name{*host};
  const listed_url sought{name, *reading, url.written(url_part::path)};
  return std::ranges::any_of(lists, [&](const url_list& list) {
    const auto is_listed = [&](const ip_address& each) {
      return list.find_network(each) != nullptr;
    };
    const std::optional<ip_address>& address = name.address();
    return (address && std::ranges::any_of(addresses::reached_through(*address), is_listed)) ||
           list.find_host(sought) || (!list.denied.is_empty() && list.find_prefix(sought));
  });
}

}  // namespace

struct match_list::state {
  std::vector<url_list> lists;
  std::string warnings;
  lint::lint_data data{{{}, false, {}}};
};

result<match_list> detail::read_match_list(const std::string& source,
                                           const std::function<std::string()>& read) {
  try {
    auto made = std::make_shared<match_list::state>();
    made->lists = parse_list(read(), source, list_role::deny, made->warnings);
    return match_list{std::move(made)};
  } catch (const text::usage_error& fault) {
    return error{fault.code, {}, fault.what()};
  }
}

result<match_list> match_list::from_file(const std::string& path) {
  return detail::read_match_list(path, [&] { return read_list_text(path); });
}

result<match_list> match_list::from_text(std::string_view text) {
  return detail::read_match_list("<list>", [&] { return std::string{text}; });
}

result<bool> match_list::matches(std::string_view text, const limits& bounds) const {
  if (text.size() > length_limit(bounds)) return too_long(bounds);
  const parse_options options{.limits = bounds};
  const lint::context url{text, options, state_->data};
  if (url.scheme() != scheme_use::present) {
    if (const result<void> checked = require_scheme(text); !checked) return checked.error();
  }
  if (const std::optional<error>& failure = url.failure()) return *failure;
  if (covers(state_->lists, url)) return true;
  if (url.kind() != lint::url_class::irregular || text.find('\\') == text::npos) return false;
  // Browsers read "https://a.example\@b.example/" as a.example, but curl goes to b.example.
  std::string escaped{text};
  std::ranges::replace(escaped, '\\', '_');
  return covers(state_->lists, {escaped, options, state_->data});
}

std::string_view match_list::warnings() const noexcept { return state_->warnings; }

}  // namespace urlward
