#include <urlward/hsts.hpp>

#include <algorithm>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>
#include <vector>

#include "domain/hsts/hsts.hpp"
#include "domain/names.hpp"
#include "domain/suffix.hpp"
#include "io/stored_file.hpp"
#include "ip/ipv4.hpp"

namespace urlward {
namespace {

using domain::hsts_expiry;
using std::chrono::seconds;
using std::chrono::sys_seconds;

hsts_expiry expiry_of(const domain::hsts_header& header, sys_seconds now) {
  const auto most = static_cast<std::uint64_t>(std::max(domain::end_of_time - now, {}).count());
  const sys_seconds until = now + seconds{std::min(header.max_age, most)};
  return {until, header.include_subdomains ? until : sys_seconds{}};
}

/// A host repeats its header in every response, and a slightly later expiry is not worth a write.
bool is_mere_renewal(const hsts_expiry& stored, const hsts_expiry& fresh, sys_seconds now) {
  const seconds slack = std::min((fresh.host - now) / 100, seconds{3600});
  const auto is_close = [&](sys_seconds old, sys_seconds next) {
    return old <= next && next - old <= slack;
  };
  return is_close(stored.host, fresh.host) && is_close(stored.subdomains, fresh.subdomains);
}

using entry_map = decltype(domain::hsts_file::entries);

constexpr std::size_t most_in_memory = 50'000;

/// Drops a tenth of the entries, so that the work is spread over many calls. Those that have
/// expired go first, and then those of the sites with the most hosts: a server that floods the
/// store with its subdomains pushes out only its own.
void make_room(entry_map& entries, sys_seconds now) {
  std::erase_if(entries, [&](const auto& each) { return each.second.host <= now; });
  struct candidate {
    entry_map::const_iterator entry;
    std::size_t place_in_site = 0;
  };
  std::vector<candidate> all;
  all.reserve(entries.size());
  for (auto each = entries.cbegin(); each != entries.cend(); ++each) all.push_back({each});
  // Within a site, shorter names are likelier to be the parents of others.
  std::ranges::sort(all, {}, [](const candidate& each) { return each.entry->first.size(); });
  std::unordered_map<std::string_view, std::size_t> counts;
  for (candidate& each : all) {
    const std::string_view name = each.entry->first;
    each.place_in_site =
        counts[domain::suffix_rules{}.site_of(name, suffix_list::icann).value_or(name)]++;
  }
  std::ranges::sort(all, {}, [&](const candidate& each) {
    return std::pair{each.place_in_site, now - each.entry->second.host};
  });
  for (std::size_t i = most_in_memory / 10 * 9; i < all.size(); ++i) entries.erase(all[i].entry);
}

}  // namespace

struct hsts_store::state {
  clock custom_clock;
  std::string path;
  mutable std::shared_mutex lock;
  /// These are the file's entries. None is dropped before it expires.
  domain::hsts_file known;
  /// These entries are not in the file yet. Without a file, all entries are here.
  entry_map unsaved;

  [[nodiscard]] hsts_expiry find(std::string_view name) const {
    for (const entry_map* entries : {&unsaved, &known.entries}) {
      if (const auto found = entries->find(name); found != entries->end()) return found->second;
    }
    return {};
  }

  [[nodiscard]] sys_seconds now() const {
    return custom_clock ? custom_clock()
                        : std::chrono::floor<seconds>(std::chrono::system_clock::now());
  }

  // The file is read again under its lock, for what other processes have learned since.
  result<void> save(sys_seconds time, std::chrono::milliseconds lock_timeout) {
    result<domain::hsts_file> file = domain::hsts_file{};
    result<void> saved =
        io::update_file(path, lock_timeout, [&](std::string_view content) -> result<std::string> {
          file = domain::parse_hsts_file(path, content);
          if (!file) return file.error();
          for (const auto& [name, until] : unsaved) file->entries[name] = until;
          return domain::write_hsts_file(*file, time);
        });
    if (!saved) return saved;
    known = *std::move(file);
    unsaved.clear();
    return saved;
  }
};

hsts_store::hsts_store(clock now) : state_(std::make_unique<state>()) {
  state_->custom_clock = std::move(now);
}

hsts_store::~hsts_store() = default;

result<std::shared_ptr<hsts_store>> hsts_store::open(const std::string& path, clock now) {
  return detail::hsts_opener::open(path, std::move(now), nullptr);
}

result<std::shared_ptr<hsts_store>> detail::hsts_opener::open(const std::string& path,
                                                              hsts_store::clock now,
                                                              io::file_copies* copies) {
  result<std::optional<std::string>> content = io::read_file(path);
  // A store is shared and grows, so the file itself comes before its copy.
  const bool is_elsewhere =
      copies != nullptr && copies->contains(path) && (!content || (!*content && copies->at(path)));
  if (is_elsewhere) content = copies->at(path);
  if (!content) return content.error();
  if (copies != nullptr) (*copies)[path] = *content;
  result<domain::hsts_file> file = domain::parse_hsts_file(path, content->value_or(""));
  if (!file) return file.error();
  auto store = std::make_shared<hsts_store>(std::move(now));
  if (!is_elsewhere) store->state_->path = path;
  store->state_->known = *std::move(file);
  return store;
}

bool hsts_store::covers(const mapped_host& host) const {
  if (host.kind() != host_kind::domain) return false;
  const std::string_view name = domain::without_trailing_dots(host.ascii());
  const sys_seconds now = state_->now();
  const std::shared_lock reading{state_->lock};
  for (std::string_view tree = domain::storable_part(name); !tree.empty();
       tree = domain::parent_of(tree)) {
    const hsts_expiry until = state_->find(tree);
    if ((tree.size() == name.size() ? until.host : until.subdomains) > now) return true;
  }
  return false;
}

result<void> hsts_store::learn(const mapped_host& host, std::string_view header,
                               std::chrono::milliseconds lock_timeout) {
  const std::string name{domain::without_trailing_dots(host.ascii())};
  const std::optional<domain::hsts_header> parsed = domain::parse_hsts_header(header);
  // Some other names, such as "1.2.3.4..", would not read back from the file as themselves.
  if (!parsed || !domain::is_dns_name(name) || ip::ends_in_number(name)) return {};
  const sys_seconds now = state_->now();
  const hsts_expiry fresh = expiry_of(*parsed, now);
  const std::scoped_lock writing{state_->lock};
  const bool owes_file = !state_->path.empty() && !state_->unsaved.empty();
  if (is_mere_renewal(state_->find(name), fresh, now) && !owes_file) return {};
  if (state_->unsaved.size() >= most_in_memory) make_room(state_->unsaved, now);
  state_->unsaved[name] = fresh;
  return state_->path.empty() ? result<void>{} : state_->save(now, lock_timeout);
}

}  // namespace urlward
