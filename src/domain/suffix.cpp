#include "domain/suffix.hpp"

#include <array>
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

}  // namespace

std::optional<std::string_view> suffix_rules::suffix_of(std::string_view name,
                                                        suffix_list list) const {
  // libpsl 0.21 misreads a trailing dot.
  const std::string_view bare = without_root(name);
  if (has_empty_label(bare)) return std::nullopt;
  constexpr std::size_t most_labels = 8;  // more than any rule has
  const std::string tail{last_labels(bare, most_labels)};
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

suffix_store::suffix_store(std::span<const std::string> lines) {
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
