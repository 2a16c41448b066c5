#include "node/addon.hpp"

#include <urlward/version.hpp>

#include "text/usage_error.hpp"

namespace urlward::node {
namespace {

Napi::Value set_error_class(const arguments& given) {
  given.Env().SetInstanceData(
      new Napi::FunctionReference{Napi::Persistent(given[0].As<Napi::Function>())});
  return {};
}

Napi::Object initialise(Napi::Env env, Napi::Object exports) {
  exports["version"] = from_text(env, versions().front().version);
  define(exports, "setErrorClass", set_error_class);
  bind_lookup(exports);
  bind_policy(exports);
  bind_url(exports);
  return exports;
}

}  // namespace

void define(Napi::Object& exports, const char* name, function body) {
  const auto call = [body](const arguments& given) -> Napi::Value {
    try {
      return body(given);
    } catch (const Napi::Error&) {
      throw;
    } catch (const text::usage_error& fault) {
      raise(given.Env(), {fault.code, {}, fault.what()});
    } catch (const std::invalid_argument& fault) {
      raise(given.Env(), {errc::invalid_argument, {}, fault.what()});
    } catch (const std::exception& fault) {
      raise(given.Env(), {errc::internal_error, {}, fault.what()});
    }
  };
  exports[name] = Napi::Function::New(exports.Env(), call, name);
}

NODE_API_MODULE(urlward, initialise)

}  // namespace urlward::node
