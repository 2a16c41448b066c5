#pragma once

#include <type_traits>
#include <vector>

#include "python/convert.hpp"

namespace urlward::python {

/// Gives `finish(input, work(utf8))` for each text. `work` runs without the GIL, on a few thousand
/// at a time, so that memory stays small and Ctrl-C is heard.
template <class Work, class Finish>
nb::list map_texts(nb::handle texts, const Work& work, const Finish& finish) {
  constexpr std::size_t chunk = 4096;
  nb::list all;
  std::vector<input> inputs;
  std::vector<std::invoke_result_t<Work, std::string_view>> results;
  const auto drain = [&] {
    without_gil([&] {
      for (const input& each : inputs) results.push_back(work(each.utf8()));
    });
    for (std::size_t i = 0; i < inputs.size(); ++i)
      all.append(finish(inputs[i], std::move(results[i])));
    inputs.clear();
    results.clear();
    if (PyErr_CheckSignals() != 0) throw nb::python_error{};
  };
  for_each_item(texts, "urls", [&](nb::handle each) {
    inputs.emplace_back(each);
    if (inputs.size() == chunk) drain();
  });
  drain();
  return all;
}

}  // namespace urlward::python
