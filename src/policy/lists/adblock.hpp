// The network rules of Adblock, uBlock Origin and AdGuard that name a host.
#pragma once

#include "policy/lists/list_builder.hpp"

namespace urlward {

inline bool is_adblock_rule(std::string_view word) {
  return word.starts_with('|') || word.starts_with("@@") ||
         (word.substr(0, word.find('$')).ends_with('^') && word.find("://", 1) == text::npos);
}

line_fault add_adblock_rule(list_builder& list, std::string_view rule);

}  // namespace urlward
