// Every kernel of the scan that this processor can run. The library itself uses only the fastest.
#pragma once

#include <string>
#include <vector>

#include "url/scan/scan.hpp"

namespace urlward::test {

struct kernel {
  std::string name;
  standard which;
  scan::outcome (*run)(std::string_view, detail::layout&);
};

/// The portable one comes first.
template <standard Standard>
std::vector<kernel> kernels_for() {
  std::vector<kernel> all = {{"Portable", Standard, scan::portable<Standard>}};
#ifdef __x86_64__
  if (scan::has_ssse3()) all.push_back({"Ssse3", Standard, scan::ssse3<Standard>});
  if (scan::has_avx2()) all.push_back({"Avx2", Standard, scan::avx2<Standard>});
#elif defined(URLWARD_HAS_NEON)
  all.push_back({"Neon", Standard, scan::neon<Standard>});
#endif
  return all;
}

inline const std::vector<kernel>& kernels(standard which) {
  static const std::vector<kernel> whatwg = kernels_for<standard::whatwg>();
  static const std::vector<kernel> rfc3986 = kernels_for<standard::rfc3986>();
  return which == standard::whatwg ? whatwg : rfc3986;
}

}  // namespace urlward::test
