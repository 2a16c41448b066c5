// The kernel for any processor: a table look-up for each byte, gathered eight at a time.
#include <array>

#include "text/swar.hpp"
#include "url/fast_path/blockwise.hpp"

namespace urlward::fast_path {
namespace {

struct portable_block {
  static constexpr std::size_t width = 8;

  template <standard Standard>
  static window classify(const char* bytes) {
    std::uint64_t classes = 0;
    for (std::size_t i = 0; i < width; ++i) {
      const auto byte = static_cast<unsigned char>(bytes[i]);
      classes |= std::uint64_t{class_table<Standard>[byte]} << (8 * i);
    }
    using text::gather;
    return {gather(classes, 0), gather(classes, 1), gather(classes, 2), gather(classes, 3)};
  }
};

}  // namespace

template <standard Standard>
outcome portable(std::string_view text, detail::layout& layout) {
  return scan_with<blockwise<portable_block>, Standard>(text, layout);
}

template outcome portable<standard::whatwg>(std::string_view, detail::layout&);
template outcome portable<standard::rfc3986>(std::string_view, detail::layout&);

}  // namespace urlward::fast_path
