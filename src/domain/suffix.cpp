#include "domain/suffix.hpp"

#include <array>
#include <bit>
#include <cstdio>
#include <new>

#include <libpsl.h>

#include "domain/names.hpp"
#include "text/ascii.hpp"

namespace urlward::domain {
namespace {

// libpsl's own list is as old as the system, so ours is built in, as the automaton that it uses.
constexpr auto automaton =
#include "public_suffixes.inc"
    ;

constexpr std::string_view private_mark = " private";

psl_ctx_t* load(const void* bytes, std::size_t size) {
  // The stream is opened for reading only, so nothing is written through the cast.
  FILE* const file = fmemopen(const_cast<void*>(bytes), size, "rb");
  psl_ctx_t* const list = file == nullptr ? nullptr : psl_load_fp(file);
  if (file != nullptr) static_cast<void>(std::fclose(file));
  if (list == nullptr) throw std::bad_alloc{};
  return list;
}

const psl_ctx_t* built_in() {
  static const psl_ctx_t* const loaded = load(automaton.data(), automaton.size());
  return loaded;
}

constexpr std::size_t filter_words = std::size_t{1} << 13U;

/// Hashes a name from its end, so that each longer tail goes on from the shorter one.
class tail_hash {
 public:
  void prepend(char byte) { code_ = (std::rotl(code_, 5) ^ static_cast<unsigned char>(byte)); }
  void prepend(std::string_view bytes) {
    for (std::size_t at = bytes.size(); at-- > 0;) prepend(bytes[at]);
  }

  [[nodiscard]] std::size_t word() const { return mixed() >> 32U & (filter_words - 1); }
  [[nodiscard]] std::uint32_t bits() const {
    return 1U << (mixed() >> 59U) | 1U << (mixed() >> 54U & 31U) | 1U << (mixed() >> 49U & 31U);
  }
  [[nodiscard]] bool is_in(std::span<const std::uint32_t> filter) const {
    return (bits() & ~filter[word()]) == 0;
  }

 private:
  [[nodiscard]] std::uint64_t mixed() const { return (code_ ^ code_ >> 32U) * 0x9E3779B97F4A7C15U; }

  std::uint64_t code_ = 0;
};

/// Returns the longest tail of the name that a rule could cover. The last label always counts.
std::string_view longest_candidate(std::string_view name, std::span<const std::uint32_t> filter) {
  std::size_t start = name.size();
  tail_hash tail;
  bool is_under_wildcard = true;
  for (std::size_t at = name.size();; --at) {
    if (at == 0 || name[at - 1] == '.') {
      if (!is_under_wildcard && !tail.is_in(filter)) break;
      start = at;
      if (at == 0) break;
      tail_hash wildcard = tail;
      wildcard.prepend("*.");
      is_under_wildcard = wildcard.is_in(filter);
    }
    tail.prepend(name[at - 1]);
  }
  return name.substr(start);
}

}  // namespace

std::vector<std::uint32_t> suffix_filter(std::span<const std::string> lines) {
  std::vector<std::uint32_t> filter(filter_words);
  for (const std::string_view line : lines) {
    std::string_view rule = line.substr(0, line.find(' '));
    // The exception "!a.b" belongs to the rule "*.b", and is covered by it.
    const std::string starred = rule.starts_with('!') ? text::concat("*.", parent_of(rule)) : "";
    if (!starred.empty()) rule = starred;
    for (; !rule.empty(); rule = parent_of(rule)) {
      tail_hash tail;
      tail.prepend(rule);
      filter[tail.word()] |= tail.bits();
    }
  }
  return filter;
}

std::optional<std::string_view> suffix_rules::suffix_of(std::string_view name,
                                                        suffix_list list) const {
  // libpsl 0.21 misreads a trailing dot.
  const std::string_view bare = without_root(name);
  if (has_empty_label(bare)) return std::nullopt;
  constexpr std::size_t most_labels = 8;  // more than any rule has
  const std::string_view candidate = filter.empty() ? bare : longest_candidate(bare, filter);
  if (std::ranges::count(candidate, '.') == 0) return name.substr(bare.size() - candidate.size());
  const std::string tail{last_labels(candidate, most_labels)};
  const int type = list == suffix_list::icann ? PSL_TYPE_ICANN : PSL_TYPE_ANY;
  std::size_t start = 0;
  for (std::size_t dot = tail.find('.'); dot != text::npos; dot = tail.find('.', start)) {
    if (psl_is_public_suffix2(installed != nullptr ? installed : built_in(), &tail[start], type) !=
        0)
      break;
    start = dot + 1;
  }
  return name.substr(bare.size() - tail.size() + start);
}

std::optional<std::string_view> suffix_rules::site_of(std::string_view name,
                                                      suffix_list list) const {
  const std::optional<std::string_view> suffix = suffix_of(name, list);
  if (!suffix || suffix->size() == name.size()) return std::nullopt;
  const std::string_view before = name.substr(0, name.size() - suffix->size() - 1);
  return name.substr(before.rfind('.') + 1);
}

bool suffix_rules::has_listed_suffix(std::string_view name) const {
  const std::string suffix{suffix_of(without_root(name), suffix_list::icann).value_or("")};
  return psl_is_public_suffix2(installed != nullptr ? installed : built_in(), suffix.c_str(),
                               PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE) != 0;
}

bool is_suffix_rule(std::string_view line) {
  if (line.ends_with(private_mark)) line.remove_suffix(private_mark.size());
  if (line.starts_with("*.")) return is_dns_name(line.substr(2));
  return is_dns_name(line.substr(line.starts_with('!') ? 1 : 0));
}

suffix_store::suffix_store(std::span<const std::string> lines) : filter_(suffix_filter(lines)) {
  std::string icann = "// ===BEGIN ICANN DOMAINS===\n";
  std::string rest = "// ===END ICANN DOMAINS===\n// ===BEGIN PRIVATE DOMAINS===\n";
  for (const std::string_view line : lines) {
    (line.ends_with(private_mark) ? rest : icann).append(line.substr(0, line.find(' '))) += '\n';
  }
  const std::string whole = icann + rest + "// ===END PRIVATE DOMAINS===\n";
  list_.reset(load(whole.data(), whole.size()), psl_free);
}

std::string libpsl_version() {
  const std::string version = psl_get_version();
  return version.substr(0, version.find(' '));
}

}  // namespace urlward::domain
