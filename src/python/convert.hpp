// Between Python's objects and the library's. Everything here needs the GIL.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include <urlward/policy.hpp>

#include "python/gil.hpp"

namespace urlward::python {

namespace nb = nanobind;

/// A `str` as UTF-8, which stays valid without the GIL. A lone surrogate becomes bytes that are
/// not UTF-8, and so is refused as such.
class input {
 public:
  /// Raises TypeError for anything but a `str`.
  explicit input(nb::handle text, const char* name = "a URL or host");

  /// Takes bytes from a server, which may not be UTF-8. Spans are still offsets into these bytes.
  static input from_bytes(std::string_view bytes);

  /// Takes a `str`, or `bytes` such as those of a message. Spans then stay offsets of bytes.
  static input from_document(nb::handle text);

  [[nodiscard]] std::string_view utf8() const { return utf8_; }
  [[nodiscard]] nb::handle original() const { return text_; }

  /// Turns a span of bytes into indices of the `str`. For spans in order, all calls together take
  /// time linear in the text.
  [[nodiscard]] nb::tuple locate(byte_span span) const;

 private:
  [[nodiscard]] std::size_t index_of(std::size_t offset) const;

  nb::object text_;
  nb::object encoded_;
  std::string_view utf8_;
  /// How `utf8_` decodes to the `str`.
  const char* bad_bytes_ = "surrogatepass";
  /// The last offset that was located, and its index.
  mutable std::size_t known_offset_ = 0;
  mutable std::size_t known_index_ = 0;
};

/// Bytes that are not UTF-8 become lone surrogates.
nb::str to_str(std::string_view utf8);

/// Returns the address as a `str`, or None.
nb::object to_address(const std::optional<ip_address>& address);

/// Copies the content of `bytes`.
std::string to_string(nb::handle bytes);

/// Takes a new reference, or throws the pending exception for null.
nb::object checked(PyObject* made);

nb::object call(nb::handle function, const nb::tuple& arguments, nb::handle keywords = {});

/// Makes one of the package's dataclasses, such as `Finding`.
nb::object make_record(const char* type,
                       std::initializer_list<std::pair<const char*, nb::object>> fields);

nb::list to_findings(std::span<const finding> findings, const input& text);

template <class Work>
auto without_gil(const Work& work) {
  const gil_released released;
  return work();
}

/// Makes the exception for the error's code.
nb::object to_exception(const error& cause, const input& text);
/// Both raise that exception, and the second does so without throwing.
[[noreturn]] void raise(const error& cause, const input& text);
void set_error(const error& cause, const input& text);

/// Raises TypeError for a lone `str` or `bytes`, which Python would take apart. `name` is for
/// messages.
void for_each_item(nb::handle many, const char* name, const std::function<void(nb::handle)>& visit);
std::vector<std::string> to_texts(nb::handle many, const char* name);
/// Takes a `str` or None.
std::optional<std::string> to_optional(nb::handle text, const char* name);
bool to_switch(nb::handle value, const char* name);
std::optional<std::string> to_path(nb::handle path);
/// Raises TypeError for None too.
std::string to_required_path(nb::handle path);
std::uint64_t to_number(nb::handle number, std::string_view name, std::uint64_t largest);
std::chrono::milliseconds to_duration(nb::handle argument, const char* name);

/// The base of a reference: None, a URL, or text to parse.
std::optional<url> to_base(nb::handle base, standard which);

inline std::optional<url_view> view_of(const std::optional<url>& base) {
  return base ? std::optional<url_view>{*base} : std::nullopt;
}

}  // namespace urlward::python
