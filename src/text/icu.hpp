// Calling ICU's C API.
#pragma once

#include <cstdint>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

#include <unicode/utypes.h>

namespace urlward::text {

/// Throws for failures that no input causes, such as a lack of memory or an ICU without its data.
/// Any verdict on the input would then be made up.
inline void require_success(UErrorCode status) {
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc{};
  if (U_FAILURE(status) != 0) throw std::runtime_error{std::string{"ICU: "} + u_errorName(status)};
}

template <class Text>
std::int32_t icu_length(const Text& text) {
  return static_cast<std::int32_t>(text.size());
}

/// Fills `out` through `write(buffer, capacity, status)`, which gives the length that it needs.
template <class String, class Write>
UErrorCode icu_fill(String& out, std::size_t likely_size, const Write& write) {
  out.resize(likely_size);
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t length = write(out.data(), icu_length(out), &status);
  if (status == U_BUFFER_OVERFLOW_ERROR) {
    out.resize(static_cast<std::size_t>(length));
    status = U_ZERO_ERROR;
    length = write(out.data(), icu_length(out), &status);
  }
  out.resize(U_SUCCESS(status) != 0 ? static_cast<std::size_t>(length) : 0);
  return status;
}

/// These replace ill-formed sequences by U+FFFD.
std::u16string to_utf16(std::string_view text);
std::string to_utf8(std::u16string_view text);

/// These return the versions of the loaded ICU and of its Unicode data, such as "72.1" and "15.0".
std::string icu_version();
std::string unicode_version();

}  // namespace urlward::text
