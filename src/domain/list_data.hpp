// What a `lists` holds, as views that are valid while it, or a copy of it, lives.
#pragma once

#include <urlward/lists.hpp>

#include "domain/name_index.hpp"
#include "domain/suffix.hpp"
#include "io/file_copies.hpp"

namespace urlward::detail {

struct list_data {
  static const list_data& of(const lists& data);
  /// This is `lists::open`, which reads through `copies` unless that is null.
  static result<lists> open(const std::string& folder, io::file_copies* copies);

  domain::suffix_rules suffixes;
  domain::name_index popular;
  /// The first index has the hosts that are preloaded alone, and the second those with their
  /// subdomains.
  domain::name_index hsts_hosts;
  domain::name_index hsts_trees;
};

/// Defined in the source that tools/generate/name_table.cpp writes.
extern const list_data built_in_lists;

}  // namespace urlward::detail
