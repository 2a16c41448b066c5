#include "python/convert.hpp"

#include <algorithm>

#include <urlward/display.hpp>

#include "policy/policy.hpp"
#include "text/ascii.hpp"
#include "url/input.hpp"

namespace urlward::python {
namespace {

std::string_view bytes_of(nb::handle bytes) {
  const auto held = nb::borrow<nb::bytes>(bytes);
  return {held.c_str(), held.size()};
}

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }

nb::object own(const char* name) {
  return checked(or_sleep([] { return PyImport_ImportModule("urlward"); })).attr(name);
}

const char* class_for(errc code) {
  switch (code) {
    case errc::refused: return "RefusedError";
    case errc::invalid_argument:
    case errc::invalid_address:
    case errc::invalid_pattern:
    case errc::invalid_request: return "ArgumentError";
    case errc::file_failed:
    case errc::file_damaged: return "Error";
    default: return code > errc::refused ? "TransferError" : "InvalidURLError";
  }
}

}  // namespace

nb::object checked(PyObject* made) {
  if (made == nullptr) throw nb::python_error{};
  return nb::steal(made);
}

input::input(nb::handle text, const char* name) : text_(nb::borrow(text)) {
  if (!nb::isinstance<nb::str>(text))
    nb::raise_type_error("%s takes str, not %s", name, Py_TYPE(text.ptr())->tp_name);
  Py_ssize_t size = 0;
  if (const char* const data = PyUnicode_AsUTF8AndSize(text.ptr(), &size)) {
    utf8_ = {data, static_cast<std::size_t>(size)};
    return;
  }
  PyErr_Clear();
  encoded_ = checked(PyUnicode_AsEncodedString(text.ptr(), "utf-8", bad_bytes_));
  utf8_ = bytes_of(encoded_);
}

input input::from_bytes(std::string_view bytes) {
  input made{to_str(bytes)};
  made.encoded_ = nb::bytes{bytes.data(), bytes.size()};
  made.utf8_ = bytes_of(made.encoded_);
  made.bad_bytes_ = "surrogateescape";
  return made;
}

input input::from_document(nb::handle text) {
  if (!nb::isinstance<nb::bytes>(text)) return input{text, "text"};
  input made{nb::str{""}};
  made.text_ = nb::borrow(text);
  made.utf8_ = bytes_of(made.text_);
  return made;
}

nb::tuple input::locate(byte_span span) const {
  if (nb::isinstance<nb::bytes>(text_)) return nb::make_tuple(span.start, span.end);
  std::size_t start = std::min<std::size_t>(span.start, utf8_.size());
  std::size_t end = std::min<std::size_t>(span.end, utf8_.size());
  // A span may cut a character, such as a surrogate; an index cannot.
  while (start > 0 && start < utf8_.size() && !starts_character(utf8_[start])) --start;
  while (end < utf8_.size() && !starts_character(utf8_[end])) ++end;
  const std::size_t first = index_of(start);
  return nb::make_tuple(first, index_of(end));
}

std::size_t input::index_of(std::size_t offset) const {
  const std::string_view between =
      utf8_.substr(std::min(offset, known_offset_),
                   std::max(offset, known_offset_) - std::min(offset, known_offset_));
  const std::size_t count =
      nb::len(checked(PyUnicode_DecodeUTF8(between.data(), std::ssize(between), bad_bytes_)));
  known_index_ = offset < known_offset_ ? known_index_ - count : known_index_ + count;
  known_offset_ = offset;
  return known_index_;
}

nb::str to_str(std::string_view utf8) {
  return nb::borrow<nb::str>(
      checked(PyUnicode_DecodeUTF8(utf8.data(), std::ssize(utf8), "surrogateescape")));
}

nb::object to_address(const std::optional<ip_address>& address) {
  return address ? nb::object{to_str(address->text())} : nb::none();
}

std::string to_string(nb::handle bytes) { return std::string{bytes_of(nb::bytes{bytes})}; }

nb::object call(nb::handle function, const nb::tuple& arguments, nb::handle keywords) {
  return checked(
      or_sleep([&] { return PyObject_Call(function.ptr(), arguments.ptr(), keywords.ptr()); }));
}

nb::object make_record(const char* type,
                       std::initializer_list<std::pair<const char*, nb::object>> fields) {
  const nb::dict keywords;
  for (const auto& [name, value] : fields) keywords[name] = value;
  return call(own(type), nb::tuple{}, keywords);
}

nb::list to_findings(std::span<const finding> findings, const input& text) {
  nb::list all;
  for (const finding& each : findings) {
    const nb::object fix = each.fix ? make_record("Fix", {{"url", to_str(each.fix->url)},
                                                          {"safe", nb::bool_{each.fix->safe}}})
                                    : nb::none();
    all.append(make_record("Finding", {{"rule", to_str(each.rule)},
                                       {"severity", to_str(name(each.severity))},
                                       {"message", to_str(each.message)},
                                       {"span", text.locate(each.span)},
                                       {"fix", fix}}));
  }
  return all;
}

nb::object to_exception(const error& cause, const input& text) {
  return call(own(class_for(cause.code)), nb::make_tuple(to_str(cause.message), name(cause.code),
                                                         text.locate(cause.span), text.original()));
}

void set_error(const error& cause, const input& text) {
  const nb::object made = to_exception(cause, text);
  PyErr_SetObject(made.type().ptr(), made.ptr());
}

void raise(const error& cause, const input& text) {
  set_error(cause, text);
  throw nb::python_error{};
}

void for_each_item(nb::handle many, const char* name,
                   const std::function<void(nb::handle)>& visit) {
  PyObject* const argument = many.ptr();
  const bool is_single = nb::isinstance<nb::str>(many) || nb::isinstance<nb::bytes>(many) ||
                         nb::isinstance<nb::bytearray>(many);
  if (is_single || (Py_TYPE(argument)->tp_iter == nullptr && PySequence_Check(argument) == 0))
    nb::raise_type_error("%s takes a list, not %s", name, Py_TYPE(argument)->tp_name);
  const nb::object items = checked(or_sleep([&] { return PyObject_GetIter(argument); }));
  while (const nb::object next = nb::steal(or_sleep([&] { return PyIter_Next(items.ptr()); })))
    visit(next);
  if (PyErr_Occurred() != nullptr) throw nb::python_error{};
}

std::vector<std::string> to_texts(nb::handle many, const char* name) {
  std::vector<std::string> all;
  for_each_item(many, name, [&](nb::handle each) { all.emplace_back(input{each, name}.utf8()); });
  return all;
}

std::optional<std::string> to_path(nb::handle path) {
  return path.is_none() ? std::nullopt : std::optional{to_required_path(path)};
}

std::string to_required_path(nb::handle path) {
  const nb::object encoded =
      call(nb::module_::import_("os").attr("fsencode"), nb::make_tuple(path));
  return text::checked_path(std::string{bytes_of(encoded)});
}

std::optional<std::string> to_optional(nb::handle text, const char* name) {
  if (text.is_none()) return std::nullopt;
  return std::string{input{text, name}.utf8()};
}

bool to_switch(nb::handle value, const char* name) {
  // "no" must not allow what False forbids.
  if (!nb::isinstance<nb::bool_>(value)) nb::raise_type_error("%s is True or False", name);
  return nb::cast<bool>(value);
}

std::uint64_t to_number(nb::handle number, std::string_view name, std::uint64_t largest) {
  std::uint64_t value = 0;
  if (nb::try_cast(number, value, false) && value <= largest) return value;
  throw std::invalid_argument{
      text::concat(name, " takes whole numbers from 0 to ", std::to_string(largest))};
}

std::chrono::milliseconds to_duration(nb::handle argument, const char* name) {
  double seconds = 0;
  if (nb::try_cast(argument, seconds) && seconds > 0 && seconds <= 1e6)
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>{seconds});
  throw std::invalid_argument{text::concat(name, " takes seconds above 0 and up to a million")};
}

std::optional<url> to_base(nb::handle base, standard which) {
  if (base.is_none()) return std::nullopt;
  if (nb::isinstance<url>(base)) {
    const url& argument = nb::cast<const url&>(base);
    // A bad base is reported once here, since each URL of a batch would otherwise be blamed.
    if (const std::optional<error> fault = check_request("", which, {.base = argument}))
      throw text::usage_error{fault->message, fault->code};
    return argument;
  }
  const input text{base, "a base"};
  result<url> parsed = parse(text.utf8(), which);
  if (parsed) return *std::move(parsed);
  const error& cause = parsed.error();
  raise({errc::invalid_base, cause.span, "the base is not a valid URL: " + cause.message}, text);
}

}  // namespace urlward::python
