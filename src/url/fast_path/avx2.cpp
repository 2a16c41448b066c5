// The kernel for AVX2. Only functions marked with the target use its instructions, so the library
// still runs on any x86-64 processor.
#ifdef __x86_64__

#include <immintrin.h>

#include "url/fast_path/algorithm.hpp"
#include "url/fast_path/nibbles.hpp"

namespace urlward::fast_path {
namespace {

URLWARD_AVX2 inline __m256i load32(const void* bytes) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
}
URLWARD_AVX2 inline __m128i load16(const void* bytes) {
  return _mm_loadu_si128(static_cast<const __m128i*>(bytes));
}
URLWARD_AVX2 inline __m256i look_up(const nibble_table& table, __m256i nibbles) {
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load16(table.data())), nibbles);
}
URLWARD_AVX2 inline std::uint64_t bits_of(__m256i matches) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(matches));
}

template <standard Standard>
URLWARD_AVX2 inline window classify32(__m256i bytes) {
  const __m256i high =
      look_up(high_nibbles, _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(15)));
  const __m256i host = look_up(host_nibbles, bytes);
  const __m256i unmarked = look_up(unmarked_nibbles<Standard>, bytes);
  const __m256i zero = _mm256_setzero_si256();
  return {bits_of(_mm256_cmpeq_epi8(_mm256_and_si256(host, high), zero)),
          bits_of(_mm256_cmpeq_epi8(_mm256_and_si256(unmarked, high), zero)),
          bits_of(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('/'))),
          bits_of(_mm256_or_si256(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('.')),
                                  _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('%'))))};
}

// Two loads cover the bytes exactly: one from the front, and one that ends with the last byte.
// Where they overlap they agree.
struct avx2_kernel {
  template <standard Standard>
  URLWARD_AVX2 static window classify(const char* bytes, std::size_t size) {
    if (size >= 32) [[likely]] {
      const std::size_t second = size - 32;
      return combine(
          classify32<Standard>(load32(bytes)), classify32<Standard>(load32(bytes + second)),
          [=](std::uint64_t front, std::uint64_t back) { return front | back << second; });
    }
    const std::size_t width = size >= 16 ? 16 : 8;
    const std::size_t second = size - width;
    const window halves = classify32<Standard>(
        width == 16 ? _mm256_set_m128i(load16(bytes + second), load16(bytes))
                    : _mm256_set_m128i(_mm_loadu_si64(bytes + second), _mm_loadu_si64(bytes)));
    const std::uint64_t loaded = (std::uint64_t{1} << width) - 1;
    return combine(halves, halves, [=](std::uint64_t front, std::uint64_t back) {
      return (front & loaded) | (back >> 16U & loaded) << second;
    });
  }
};

}  // namespace

template <standard Standard>
URLWARD_AVX2 outcome avx2(std::string_view text, detail::layout& layout) {
  return scan_with<avx2_kernel, Standard>(text, layout);
}

template outcome avx2<standard::whatwg>(std::string_view, detail::layout&);
template outcome avx2<standard::rfc3986>(std::string_view, detail::layout&);

}  // namespace urlward::fast_path

#endif
