// A name's twin is another ASCII name with the same skeleton, as "paypa1.com" is to "paypal.com".
// Most hosts either are a popular name or resemble none. This filter clears both kinds in one
// look-up, without a branch between them, which the processor could not predict.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace urlward::domain {

std::vector<std::uint32_t> make_twin_filter(std::span<const std::string_view> sites);

/// Returns false if `name` is no twin of one of the sites, and none of them lies below it.
/// Spellings are told apart by a hash, so one twin in 16 million is taken for the site itself.
bool may_be_twin(std::span<const std::uint32_t> filter, std::string_view name);

}  // namespace urlward::domain
