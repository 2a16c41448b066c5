#include "support.hpp"

#include <cstdlib>
#include <iostream>

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "../tests/support/kernels.hpp"
#include "url/access.hpp"
#include "url/fast_path/fast_path.hpp"

namespace urlward::fuzz {
namespace {

using detail::access;

icu::UnicodeString decoded(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

template <class Url>
void require_agreement(const result<Url>& found, const result<url_view>& general) {
  URLWARD_REQUIRE(static_cast<bool>(found) == static_cast<bool>(general));
  URLWARD_REQUIRE(found ? are_same(*found, *general) : found.error().code == general.error().code);
}

void require_kernel_agrees(const test::kernel& kernel, std::string_view text,
                           const result<url_view>& general) {
  detail::layout layout;
  const fast_path::outcome outcome = kernel.run(text, layout);
  if (outcome == fast_path::outcome::declined) return;
  std::string href{text};
  if (outcome == fast_path::outcome::lacks_path) {
    href.insert(layout.path_start, "/");
    fast_path::add_path(layout);
  }
  URLWARD_REQUIRE(general && are_same(access::view(href, layout), *general));
}

}  // namespace

std::string_view fields::take(std::size_t size) {
  has_more_ = size < rest_.size();
  const std::string_view field = rest_.substr(0, size);
  rest_.remove_prefix(has_more_ ? size + 1 : rest_.size());
  if (field.empty()) return "";
  return {copies_.emplace_back(field.begin(), field.end()).data(), field.size()};
}

std::string_view fields::next() { return take(rest_.find('\x1F')); }
std::string_view fields::rest() { return take(rest_.size()); }

std::size_t fields::choose(std::size_t count) {
  if (rest_.empty()) return 0;
  const auto byte = static_cast<unsigned char>(rest_.front() - 'a');
  rest_.remove_prefix(1);
  return byte % count;
}

void require(bool holds, const char* property, int line) {
  if (holds) return;
  std::cerr << "this does not hold, at line " << line << ": " << property << '\n';
  std::abort();
}

bool is_utf8(std::string_view text) {
  std::string again;
  return decoded(text).toUTF8String(again) == text;
}

bool is_safe_to_show(std::string_view text, std::string_view allowed) {
  const icu::UnicodeString units = decoded(text);
  for (std::int32_t i = 0; i < units.length(); ++i) {
    const char16_t c = units[i];
    if (c < 0x80 && allowed.find(static_cast<char>(c)) != std::string_view::npos) continue;
    if (u_charType(c) == U_CONTROL_CHAR || u_hasBinaryProperty(c, UCHAR_BIDI_CONTROL) != 0)
      return false;
  }
  return is_utf8(text);
}

void require_sound(const error& failure, std::string_view text) {
  URLWARD_REQUIRE(failure.span.start <= failure.span.end && failure.span.end <= text.size());
  URLWARD_REQUIRE(!failure.message.empty() && is_safe_to_show(failure.message));
}

void require_sound(const std::vector<finding>& findings, std::string_view text) {
  URLWARD_REQUIRE(findings.size() <= 10 * rules().size());
  for (const finding& each : findings) require_sound(error{{}, each.span, each.message}, text);
}

bool is_plainly_private(const ip_address& address) {
  const std::span<const std::uint8_t> bytes = address.bytes();
  const unsigned first = bytes[0];
  const unsigned second = bytes[1];
  if (bytes.size() == 16) return first >= 0xFC || (first == 0 && second == 0);
  return first == 0 || first == 10 || first == 127 || first >= 224 ||
         (first == 100 && second / 64 == 1) || (first == 169 && second == 254) ||
         (first == 172 && second / 16 == 1) || (first == 192 && second == 168) ||
         (first == 198 && second / 2 == 9);
}

bool are_same(const url_view& one, const url_view& other) {
  return one.href() == other.href() && access::layout_of(one) == access::layout_of(other);
}

void require_stable(const url_view& target) {
  const result<url> again =
      parse(target.href(), target.standard(), {.reference = true, .zone_id = true});
  URLWARD_REQUIRE(again && are_same(*again, target));
}

result<url> parse_every_way(std::string_view text, standard which, const parse_options& options) {
  std::string buffer;
  const result<url_view> general = test::parse_without_fast_path(text, which, options, buffer);
  if (!options.base && options.idna == idna_profile::uts46) {
    for (const test::kernel& each : test::kernels(which))
      require_kernel_agrees(each, text, general);
  }
  parser reused{which};
  require_agreement(reused.parse(text, options), general);
  result<url> owned = parse(text, which, options);
  require_agreement(owned, general);
  if (owned) {
    require_stable(*owned);
  } else {
    require_sound(owned.error(), text);
  }
  return owned;
}

}  // namespace urlward::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  urlward::fuzz::fields input{{reinterpret_cast<const char*>(bytes), size}};
  urlward::fuzz::check(input);
  return 0;
}
