// The kernel for x86-64 processors that lack AVX2.
#ifdef __x86_64__

#include <immintrin.h>

#include "url/fast_path/blockwise.hpp"
#include "url/fast_path/nibbles.hpp"

namespace urlward::fast_path {
namespace {

__m128i load(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }
__m128i equal(__m128i bytes, char byte) { return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte)); }
std::uint64_t bits_of(__m128i matches) {
  return static_cast<std::uint32_t>(_mm_movemask_epi8(matches));
}

struct ssse3_block {
  static constexpr std::size_t width = 16;

  template <standard Standard>
  URLWARD_SSSE3 static window classify(const char* start) {
    const __m128i bytes = load(start);
    const __m128i high = _mm_shuffle_epi8(
        load(high_nibbles.data()), _mm_and_si128(_mm_srli_epi16(bytes, 4), _mm_set1_epi8(15)));
    const __m128i host = _mm_shuffle_epi8(load(host_nibbles.data()), bytes);
    const __m128i unmarked = _mm_shuffle_epi8(load(unmarked_nibbles<Standard>.data()), bytes);
    return {bits_of(equal(_mm_and_si128(host, high), 0)),
            bits_of(equal(_mm_and_si128(unmarked, high), 0)), bits_of(equal(bytes, '/')),
            bits_of(_mm_or_si128(equal(bytes, '.'), equal(bytes, '%')))};
  }
};

}  // namespace

template <standard Standard>
URLWARD_SSSE3 outcome ssse3(std::string_view text, detail::layout& layout) {
  return scan_with<blockwise<ssse3_block>, Standard>(text, layout);
}

template outcome ssse3<standard::whatwg>(std::string_view, detail::layout&);
template outcome ssse3<standard::rfc3986>(std::string_view, detail::layout&);

}  // namespace urlward::fast_path

#endif
