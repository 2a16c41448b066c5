// A kernel made of a primitive that sorts a fixed number of bytes:
//
//     static constexpr std::size_t width;
//     template <standard> static window classify(const char* bytes);
#pragma once

#include <array>

#include "url/fast_path/algorithm.hpp"

namespace urlward::fast_path {

template <class Block>
struct blockwise {
  template <standard Standard>
  URLWARD_INLINE static window classify(const char* bytes, std::size_t size) {
    if (size < Block::width) [[unlikely]] {
      std::array<char, Block::width> padded{};
      std::memcpy(padded.data(), bytes, size);
      const window block = Block::template classify<Standard>(padded.data());
      const std::uint64_t present = (std::uint64_t{1} << size) - 1;
      return combine(block, {}, [=](std::uint64_t bits, std::uint64_t) { return bits & present; });
    }
    window all;
    for (std::size_t next = 0; next < size; next += Block::width) {
      // The last block overlaps the one before, so as to end with the bytes.
      const std::size_t start = std::min(next, size - Block::width);
      all =
          combine(all, Block::template classify<Standard>(bytes + start),
                  [=](std::uint64_t before, std::uint64_t bits) { return before | bits << start; });
    }
    return all;
  }
};

}  // namespace urlward::fast_path
