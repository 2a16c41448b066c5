// A checksum of the skeleton chooses a bucket. An entry holds 8 more bits of that checksum, and a
// hash of the spelling in 24 bits.
#include "domain/homograph/twin_filter.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "domain/homograph/skeleton.hpp"
#include "domain/names.hpp"
#include "text/swar.hpp"

namespace urlward::domain {
namespace {

constexpr std::size_t bucket_size = 8;
constexpr std::uint32_t spelling_mask = 0xFFFFFF;
constexpr std::uint32_t unused = 0;
/// This entry marks a bucket that overflowed. Every name that falls into it gets the full search.
constexpr std::uint32_t overflowed = 1;

struct fingerprint {
  std::size_t bucket_start;
  std::uint32_t entry;
};

fingerprint fingerprint_of(std::string_view name, std::size_t filter_size) {
  std::uint32_t skeleton = 0;
  std::uint64_t spelling = 0;
  constexpr std::uint64_t spread = 0x9E3779B97F4A7C15U;
  // Most names take one round, so the end of this loop is predicted. The padding has no weight.
  for (std::size_t at = 0; at < name.size(); at += 24) {
#pragma GCC unroll 3
    for (std::size_t start = at; start < at + 24; start += 8) {
      const std::uint64_t word = text::padded_word_at(name, start);
#pragma GCC unroll 8
      for (unsigned shift = 0; shift < 64; shift += 8)
        skeleton += skeleton_weights[word >> shift & 0xFFU];
      spelling = std::rotl(spelling * spread, 31) + word;
    }
  }
  const std::uint64_t code = skeleton * spread;
  // With a tag of zero, an entry could look unused.
  const std::uint32_t tag = std::max(static_cast<std::uint32_t>(code >> 56U), 1U);
  return {(code >> 28U) & (filter_size - bucket_size),
          tag << 24U | static_cast<std::uint32_t>(spelling * spread >> 40U)};
}

void add(std::span<std::uint32_t> filter, fingerprint name) {
  const std::span<std::uint32_t> bucket = filter.subspan(name.bucket_start, bucket_size);
  const auto place = std::ranges::find_if(
      bucket, [&](std::uint32_t each) { return each == unused || each == name.entry; });
  if (place == bucket.end()) {
    bucket.back() = overflowed;
  } else {
    *place = name.entry;
  }
}

}  // namespace

std::vector<std::uint32_t> make_twin_filter(std::span<const std::string_view> sites) {
  std::vector<std::uint32_t> filter(std::bit_ceil(3 * sites.size() + bucket_size));
  for (const std::string_view site : sites) {
    add(filter, fingerprint_of(site, filter.size()));
    for (auto suffix = parent_of(site); !parent_of(suffix).empty(); suffix = parent_of(suffix)) {
      // A suffix is stored with a wrong hash, so that a name that matches it gets the full search.
      const auto [start, entry] = fingerprint_of(suffix, filter.size());
      add(filter, {start, entry ^ 1U});
    }
  }
  return filter;
}

bool may_be_twin(std::span<const std::uint32_t> filter, std::string_view name) {
  if (filter.empty()) return false;
  const auto [start, entry] = fingerprint_of(name, filter.size());
  const std::span<const std::uint32_t, bucket_size> bucket =
      filter.subspan(start).first<bucket_size>();
  std::uint32_t twins = 0;
  for (const std::uint32_t each : bucket) twins += (each ^ entry) - 1 < spelling_mask ? 1U : 0U;
  return twins != 0 || bucket.back() == overflowed;
}

}  // namespace urlward::domain
