// Labels reduced to their shapes, so that those that look alike become equal.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/homograph/unicode_name.hpp"

namespace urlward::domain {

/// Appends ASCII with "i" and "1" as "l", "0" as "o", "m" as "rn" and "w" as "vv".
void append_skeleton(std::string& out, std::string_view ascii);

/// Appends each character's likeliest shape. One that looks like no ASCII becomes its prototype.
void append_skeleton(std::string& out, const label& name);

/// The shapes of a label that looks like ASCII throughout, likeliest first. Past 32, the remaining
/// characters count with their likeliest alone.
std::vector<std::string> all_skeletons(const label& name);

/// A label with its likeliest readings, as somebody would type it: "muller" for "müller".
std::string plain_spelling(std::string_view ascii_label);

/// The shapes that differ by one of the slips that a quick reader misses, such as "c" for "e":
/// in one place, in a doubled letter, or throughout.
void for_each_near_glyph_swap(std::string_view skeleton,
                              const std::function<void(std::string_view)>& visit);

}  // namespace urlward::domain
