// The kernel for AVX-512. A masked load reads exactly the bytes of a window, and one permutation
// looks up the classes of them all.
#ifdef __x86_64__

#include <immintrin.h>

#include "url/fast_path/algorithm.hpp"

namespace urlward::fast_path {
namespace {

struct avx512_kernel {
  template <standard Standard>
  URLWARD_AVX512 static window classify(const char* text, std::size_t size) {
    const std::uint64_t present = _bzhi_u64(~std::uint64_t{0}, static_cast<unsigned>(size));
    const __m512i bytes = _mm512_maskz_loadu_epi8(present, text);
    const std::uint8_t* const table = class_table<Standard>.data();
    // The permutation ignores the top bit, so a byte that has it is made DEL, whose classes are the
    // same.
    const __m512i classes = _mm512_maskz_permutex2var_epi8(
        present, _mm512_loadu_si512(table), _mm512_min_epu8(bytes, _mm512_set1_epi8(0x7F)),
        _mm512_loadu_si512(table + 64));
    return {_mm512_test_epi8_mask(classes, _mm512_set1_epi8(1)),
            _mm512_test_epi8_mask(classes, _mm512_set1_epi8(2)),
            _mm512_test_epi8_mask(classes, _mm512_set1_epi8(4)),
            _mm512_test_epi8_mask(classes, _mm512_set1_epi8(8))};
  }
};

}  // namespace

template <standard Standard>
URLWARD_AVX512 outcome avx512(std::string_view text, detail::layout& layout) {
  return scan_with<avx512_kernel, Standard>(text, layout);
}

template outcome avx512<standard::whatwg>(std::string_view, detail::layout&);
template outcome avx512<standard::rfc3986>(std::string_view, detail::layout&);

}  // namespace urlward::fast_path

#endif
