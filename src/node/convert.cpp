// Converts texts, findings and errors.
#include "node/addon.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urlward::node {
namespace {

Napi::Value from_offset(Napi::Env env, std::uint32_t offset, std::string_view input) {
  std::uint32_t units = 0;
  for (const text::character c : text::characters{input.substr(0, offset)})
    units += c.value > 0xFFFF ? 2 : 1;
  return Napi::Number::New(env, units);
}

Napi::Value from_span(Napi::Env env, byte_span span, std::string_view input) {
  Napi::Object made = Napi::Object::New(env);
  made["start"] = from_offset(env, span.start, input);
  made["end"] = from_offset(env, span.end, input);
  return made;
}

Napi::Value from_fix(Napi::Env env, const std::optional<fix>& offered) {
  if (!offered) return env.Null();
  Napi::Object made = Napi::Object::New(env);
  made["url"] = offered->url;
  made["safe"] = offered->safe;
  return made;
}

}  // namespace

std::string to_text(Napi::Value value, std::string_view name) {
  if (!value.IsString())
    throw Napi::TypeError::New(value.Env(), text::concat(name, " takes a string"));
  return value.As<Napi::String>();
}

std::optional<std::string> to_optional_text(Napi::Value value, std::string_view name) {
  return value.IsUndefined() ? std::nullopt : std::optional{to_text(value, name)};
}

std::vector<std::string> to_texts(Napi::Value value, std::string_view name) {
  const auto read = [&](Napi::Value item) {
    return to_text(item.IsNumber() ? item.ToString() : item, name);
  };
  if (!value.IsArray()) return {read(value)};
  const auto items = value.As<Napi::Array>();
  std::vector<std::string> all;
  all.reserve(items.Length());
  for (std::uint32_t i = 0; i < items.Length(); ++i) all.push_back(read(items[i]));
  return all;
}

Napi::Value from_text(Napi::Env env, std::optional<std::string_view> text) {
  if (!text) return env.Null();
  return Napi::String::New(env, text->empty() ? "" : text->data(), text->size());
}

Napi::Value from_findings(Napi::Env env, std::span<const finding> findings,
                          std::string_view input) {
  Napi::Array all = Napi::Array::New(env);
  for (const finding& each : findings) {
    Napi::Object made = Napi::Object::New(env);
    made["rule"] = each.rule;
    made["severity"] = from_text(env, name(each.severity));
    made["message"] = each.message;
    made["span"] = from_span(env, each.span, input);
    made["fix"] = from_fix(env, each.fix);
    all[all.Length()] = made;
  }
  return all;
}

Napi::Value from_addresses(Napi::Env env, std::span<const ip_address> addresses) {
  Napi::Array all = Napi::Array::New(env);
  for (const ip_address& each : addresses) all[all.Length()] = each.text();
  return all;
}

void raise(Napi::Env env, const error& fault, std::string_view input) {
  throw Napi::Error{env, env.GetInstanceData<Napi::FunctionReference>()->New(
                             {from_text(env, fault.message), from_text(env, name(fault.code)),
                              from_span(env, fault.span, input)})};
}

}  // namespace urlward::node
