#pragma once

#include <utility>
#include <variant>

#include <urlward/error.hpp>

namespace urlward {

/// A value, or the error that prevented it. Asking for the one that is not there throws
/// std::bad_variant_access.
template <class Value>
class [[nodiscard]] result {
 public:
  result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
  template <class... Arguments>
  explicit result(std::in_place_t /*tag*/, Arguments&&... arguments)
      : state_(std::in_place_index<0>, std::forward<Arguments>(arguments)...) {}
  result(urlward::error failure) : state_(std::in_place_index<1>, std::move(failure)) {}

  explicit operator bool() const noexcept { return state_.index() == 0; }

  Value& operator*() & { return std::get<0>(state_); }
  const Value& operator*() const& { return std::get<0>(state_); }
  // By value, so that a reference to it or a loop over it does not dangle.
  Value operator*() && { return std::get<0>(std::move(state_)); }
  Value* operator->() { return &std::get<0>(state_); }
  const Value* operator->() const { return &std::get<0>(state_); }

  [[nodiscard]] const urlward::error& error() const& { return std::get<1>(state_); }
  [[nodiscard]] urlward::error error() && { return std::get<1>(std::move(state_)); }

 private:
  std::variant<Value, urlward::error> state_;
};

/// Success, or an error.
template <>
class [[nodiscard]] result<void> {
 public:
  result() = default;
  result(urlward::error failure) : state_(std::move(failure)) {}

  explicit operator bool() const noexcept { return state_.index() == 0; }

  [[nodiscard]] const urlward::error& error() const& { return std::get<1>(state_); }
  [[nodiscard]] urlward::error error() && { return std::get<1>(std::move(state_)); }

 private:
  std::variant<std::monostate, urlward::error> state_;
};

}  // namespace urlward
