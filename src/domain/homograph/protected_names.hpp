#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "domain/list_data.hpp"

namespace urlward::domain {

/// Up to two indexes, searched as one.
struct index_pair {
  name_index first{};
  name_index second{};

  [[nodiscard]] bool is_empty() const { return first.is_empty() && second.is_empty(); }
  [[nodiscard]] bool contains(std::string_view name) const {
    return first.contains(name) || (!second.is_empty() && second.contains(name));
  }
  [[nodiscard]] bool may_have_skeleton(std::uint32_t checksum) const {
    return first.may_have_skeleton(checksum) || second.may_have_skeleton(checksum);
  }
  [[nodiscard]] bool may_have_typo_key(std::uint32_t checksum) const {
    return first.may_have_typo_key(checksum) || second.may_have_typo_key(checksum);
  }
  [[nodiscard]] bool may_have_start(std::uint32_t checksum) const {
    return first.may_have_start(checksum) || second.may_have_start(checksum);
  }
  template <class Visit>
  void for_each_candidate(key_kind kind, std::string_view key, const Visit& visit) const {
    first.for_each_candidate(kind, key, visit);
    second.for_each_candidate(kind, key, visit);
  }
  /// Calls `visit` with each name whose first label has this skeleton.
  template <class Visit>
  void for_each_with_skeleton(std::string_view skeleton, const Visit& visit) const {
    for_each_candidate(key_kind::skeleton, skeleton, [&](std::string_view name) {
      if (skeleton_of_stem(name) == skeleton) visit(name);
    });
  }
};

/// Holds the names to protect, and the suffix list that says where a site's name starts.
class protected_names {
 public:
  /// `shared` holds more of the user's names, in an index that was built for another linter.
  protected_names(std::span<const std::string> own, bool with_popular, lists data = {},
                  std::shared_ptr<const name_store> shared = {})
      : lists_(std::move(data)),
        data_(detail::list_data::of(lists_)),
        store_(own.empty() ? nullptr
                           : std::make_shared<const name_store>(own, name_store::with_typos,
                                                                data_.suffixes)),
        shared_(std::move(shared)),
        own_{store_ ? store_->index() : name_index{}, shared_ ? shared_->index() : name_index{}},
        popular_{with_popular ? data_.popular : name_index{}} {}

  /// Returns the user's names, for which weaker matches count than for the thousands of popular
  /// ones.
  [[nodiscard]] const index_pair& own() const { return own_; }
  [[nodiscard]] const index_pair& popular() const { return popular_; }

  /// Returns the index of the names that were given as `own`, or null if there were none.
  [[nodiscard]] const std::shared_ptr<const name_store>& store() const { return store_; }

  [[nodiscard]] bool contains(std::string_view name) const {
    return own().contains(name) || popular().contains(name);
  }

  [[nodiscard]] bool may_have_skeleton(std::uint32_t checksum) const {
    return popular().may_have_skeleton(checksum) || own().may_have_skeleton(checksum);
  }

  template <class Visit>
  void for_each_long_own_name_near(std::u32string_view stem, const Visit& visit) const {
    for (const name_store* each : {store_.get(), shared_.get()}) {
      if (each != nullptr) std::ranges::for_each(each->long_names_near(stem), visit);
    }
  }

  /// This consults the popular names even if they are not protected.
  [[nodiscard]] bool is_popular(std::string_view site) const {
    return data_.popular.contains(site);
  }

  [[nodiscard]] suffix_rules suffixes() const { return data_.suffixes; }

 private:
  lists lists_;
  const detail::list_data& data_;
  std::shared_ptr<const name_store> store_;
  std::shared_ptr<const name_store> shared_;
  index_pair own_;
  index_pair popular_;
};

}  // namespace urlward::domain
