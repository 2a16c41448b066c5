// The fast path: one pass that recognises an ordinary URL and finds its offsets.
//
// Ordinary means "scheme://host[:port]" and then any path, query and fragment, where the scheme is
// http, https, ws, wss or ftp, the host is a lower-case ASCII name or a dotted quad, and the
// standard would change no byte. Everything else is declined, and goes to a general parser; the
// fast path never decides that a URL is invalid.
#pragma once

#include <cstdint>
#include <string_view>

#include <urlward/url.hpp>

namespace urlward::fast_path {

enum class outcome : std::uint8_t {
  declined,
  canonical,
  /// The URL Standard adds a "/" at `path_start`, and changes nothing else.
  lacks_path,
};

// `layout` is meaningless when the text is declined. The text is shorter than 4 GiB.
template <standard Standard>
outcome portable(std::string_view text, detail::layout& layout);

#ifdef __x86_64__
#define URLWARD_AVX512 [[gnu::target("avx512bw,avx512vbmi,bmi,bmi2,lzcnt")]]
#define URLWARD_AVX2 [[gnu::target("avx2,bmi,bmi2")]]
#define URLWARD_SSSE3 [[gnu::target("ssse3")]]

template <standard Standard>
URLWARD_AVX512 outcome avx512(std::string_view text, detail::layout& layout);
template <standard Standard>
URLWARD_AVX2 outcome avx2(std::string_view text, detail::layout& layout);
template <standard Standard>
URLWARD_SSSE3 outcome ssse3(std::string_view text, detail::layout& layout);

/// The processors that have VBMI have the rest too, and are not slowed down by wide instructions.
inline bool has_avx512() {
  return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("bmi2");
}
inline bool has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
}
inline bool has_ssse3() { return __builtin_cpu_supports("ssse3"); }
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#define URLWARD_HAS_NEON

template <standard Standard>
outcome neon(std::string_view text, detail::layout& layout);
#endif

/// This uses the fastest kernel that the processor can run.
template <standard Standard>
outcome ordinary_url(std::string_view text, detail::layout& layout) {
#ifdef __x86_64__
  if (has_avx512()) return avx512<Standard>(text, layout);
  if (has_avx2()) [[likely]] {
    return avx2<Standard>(text, layout);
  }
  if (has_ssse3()) return ssse3<Standard>(text, layout);
#endif
#ifdef URLWARD_HAS_NEON
  return neon<Standard>(text, layout);
#else
  return portable<Standard>(text, layout);
#endif
}

/// Moves the offsets of a URL that `lacks_path` past the added "/".
inline void add_path(detail::layout& layout) {
  ++layout.path_end;
  ++layout.query_end;
}

}  // namespace urlward::fast_path
