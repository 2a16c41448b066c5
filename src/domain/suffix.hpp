// The Public Suffix List, through libpsl. Names are in the URL Standard's ASCII form.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/host.hpp>

struct psl_ctx_st;

namespace urlward::domain {

/// A view of a list; by default the built-in one.
struct suffix_rules {
  const psl_ctx_st* installed = nullptr;
  /// This is the list's `suffix_filter`. Without it libpsl is asked about every label.
  std::span<const std::uint32_t> filter{};

  /// Both give a piece of `name`, with its trailing dot if it has one, and nothing for a name with
  /// an empty label.
  [[nodiscard]] std::optional<std::string_view> suffix_of(
      std::string_view name, suffix_list list = suffix_list::all) const;
  [[nodiscard]] std::optional<std::string_view> site_of(std::string_view name,
                                                        suffix_list list = suffix_list::all) const;

  /// Whether a rule of the ICANN section covers the name. Any last label counts as a suffix too,
  /// but only by default. Some countries have rules such as "co.za", and none for "za" itself.
  [[nodiscard]] bool has_listed_suffix(std::string_view name) const;
};

/// A rule is written "co.uk", "*.ck" or "!www.ck", and in the private section "github.io private".
bool is_suffix_rule(std::string_view line);

/// Returns a Bloom filter of the rules and of their parents. It tells how many of a name's last
/// labels a rule could cover, so that libpsl need not be asked about more, or for "com" at all.
std::vector<std::uint32_t> suffix_filter(std::span<const std::string> lines);

class suffix_store {
 public:
  suffix_store() = default;
  explicit suffix_store(std::span<const std::string> lines);

  [[nodiscard]] suffix_rules rules() const { return {list_.get(), filter_}; }

 private:
  std::shared_ptr<const psl_ctx_st> list_;
  std::vector<std::uint32_t> filter_;
};

std::string libpsl_version();

}  // namespace urlward::domain
