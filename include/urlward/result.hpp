#pragma once

#include <utility>
#include <variant>

#include <urlward/error.hpp>

namespace urlward {

/// Holds a value, or the error that prevented it. Asking for the one that is not there throws
/// std::bad_variant_access.
template <class Value>
class [[nodiscard]] result {
 public:
  /// These make a result from a value, from the arguments of its constructor, or from an error.
  result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
  template <class... Arguments>
  explicit result(std::in_place_t /*tag*/, Arguments&&... arguments)
      : state_(std::in_place_index<0>, std::forward<Arguments>(arguments)...) {}
  result(urlward::error failure) : state_(std::in_place_index<1>, std::move(failure)) {}

  /// Both are true if there is a value.
  [[nodiscard]] bool has_value() const noexcept { return state_.index() == 0; }
  explicit operator bool() const noexcept { return has_value(); }

  /// These return the value. A temporary result returns it by value, so that a reference to it or a
  /// loop over it does not dangle.
  Value& value() & { return **this; }
  [[nodiscard]] const Value& value() const& { return **this; }
  [[nodiscard]] Value value() && { return *std::move(*this); }
  Value& operator*() & { return std::get<0>(state_); }
  const Value& operator*() const& { return std::get<0>(state_); }
  Value operator*() && { return std::get<0>(std::move(state_)); }
  Value* operator->() { return &std::get<0>(state_); }
  const Value* operator->() const { return &std::get<0>(state_); }

  /// Returns the value, or `fallback` if there is an error.
  template <class Other = Value>
  [[nodiscard]] Value value_or(Other&& fallback) const& {
    return has_value() ? **this : static_cast<Value>(std::forward<Other>(fallback));
  }
  template <class Other = Value>
  [[nodiscard]] Value value_or(Other&& fallback) && {
    return has_value() ? *std::move(*this) : static_cast<Value>(std::forward<Other>(fallback));
  }

  /// Returns the error.
  [[nodiscard]] const urlward::error& error() const& { return std::get<1>(state_); }
  [[nodiscard]] urlward::error error() && { return std::get<1>(std::move(state_)); }

 private:
  std::variant<Value, urlward::error> state_;
};

/// Holds success, or an error.
template <>
class [[nodiscard]] result<void> {
 public:
  /// These make a success and an error.
  result() = default;
  result(urlward::error failure) : state_(std::move(failure)) {}

  /// Both are true for success.
  [[nodiscard]] bool has_value() const noexcept { return state_.index() == 0; }
  explicit operator bool() const noexcept { return has_value(); }

  /// Throws std::bad_variant_access if there is an error.
  void value() const { static_cast<void>(std::get<0>(state_)); }

  /// Returns the error.
  [[nodiscard]] const urlward::error& error() const& { return std::get<1>(state_); }
  [[nodiscard]] urlward::error error() && { return std::get<1>(std::move(state_)); }

 private:
  std::variant<std::monostate, urlward::error> state_;
};

}  // namespace urlward
