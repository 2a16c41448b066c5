#include "domain/name_index.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "domain/homograph/skeleton.hpp"
#include "domain/homograph/twin_filter.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {
namespace {

template <class Word>
Word word_at(std::string_view text, std::size_t at) {
  Word word = 0;
  std::memcpy(&word, text.data() + at, sizeof word);
  return word;
}

// Many equal keys would make the table slow. A homograph of a name past this limit is still found,
// through another name with the same first label.
constexpr std::size_t most_with_one_stem = 256;

std::uint32_t letter_set(std::u32string_view stem) {
  std::uint32_t set = 0;
  for (const char32_t c : stem) set |= 1U << (c % 32);
  return set;
}

std::vector<std::string_view> distinct_sites(std::span<const std::string> names,
                                             suffix_rules suffixes) {
  std::vector<std::string_view> sites;
  sites.reserve(names.size());
  for (const std::string& name : names) {
    const std::string_view bare = without_root(name);
    if (has_empty_label(bare) || parent_of(bare).empty() || bare.size() > longest_name) {
      throw std::invalid_argument{"'" + name +
                                  "' cannot be protected: it is no name like example.com"};
    }
    sites.push_back(suffixes.site_of(bare).value_or(bare));
  }
  std::ranges::sort(sites);
  sites.erase(std::ranges::unique(sites).begin(), sites.end());
  return sites;
}

}  // namespace

std::string skeleton_of_stem(std::string_view name) {
  const std::string_view stem = first_label(name);
  std::string skeleton;
  if (idna::has_ace_prefix(stem)) {
    append_skeleton(skeleton, unicode_name{stem}.labels().front());
  } else {
    append_skeleton(skeleton, stem);
  }
  return skeleton;
}

void for_each_typo_key(std::u32string_view stem,
                       const std::function<void(std::string_view)>& visit) {
  const std::string whole = text::to_utf8(stem);
  std::string key = whole;
  // What precedes a letter is moved over it, and what follows stays in place.
  for (const text::character c : text::characters{whole}) {
    const std::size_t start = text::span_of(c.bytes, whole).start;
    std::copy_backward(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(start),
                       key.begin() + static_cast<std::ptrdiff_t>(start + c.bytes.size()));
    visit(std::string_view{key}.substr(c.bytes.size()));
  }
  visit(whole);
}

// The hash is the same on all machines of one byte order, since the built-in index may have been
// made on another machine.
std::uint64_t name_index::hash(key_kind kind, std::string_view key) {
  std::uint64_t code = (key.size() * 4 + static_cast<std::uint64_t>(kind)) * 0xCBF29CE484222325U;
  const auto mix = [&](std::uint64_t word) {
    code = (code ^ word) * 0xD6E8FEB86659FD93U;
    code ^= code >> 29U;
  };
  // This reads whole words, of which the last may overlap, since the end of a byte loop is
  // mispredicted.
  if (key.size() >= 8) {
    for (std::size_t at = 0; at == 0 || at + 8 < key.size(); at += 8)
      mix(word_at<std::uint64_t>(key, at));
    mix(word_at<std::uint64_t>(key, key.size() - 8));
  } else if (key.size() >= 4) {
    mix(std::uint64_t{word_at<std::uint32_t>(key, 0)} << 32U |
        word_at<std::uint32_t>(key, key.size() - 4));
  } else if (!key.empty()) {
    for (const std::size_t at : {std::size_t{0}, key.size() / 2, key.size() - 1})
      mix(word_at<std::uint8_t>(key, at));
  }
  code = (code ^ (code >> 32U)) * 0x9E3779B97F4A7C15U;
  return code ^ (code >> 58U);
}

bool name_index::contains(std::string_view name) const {
  bool found = false;
  for_each_candidate(key_kind::name, name,
                     [&](std::string_view each) { found = found || each == name; });
  return found;
}

name_store::name_store(std::span<const std::string> names, typos typo_mode, suffix_rules suffixes) {
  const std::vector<std::string_view> sites = distinct_sites(names, suffixes);
  std::size_t keys = 0;
  for (const std::string_view site : sites)
    keys += typo_mode == with_typos ? plain_spelling(first_label(site)).size() + 3 : 2;
  // A label has dozens of variants, so the filter gets room to let few of them pass.
  make_room(std::max<std::size_t>(2 * keys, 12'000), keys);
  // The search for typos finds twins too.
  if (typo_mode == without_typos) twin_filter_ = make_twin_filter(sites);
  std::string_view stem;
  std::size_t with_that_stem = 0;
  for (const std::string_view site : sites) {
    with_that_stem =
        std::exchange(stem, first_label(site)) == first_label(site) ? with_that_stem + 1 : 1;
    const std::size_t offset = add_name(site);
    if (with_that_stem > most_with_one_stem) continue;
    add_skeleton(site, offset);
    if (typo_mode == without_typos) continue;
    // A letter that is spelled with two bytes may reach past the fifth.
    for (const std::size_t size : {shortest_distinctive_stem, shortest_distinctive_stem + 1})
      add_to_filter(name_index::spread(checksum_of(skeleton_of_stem(site).substr(0, size)) ^
                                       name_index::start_mark));
    const std::u32string plain = plain_spelling(first_label(site));
    for_each_typo_key(plain, [&](std::string_view key) {
      add(key_kind::typo, key, offset);
      add_to_filter(name_index::spread(~checksum_of(key)));
    });
    if (plain.size() < shortest_long_stem) continue;
    long_names_by_size_.resize(std::max(long_names_by_size_.size(), plain.size() + 1));
    long_names_by_size_[plain.size()].letter_sets.push_back(letter_set(plain));
    long_names_by_size_[plain.size()].offsets.push_back(offset);
  }
}

std::vector<std::string_view> name_store::long_names_near(std::u32string_view stem) const {
  // This is what is left of a set without two of its letters.
  const auto beyond_two = [](std::uint32_t set) {
    set &= set - 1;
    return set & (set - 1);
  };
  const std::uint32_t letters = letter_set(stem);
  std::vector<std::string_view> found;
  const std::size_t end = std::min(stem.size() + 3, long_names_by_size_.size());
  for (std::size_t size = std::max<std::size_t>(stem.size(), 2) - 2; size < end; ++size) {
    const auto& [sets, offsets] = long_names_by_size_[size];
    const auto is_near = [&](std::uint32_t set) {
      return (beyond_two(letters & ~set) | beyond_two(set & ~letters)) == 0;
    };
    // The compiler makes vectors of this count, which is mostly 0.
    std::uint32_t count = 0;
    for (const std::uint32_t set : sets) count += is_near(set) ? 1U : 0U;
    for (std::size_t i = 0; count != 0 && i < sets.size(); ++i) {
      if (is_near(sets[i])) found.push_back(index().name_at(offsets[i]));
    }
  }
  return found;
}

name_store name_store::of_preloads(std::span<const std::string> entries, bool with_subdomains) {
  std::vector<std::string_view> names;
  for (const std::string_view entry : entries) {
    if (entry.starts_with('.') == with_subdomains)
      names.push_back(entry.substr(with_subdomains ? 1 : 0));
  }
  return of_names(names);
}

name_store name_store::of_names(std::span<const std::string_view> names) {
  name_store store;
  store.make_room(names.size(), names.size());
  for (const std::string_view name : names) {
    if (!store.index().contains(name)) store.add_name(name);
  }
  return store;
}

void name_store::make_room(std::size_t filtered_keys, std::size_t keys) {
  if (keys == 0) return;
  slots_.resize(std::bit_ceil(2 * keys));
  filter_.resize(std::bit_ceil(filtered_keys / 4 + 256));  // eight bits a key, or more
}

void name_store::add_skeleton(std::string_view site, std::size_t offset) {
  const std::string skeleton = skeleton_of_stem(site);
  add(key_kind::skeleton, skeleton, offset);
  add_to_filter(name_index::spread(checksum_of(skeleton)));
}

void name_store::add_to_filter(std::uint64_t code) {
  filter_[index().filter_word(code)] |= name_index::filter_bits(code);
}

std::size_t name_store::add_name(std::string_view name) {
  names_ += static_cast<char>(name.size());
  const std::size_t offset = names_.size();
  if (offset >> (32 - name_index::check_bits) != 0) throw std::length_error{"too many names"};
  names_ += name;
  add(key_kind::name, name, offset);
  return offset;
}

void name_store::add(key_kind kind, std::string_view key, std::size_t offset) {
  const std::uint64_t code = name_index::hash(kind, key);
  if (kind == key_kind::name) add_to_filter(code);
  std::size_t at = index().first_slot(code);
  while (slots_[at] != 0) at = index().next_slot(at);
  slots_[at] = static_cast<std::uint32_t>(offset << name_index::check_bits |
                                          (code & name_index::check_mask));
}

}  // namespace urlward::domain
