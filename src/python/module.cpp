// urlward._core. Its types are in urlward/_core.pyi.
#include "python/module.hpp"

#include "text/usage_error.hpp"

namespace urlward::python {
namespace {

void translate(const std::exception_ptr& thrown, void* /*context*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const text::usage_error& fault) {
    set_error({fault.code, {}, fault.what()}, input{nb::str{""}});
  } catch (const std::invalid_argument& fault) {
    set_error({errc::invalid_argument, {}, fault.what()}, input{nb::str{""}});
  }
}

}  // namespace
}  // namespace urlward::python

NB_MODULE(_core, core) {  // NOLINT: nanobind's own code
  using namespace urlward::python;
  // Objects that are alive at exit, as in a daemon thread, are no fault.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  core.attr("__version__") = URLWARD_VERSION;
  bind_settings(core);
  bind_urls(core);
  bind_linter(core);
  bind_resolver(core);
  bind_policy(core);
  bind_client(core);
  bind_explanations(core);
  bind_columns(core);
}
