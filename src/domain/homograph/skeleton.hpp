// Skeletons (UTS 39): labels that look alike have equal skeletons.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/homograph/unicode_name.hpp"

namespace urlward::domain {

/// Appends ASCII with "i" and "1" as "l", "0" as "o", "m" as "rn" and "w" as "vv".
void append_skeleton(std::string& out, std::string_view ascii);

/// Appends each character's likeliest skeleton. One that looks like no ASCII becomes its prototype.
void append_skeleton(std::string& out, const label& name);

/// Returns the skeletons of a label that looks like ASCII throughout, likeliest first. Once there
/// are 32, each further character adds only its likeliest reading.
std::vector<std::string> all_skeletons(const label& name);

/// Spells a label as somebody would type it in ASCII, such as "muller" for "müller".
std::string plain_spelling(std::string_view ascii_label);

/// Visits the skeletons that differ by a near glyph, such as "c" for "e". The swap is made in one
/// place, in a doubled letter, or throughout.
void for_each_near_glyph_swap(std::string_view skeleton,
                              const std::function<void(std::string_view)>& visit);

}  // namespace urlward::domain
