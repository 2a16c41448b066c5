#include "idna/stable.hpp"

#include <array>

#include "idna/context.hpp"
#include "idna/punycode.hpp"
#include "text/ascii.hpp"
#include "text/character_table.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward::idna {
namespace {

constexpr std::size_t longest_stable_label = 255;

enum class verdict : std::uint8_t { declined, left_to_right, right_to_left };

verdict check_characters(std::u32string_view label) {
  if (label.empty() || label.size() > longest_stable_label || label.starts_with(U"xn--") ||
      text::facts_of(label.front()).is(text::mark)) {
    return verdict::declined;
  }
  unsigned some = 0;
  std::uint8_t last_class = 0;
  for (const char32_t c : label) {
    const text::character_facts& facts = text::facts_of(c);
    const bool out_of_order = facts.combining_class != 0 && facts.combining_class < last_class;
    if (!facts.is(text::stable) || out_of_order) return verdict::declined;
    last_class = facts.combining_class;
    some |= facts.traits;
  }
  return (some & text::right_to_left) != 0 ? verdict::right_to_left : verdict::left_to_right;
}

bool is_plain_label(std::string_view label) {
  return !label.empty() && label.size() <= longest_stable_label && text::dns_bytes.covers(label) &&
         !label.starts_with(ace_prefix);
}

/// Room for a label's code points, so that they need no allocation.
class decoded_label {
 public:
  /// The result is empty for a label that is too long.
  std::u32string_view decode(std::string_view label) {
    std::size_t size = 0;
    for (const text::character c : text::characters{label}) {
      if (size == points_.size()) return {};
      points_[size++] = c.value;
    }
    return {points_.data(), size};
  }

 private:
  std::array<char32_t, longest_stable_label> points_;
};

/// Calls `take` with each label and its code points, which plain ASCII goes without. It stops at
/// the first label that is not stable.
template <class Take>
bool check_name(std::string_view name, const Take& take) {
  decoded_label room;
  bool bidi = false;
  for (const std::string_view label : text::split{name, '.'}) {
    // Most labels of such a name are plain ASCII, and need no decoding.
    if (is_plain_label(label)) {
      take(label, {});
      continue;
    }
    const std::u32string_view points = room.decode(label);
    const verdict found = check_characters(points);
    if (found == verdict::declined) return false;
    bidi = bidi || found == verdict::right_to_left;
    take(label, points);
  }
  if (!bidi) return true;
  bool valid = true;
  for (const std::string_view label : text::split{name, '.'})
    valid = valid && !check_bidi(room.decode(label));
  return valid;
}

}  // namespace

bool is_stable_label(std::u32string_view label) {
  const verdict found = check_characters(label);
  return found == verdict::left_to_right || (found == verdict::right_to_left && !check_bidi(label));
}

bool is_stable_name(std::string_view name) {
  return check_name(name, [](std::string_view /*label*/, std::u32string_view /*points*/) {});
}

bool append_if_stable(std::string& out, std::string_view name) {
  const std::size_t start = out.size();
  const bool stable = check_name(name, [&](std::string_view label, std::u32string_view points) {
    if (points.empty() || label.size() == points.size()) {
      out += label;
    } else {
      append_encoded_label(out, points);
    }
    out += '.';
  });
  out.resize(stable ? out.size() - 1 : start);
  return stable;
}

}  // namespace urlward::idna
