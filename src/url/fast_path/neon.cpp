// The kernel for 64-bit Arm, where every processor has NEON.
#include "url/fast_path/fast_path.hpp"

#ifdef URLWARD_HAS_NEON

#include <arm_neon.h>

#include "url/fast_path/blockwise.hpp"
#include "url/fast_path/nibbles.hpp"

namespace urlward::fast_path {
namespace {

uint8x16_t look_up(const nibble_table& table, uint8x16_t nibbles) {
  return vqtbl1q_u8(vld1q_u8(table.data()), nibbles);
}
uint8x16_t equal(uint8x16_t bytes, std::uint8_t byte) { return vceqq_u8(bytes, vdupq_n_u8(byte)); }

/// NEON cannot gather a bit of each byte, so each gets its weight, and neighbours are added up.
window gather(uint8x16_t first, uint8x16_t second, uint8x16_t third, uint8x16_t fourth) {
  const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
  const uint8x16_t quads =
      vpaddq_u8(vpaddq_u8(vandq_u8(first, weights), vandq_u8(second, weights)),
                vpaddq_u8(vandq_u8(third, weights), vandq_u8(fourth, weights)));
  const std::uint64_t all = vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(quads, quads)), 0);
  return {all & 0xFFFFU, all >> 16U & 0xFFFFU, all >> 32U & 0xFFFFU, all >> 48U};
}

struct neon_block {
  static constexpr std::size_t width = 16;

  template <standard Standard>
  static window classify(const char* start) {
    const uint8x16_t bytes = vld1q_u8(reinterpret_cast<const std::uint8_t*>(start));
    const uint8x16_t low = vandq_u8(bytes, vdupq_n_u8(15));
    const uint8x16_t high = look_up(high_nibbles, vshrq_n_u8(bytes, 4));
    return gather(equal(vandq_u8(look_up(host_nibbles, low), high), 0),
                  equal(vandq_u8(look_up(unmarked_nibbles<Standard>, low), high), 0),
                  equal(bytes, '/'), vorrq_u8(equal(bytes, '.'), equal(bytes, '%')));
  }
};

}  // namespace

template <standard Standard>
outcome neon(std::string_view text, detail::layout& layout) {
  return scan_with<blockwise<neon_block>, Standard>(text, layout);
}

template outcome neon<standard::whatwg>(std::string_view, detail::layout&);
template outcome neon<standard::rfc3986>(std::string_view, detail::layout&);

}  // namespace urlward::fast_path

#endif
