// What the parts of the addon share. lib/native.ts declares the functions that they export.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <napi.h>

#include <urlward/config.hpp>
#include <urlward/policy.hpp>

namespace urlward::node {

using arguments = Napi::CallbackInfo;
using function = Napi::Value (*)(const arguments&);

/// Exports a function, whose C++ exceptions become JavaScript's.
void define(Napi::Object& exports, const char* name, function body);

void bind_lookup(Napi::Object& exports);
void bind_policy(Napi::Object& exports);
void bind_url(Napi::Object& exports);

/// These throw a TypeError that calls the value by `name`.
std::string to_text(Napi::Value value, std::string_view name);
std::optional<std::string> to_optional_text(Napi::Value value, std::string_view name);
/// Takes a text or a number, or an array of them.
std::vector<std::string> to_texts(Napi::Value value, std::string_view name);

/// Reads an object of settings, on top of the file with that path unless that is undefined.
config to_config(Napi::Value file, Napi::Value fields, bool is_policy);
/// Reads an object of options, as the flags that `normalizer` takes.
std::vector<std::string> to_normalizer_flags(Napi::Value fields);

/// An absent text is null.
Napi::Value from_text(Napi::Env env, std::optional<std::string_view> text);
/// The spans are counted in the UTF-16 code units of `input`, as JavaScript's strings are.
Napi::Value from_findings(Napi::Env env, std::span<const finding> findings, std::string_view input);
Napi::Value from_addresses(Napi::Env env, std::span<const ip_address> addresses);

/// Throws the package's own error.
[[noreturn]] void raise(Napi::Env env, const error& fault, std::string_view input = {});

/// Gives JavaScript an opaque handle that owns the value. Only the package's own code sees these.
template <class Value>
Napi::Value to_handle(Napi::Env env, Value value) {
  return Napi::External<Value>::New(env, new Value{std::move(value)},
                                    [](Napi::Env /*env*/, const Value* owned) { delete owned; });
}

template <class Value>
const Value& from_handle(Napi::Value handle) {
  return *handle.As<Napi::External<Value>>().Data();
}

}  // namespace urlward::node
