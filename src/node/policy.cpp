// Policies, and the checks behind the guards. None of them blocks.
#include "node/addon.hpp"
#include "policy/outgoing.hpp"

namespace urlward::node {
namespace {

Napi::Object from_verdict(Napi::Env env, const verdict& found, std::string_view input = {}) {
  Napi::Object made = Napi::Object::New(env);
  made["allowed"] = found.allowed;
  made["url"] = found.url ? from_text(env, found.url->href()) : env.Null();
  made["host"] = found.host ? from_text(env, found.host->ascii()) : env.Null();
  made["port"] = found.port ? Napi::Number::New(env, *found.port) : env.Null();
  made["resolved"] = found.resolved;
  made["addresses"] = from_addresses(env, found.addresses);
  made["reasons"] = from_findings(env, found.reasons, input);
  made["waived"] = from_findings(env, found.waived, input);
  made["refusedAddress"] =
      found.refused_address ? from_text(env, found.refused_address->text()) : env.Null();
  made["message"] = found.allowed ? env.Null() : from_text(env, as_error(found).message);
  return made;
}

/// A look-up's answer is a list of addresses, or a message.
check_options with_answer(Napi::Value answer) {
  if (answer.IsUndefined()) return {};
  using addresses = result<std::vector<ip_address>>;
  addresses known = answer.IsString()
                        ? addresses{error{errc::lookup_failed, {}, to_text(answer, "")}}
                        : addresses{parse_addresses(to_texts(answer, "an address"))};
  return {.resolver = [known = std::move(known)](auto&&... /*query*/) { return addresses{known}; }};
}

Napi::Value new_policy(const arguments& given) {
  return to_handle(given.Env(), policy{to_config(given[0], given[1], true)});
}

Napi::Value warnings_of(const arguments& given) {
  return from_text(given.Env(), from_handle<policy>(given[0]).warnings());
}

Napi::Value check_url(const arguments& given) {
  const std::string text = to_text(given[1], "a URL");
  check_options options = with_answer(given[3]);
  options.offline = given[2].ToBoolean();
  const detail::check_scope scope{.defers_look_up = !options.resolver};
  return from_verdict(
      given.Env(), detail::decide(from_handle<policy>(given[0]), text, options, {}, scope), text);
}

/// A verdict would take longer to make than the check does, so mostly there is none.
Napi::Value verdict_if_any(const arguments& given, const detail::outgoing_request& request) {
  const auto& rules = from_handle<policy>(given[0]);
  if (detail::is_sent_as_given(rules, request)) return {};
  return from_verdict(given.Env(), detail::check_outgoing(rules, request),
                      request.target ? "" : request.url);
}

Napi::Value check_written(const arguments& given) {
  return verdict_if_any(given, {to_text(given[1], "a URL")});
}

Napi::Value check_outgoing(const arguments& given) {
  const std::string origin = to_text(given[1], "an origin");
  const std::string target = to_text(given[2], "a path");
  const std::string method = to_text(given[3], "a method");
  const std::optional<std::string> host = to_optional_text(given[4], "a Host header");
  return verdict_if_any(given, {origin, target, host, method});
}

Napi::Value check_location(const arguments& given) {
  const auto bytes = given[1].As<Napi::Buffer<char>>();
  return from_verdict(given.Env(), detail::check_location(from_handle<policy>(given[0]),
                                                          {bytes.Data(), bytes.Length()},
                                                          to_text(given[2], "a URL")));
}

Napi::Value follow_redirect(const arguments& given) {
  const auto last = given[1].As<Napi::Object>();
  const auto next = given[2].As<Napi::Object>();
  const std::string url = to_text(next.Get("url"), "a URL");
  const std::string method = to_text(next.Get("method"), "a method");
  verdict found = detail::check_outgoing(from_handle<policy>(given[0]), {url});
  const bool has_left = detail::follow_redirect(
      {to_text(last.Get("url"), "a URL"), to_text(last.Get("method"), "a method"),
       last.Get("hasBody").ToBoolean(), last.Get("status").ToNumber(),
       last.Get("hasLeftOrigin").ToBoolean()},
      {.url = url, .method = method, .has_body = next.Get("hasBody").ToBoolean()},
      given[3].ToBoolean(), found);
  Napi::Object made = from_verdict(given.Env(), found);
  made["hasLeftOrigin"] = has_left;
  return made;
}

Napi::Value check_server(const arguments& given) {
  const check_options options = with_answer(given[3]);
  const auto port = static_cast<std::uint16_t>(given[2].ToNumber().Uint32Value());
  return from_verdict(
      given.Env(), detail::check_server(from_handle<policy>(given[0]), to_text(given[1], "a host"),
                                        port, options, {.defers_look_up = !options.resolver}));
}

Napi::Value may_leave_origin(const arguments& given) {
  return Napi::Boolean::New(given.Env(), detail::may_leave_origin(to_text(given[0], "a name")));
}

Napi::Value require_keepable(const arguments& given) {
  const std::string fault = detail::find_kept_header_fault(to_text(given[0], "keepHeader"));
  if (!fault.empty()) throw text::usage_error{fault};
  return {};
}

}  // namespace

void bind_policy(Napi::Object& exports) {
  define(exports, "newPolicy", new_policy);
  define(exports, "warningsOf", warnings_of);
  define(exports, "check", check_url);
  define(exports, "checkWritten", check_written);
  define(exports, "checkOutgoing", check_outgoing);
  define(exports, "checkLocation", check_location);
  define(exports, "followRedirect", follow_redirect);
  define(exports, "checkServer", check_server);
  define(exports, "mayLeaveOrigin", may_leave_origin);
  define(exports, "requireKeepable", require_keepable);
}

}  // namespace urlward::node
