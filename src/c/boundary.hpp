// Arguments from C, and results and exceptions back to it.
#pragma once

#include <algorithm>
#include <cstring>
#include <new>
#include <span>

#include "binding/failure.hpp"
#include "c/handles.hpp"

namespace urlward::c {

template <class Value>
Value& required(Value* argument, const char* name) {
  if (argument == nullptr) throw std::invalid_argument{std::string{name} + " is null"};
  return *argument;
}

template <class Item>
std::span<const Item> read_array(const Item* items, std::size_t count) {
  if (items == nullptr && count != 0) throw std::invalid_argument{"a null pointer has a length"};
  return {items, count};
}

inline std::string_view read_text(const char* data, std::size_t size) {
  return read_array(data, size).empty() ? "" : std::string_view{data, size};
}

inline std::optional<std::string> read_optional(urlward_text text) {
  const std::string_view given = read_text(text.data, text.size);
  return text.data == nullptr ? std::nullopt : std::optional{std::string{given}};
}

inline binding::texts read_list(urlward_texts list) {
  binding::texts all;
  for (const urlward_text each : read_array(list.items, list.count))
    all.emplace_back(read_text(each.data, each.size));
  return all;
}

inline std::optional<binding::texts> read_optional(const urlward_texts* list) {
  return list == nullptr ? std::nullopt : std::optional{read_list(*list)};
}

/// Members that the caller's release did not have are zero. Those that ours does not have must be,
/// since one of them may be a restriction.
template <class Options>
Options read_options(const Options* given, std::size_t first_release_size) {
  // A member that is added must not land in what was padding.
  static_assert(std::has_unique_object_representations_v<Options> || sizeof(void*) != 8);
  Options known{};
  if (given == nullptr) return known;
  if (given->size < first_release_size || given->size > 4096)
    throw std::invalid_argument{"set the options' size to their sizeof"};
  const std::size_t shared = std::min(given->size, sizeof known);
  const std::string_view bytes{reinterpret_cast<const char*>(given), given->size};
  if (bytes.find_first_not_of('\0', shared) != std::string_view::npos)
    throw std::invalid_argument{"an option is set that this release of urlward does not know"};
  std::memcpy(&known, given, shared);
  return known;
}

/// The size of options whose last member was once `member`.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot have them
#define URLWARD_SIZE_UP_TO(options, member) (offsetof(options, member) + sizeof(options{}.member))

inline urlward_text lend(std::optional<std::string_view> text) {
  if (!text) return {};
  return {text->empty() ? "" : text->data(), text->size()};
}

inline urlward_code report(errc code, byte_span span, const char* message,
                           urlward_error** error) noexcept {
  try {
    if (error != nullptr) *error = new urlward_error{message, span};
  } catch (const std::bad_alloc&) {
    *error = nullptr;
  }
  return static_cast<urlward_code>(code);
}

/// Runs `work`, which sets `out`. It gives a `result<void>`, for bad input, or throws.
template <class Object, class Work>
urlward_code guarded(Object** out, urlward_error** error, const Work& work) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    required(out, "the place for the result") = nullptr;
    const result<void> done = work();
    if (done) return URLWARD_OK;
    return report(done.error().code, done.error().span, done.error().message.c_str(), error);
  } catch (const binding::failure& fault) {
    return report(fault.code, fault.span, fault.what(), error);
  } catch (const std::invalid_argument& fault) {
    return report(errc::invalid_argument, {}, fault.what(), error);
  } catch (const std::bad_alloc&) {
    return URLWARD_OUT_OF_MEMORY;
  } catch (const std::exception& fault) {
    return report(errc::internal_error, {}, fault.what(), error);
  } catch (...) {
    return report(errc::internal_error, {}, "an unknown exception", error);
  }
}

}  // namespace urlward::c
