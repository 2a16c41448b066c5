// Converts arguments from C, and results and exceptions back to it.
#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>
#include <span>

#include <urlward/urlward.h>
#include <urlward/policy.hpp>

#include "text/usage_error.hpp"

// These stand behind the C API's opaque types. liburlward-fetch reads them too.
struct urlward_url {
  urlward::url value;
};

struct urlward_linter {
  urlward::linter checker;
};

struct urlward_policy {
  urlward::policy rules;
};

struct urlward_findings {
  explicit urlward_findings(std::vector<urlward::finding> findings);
  urlward_findings(const urlward_findings&) = delete;
  urlward_findings& operator=(const urlward_findings&) = delete;
  ~urlward_findings() = default;

  std::vector<urlward::finding> owned;
  std::vector<urlward_finding> views;
};

struct urlward_error {
  std::string message;
  urlward::byte_span span;
  /// Only a transfer sets these.
  std::int32_t status = 0;
  std::unique_ptr<const urlward_findings> reasons{};
};

struct urlward_verdict {
  explicit urlward_verdict(urlward::verdict made)
      : found(std::move(made)), reasons(found.reasons), waived(found.waived) {
    if (found.url) url = urlward_url{*found.url};
    for (const urlward::ip_address& each : found.addresses) addresses.push_back(each.text());
    if (found.refused_address) refused_address = found.refused_address->text();
  }

  urlward::verdict found;
  std::optional<urlward_url> url;
  std::vector<std::string> addresses;
  urlward_findings reasons;
  urlward_findings waived;
  std::optional<std::string> refused_address;
  bool has_left_origin = false;
};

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
  const std::string_view view = read_text(text.data, text.size);
  return text.data == nullptr ? std::nullopt : std::optional{std::string{view}};
}

inline std::vector<std::string> read_list(urlward_texts list) {
  std::vector<std::string> all;
  for (const urlward_text each : read_array(list.items, list.count))
    all.emplace_back(read_text(each.data, each.size));
  return all;
}

/// Members that the caller's release did not have are read as zero. Members that this release does
/// not have must be zero, since one of them may be a restriction.
template <class Options>
Options read_options(const Options* options, std::size_t first_release_size) {
  // A member that is added must not land in what was padding.
  static_assert(std::has_unique_object_representations_v<Options> || sizeof(void*) != 8);
  Options known{};
  if (options == nullptr) return known;
  if (options->size < first_release_size || options->size > 4096)
    throw std::invalid_argument{"set the options' size to their sizeof"};
  const std::size_t shared = std::min(options->size, sizeof known);
  const std::string_view bytes{reinterpret_cast<const char*>(options), options->size};
  if (bytes.find_first_not_of('\0', shared) != std::string_view::npos)
    throw std::invalid_argument{"an option is set that this release of urlward does not know"};
  std::memcpy(&known, options, shared);
  return known;
}

/// This is the size of options whose last member was once `member`.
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

/// Runs `work`, which sets `out`, and turns its error or its exception into a code.
template <class Object, class Work>
urlward_code guarded(Object** out, urlward_error** error, const Work& work) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    required(out, "the place for the result") = nullptr;
    if constexpr (std::is_void_v<decltype(work())>) {
      work();
    } else if (const result<void> done = work(); !done) {
      return report(done.error().code, done.error().span, done.error().message.c_str(), error);
    }
    return URLWARD_OK;
  } catch (const text::usage_error& fault) {
    return report(fault.code, {}, fault.what(), error);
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

inline urlward_findings::urlward_findings(std::vector<urlward::finding> findings)
    : owned(std::move(findings)) {
  using urlward::c::lend;
  views.reserve(owned.size());
  for (const urlward::finding& each : owned) {
    views.push_back({.rule = lend(each.rule),
                     .message = lend(each.message),
                     .span = {each.span.start, each.span.end},
                     .severity = static_cast<int32_t>(each.severity),
                     .fix_is_safe = each.fix && each.fix->safe ? 1 : 0,
                     .fix = each.fix ? lend(each.fix->url) : urlward_text{}});
  }
}
