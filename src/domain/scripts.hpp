// UTS 39's checks on the scripts in one label, with the exceptions that real names need.
#pragma once

#include <optional>

#include "domain/unicode_name.hpp"

namespace urlward::domain {

/// Two characters that do not belong in one label.
struct clash {
  char32_t stranger;
  char32_t other;
};

/// Scripts mixed in a way that could mislead. Whole words in Latin beside whole words in one other
/// script are common and honest; a Han stroke that poses as a Latin letter is not.
std::optional<clash> find_mixed_scripts(const label& name);

std::optional<clash> find_mixed_digits(const label& name);

/// Whether a label in another script consists of Latin look-alikes, under labels that
/// give no reason to expect that script.
bool imitates_latin(const label& name, std::span<const label> parents);

}  // namespace urlward::domain
