#pragma once

#include <cmath>
#include <type_traits>
#include <vector>

#include "python/convert.hpp"

namespace urlward::python {

/// Returns whether this is None, or what pandas has in its place.
inline bool is_missing(nb::handle value) {
  if (nb::isinstance<nb::str>(value)) return false;
  if (nb::isinstance<nb::float_>(value)) return std::isnan(PyFloat_AsDouble(value.ptr()));
  return value.is_none() || std::string_view{Py_TYPE(value.ptr())->tp_name} == "NAType";
}

/// Gives `finish(input, work(utf8, index))` for each text, and None for a missing one. `work` runs
/// without the GIL, on a few thousand at a time, so that memory stays small and Ctrl-C is heard.
template <class Work, class Finish>
nb::list map_texts(nb::handle texts, const Work& work, const Finish& finish) {
  constexpr std::size_t chunk = 4096;
  nb::list all;
  std::vector<input> inputs;
  std::vector<bool> are_missing;
  std::vector<std::invoke_result_t<Work, std::string_view, std::size_t>> results;
  const auto drain = [&] {
    const std::size_t first = all.size();
    without_gil([&] {
      for (std::size_t i = 0; i < are_missing.size(); ++i) {
        if (!are_missing[i]) results.push_back(work(inputs[results.size()].utf8(), first + i));
      }
    });
    std::size_t next = 0;
    for (const bool missing : are_missing) {
      all.append(missing ? nb::none() : nb::object{finish(inputs[next], std::move(results[next]))});
      next += missing ? 0 : 1;
    }
    are_missing.clear();
    inputs.clear();
    results.clear();
    if (PyErr_CheckSignals() != 0) throw nb::python_error{};
  };
  for_each_item(texts, "urls", [&](nb::handle each) {
    are_missing.push_back(is_missing(each));
    if (!are_missing.back()) inputs.emplace_back(each);
    if (are_missing.size() == chunk) drain();
  });
  drain();
  return all;
}

}  // namespace urlward::python
