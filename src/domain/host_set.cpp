#include "domain/host_set.hpp"

#include "domain/names.hpp"
#include "text/split.hpp"

namespace urlward::domain {
namespace {

// One store holds less than 64 MiB, so a longer list gets several.
constexpr std::size_t bytes_in_a_store = std::size_t{60} << 20U;

}  // namespace

std::string scoped_name::pattern() const {
  return text::concat(scope == scope::subdomains ? "*" : "", scope == scope::name ? "" : ".", name);
}

void host_set::builder::add(scoped_name entry) {
  if (entry.name.size() > longest_name) return;
  std::string& names = pending_[static_cast<std::size_t>(entry.scope)];
  names.append(entry.name) += '\n';
  if (names.size() > bytes_in_a_store) flush(entry.scope);
}

void host_set::builder::flush(scope which) {
  const std::string text = std::exchange(pending_[static_cast<std::size_t>(which)], {});
  if (text.empty()) return;
  std::vector<std::string_view> names;
  for (const std::string_view name : text::split{text, '\n'}) names.push_back(name);
  names.pop_back();
  stores_.emplace_back(which, name_store::of_names(names));
}

host_set host_set::builder::build() && {
  for (const scope each : {scope::name, scope::subdomains, scope::both}) flush(each);
  host_set made;
  made.stores_ = std::move(stores_);
  return made;
}

std::optional<scoped_name> host_set::search(std::string_view host) const {
  std::optional<scoped_name> longest;
  for (const auto& [which, store] : stores_) {
    const name_index index = store.index();
    if (which != scope::subdomains && index.contains(host)) return scoped_name{host, which};
    if (which == scope::name) continue;
    for (std::string_view name = storable_part(parent_of(host));
         name.size() > (longest ? longest->name.size() : 0); name = parent_of(name)) {
      if (index.contains(name)) longest = {name, which};
    }
  }
  return longest;
}

}  // namespace urlward::domain
