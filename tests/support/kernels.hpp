// Each way to parse, on its own: every kernel of the fast path that this processor can run, and the
// general parsers.
#pragma once

#include <string>
#include <vector>

#include "url/access.hpp"
#include "url/fast_path/fast_path.hpp"
#include "url/general.hpp"

namespace urlward::test {

struct kernel {
  std::string name;
  standard which;
  fast_path::outcome (*run)(std::string_view, detail::layout&);
};

/// The portable one comes first.
template <standard Standard>
std::vector<kernel> kernels_for() {
  std::vector<kernel> all = {{"Portable", Standard, fast_path::portable<Standard>}};
#ifdef __x86_64__
  if (fast_path::has_ssse3()) all.push_back({"Ssse3", Standard, fast_path::ssse3<Standard>});
  if (fast_path::has_avx2()) all.push_back({"Avx2", Standard, fast_path::avx2<Standard>});
  if (fast_path::has_avx512()) all.push_back({"Avx512", Standard, fast_path::avx512<Standard>});
#elif defined(URLWARD_HAS_NEON)
  all.push_back({"Neon", Standard, fast_path::neon<Standard>});
#endif
  return all;
}

inline const std::vector<kernel>& kernels(standard which) {
  static const std::vector<kernel> whatwg = kernels_for<standard::whatwg>();
  static const std::vector<kernel> rfc3986 = kernels_for<standard::rfc3986>();
  return which == standard::whatwg ? whatwg : rfc3986;
}

inline result<url_view> parse_without_fast_path(std::string_view text, standard which,
                                                const parse_options& options, std::string& buffer) {
  std::string_view href;
  detail::layout layout;
  if (const auto failure = parse_general(text, which, options, buffer, href, layout))
    return *failure;
  return detail::access::view(href, layout);
}

}  // namespace urlward::test
