// How the values of a policy's settings are understood. Each function belongs to a row of the
// table.
#pragma once

#include "config/settings.hpp"

namespace urlward::settings {

/// Parses each item of a list, and appends it.
template <class Item, class Parse>
void append(std::vector<Item>& to, const value& list, const Parse& parse) {
  for (const value& item : list.list()) {
    result<Item> parsed = parse(item.text());
    if (!parsed) item.refuse(parsed.error().message, parsed.error().code);
    to.push_back(*std::move(parsed));
  }
}

template <auto List>
void add_networks(resolved& to, const value& list) {
  append(to.policy.*List, list, parse_network);
}

template <auto List>
void add_patterns(resolved& to, const value& list) {
  append(to.policy.*List, list, parse_host_pattern);
}

template <auto Switch>
void set_switch(resolved& to, const value& is_on) {
  to.policy.*Switch = is_on.boolean();
}

void add_ports(resolved& to, const value& list);
void add_schemes(resolved& to, const value& list);
void add_endpoints(resolved& to, const value& list);
void add_only_hosts(resolved& to, const value& list);
void add_only_lists(resolved& to, const value& list);
void add_only_urls(resolved& to, const value& list);
void add_denied_urls(resolved& to, const value& list);
void add_denied_regexes(resolved& to, const value& list);

}  // namespace urlward::settings
