// The C API, beside the C++ one. Fields: a letter and a URL, a base, a name to protect, a host
// pattern, a network, the address that a name has, and a normalizer's option. No name is looked up.
#include <urlward/urlward.h>

#include <memory>

#include "support.hpp"

namespace urlward::fuzz {
namespace {

using part = std::optional<std::string_view>;

part seen(urlward_text text) {
  return text.data == nullptr ? part{} : part{{text.data, text.size}};
}

template <class Object>
using owner = std::unique_ptr<Object, void (*)(Object*)>;

/// Calls a function that makes an object, and holds it to the rules on results and errors.
template <class Object, class Call>
owner<Object> made_by(void (*release)(Object*), std::size_t input_size, const Call& call) {
  Object* made = nullptr;
  urlward_error* error = nullptr;
  const urlward_code code = call(&made, &error);
  const bool is_refusal = code == URLWARD_REFUSED || code == URLWARD_LOOKUP_FAILED;
  URLWARD_REQUIRE((made != nullptr) == (code == URLWARD_OK || is_refusal));
  URLWARD_REQUIRE((error != nullptr) == (code != URLWARD_OK) && code != URLWARD_INTERNAL_ERROR);
  URLWARD_REQUIRE(std::string_view{urlward_code_name(code)} != "unknown");
  URLWARD_REQUIRE(is_safe_to_show(seen(urlward_error_message(error)).value_or("\n")));
  URLWARD_REQUIRE(urlward_error_span(error).end <= input_size);
  urlward_error_free(error);
  return {made, release};
}

void require_same(const urlward_url* theirs, const result<url>& ours) {
  URLWARD_REQUIRE((theirs != nullptr) == static_cast<bool>(ours));
  if (!ours) return;
  URLWARD_REQUIRE(seen(urlward_url_get(theirs, URLWARD_PART_HREF)) == ours->href());
  for (int32_t each = URLWARD_PART_SCHEME; each <= URLWARD_PART_FRAGMENT; ++each)
    URLWARD_REQUIRE(seen(urlward_url_get(theirs, each)) ==
                    ours->get(static_cast<url_part>(each - 1)));
}

void require_same(const urlward_findings* theirs, const std::vector<finding>& ours) {
  URLWARD_REQUIRE(urlward_findings_count(theirs) == ours.size());
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const urlward_finding& found = *urlward_findings_at(theirs, i);
    const finding& own = ours[i];
    URLWARD_REQUIRE(seen(found.rule) == own.rule && seen(found.message) == own.message);
    URLWARD_REQUIRE((own.span == byte_span{found.span.start, found.span.end}));
    URLWARD_REQUIRE(seen(found.fix) == (own.fix ? part{own.fix->url} : part{}));
  }
}

void check_urls(std::string_view text, std::string_view base_text, int32_t which, int32_t level) {
  const auto read = [&](std::string_view given) {
    return made_by(urlward_url_free, given.size(), [&](auto... out) {
      return urlward_parse(given.data(), given.size(), which, out...);
    });
  };
  const auto as = static_cast<standard>(which);
  const result<url> ours = parse(text, as);
  const owner<urlward_url> parsed = read(text);
  require_same(parsed.get(), ours);
  const auto normal = [&](auto... out) { return urlward_normalize(parsed.get(), level, out...); };
  if (ours)
    require_same(made_by(urlward_url_free, 0, normal).get(),
                 normalize(*ours, static_cast<normal_level>(level)));
  const owner<urlward_url> base = read(base_text);
  const auto resolve = [&](auto... out) {
    return urlward_resolve(base.get(), text.data(), text.size(), out...);
  };
  if (const result<url> our_base = parse(base_text, as))
    require_same(made_by(urlward_url_free, text.size(), resolve).get(),
                 parse(text, as, {.base = *our_base}));
}

void check_explanation(std::string_view text) {
  const owner<urlward_explanation> theirs = made_by(urlward_explanation_free, 0, [&](auto... out) {
    return urlward_explain(text.data(), text.size(), nullptr, out...);
  });
  const explanation ours = explain(text);
  URLWARD_REQUIRE(seen(theirs->host) == ours.host && seen(theirs->portable) == ours.portable);
  URLWARD_REQUIRE(theirs->part_count == ours.parts.size() &&
                  theirs->character_count == ours.characters.size());
  for (const urlward_odd_character& each : std::span{theirs->characters, theirs->character_count})
    URLWARD_REQUIRE(each.span.end <= text.size() && is_safe_to_show(seen(each.name).value_or("")));

  const owner<urlward_findings> errors = made_by(urlward_findings_free, 0, [&](auto... out) {
    return urlward_validate(text.data(), text.size(), nullptr, out...);
  });
  bool is_fatal = false;
  for (std::size_t i = 0; i < urlward_findings_count(errors.get()); ++i)
    is_fatal |= urlward_findings_at(errors.get(), i)->severity == URLWARD_SEVERITY_ERROR;
  URLWARD_REQUIRE(is_fatal == !parse(text));
}

void check_normalizer(std::string_view text, std::string_view option) {
  const urlward_text item{option.data(), option.size()};
  const urlward_texts options{&item, 1};
  const owner<urlward_normalizer> made = made_by(urlward_normalizer_free, 0, [&](auto... out) {
    return urlward_normalizer_new(&options, nullptr, out...);
  });
  if (!made) return;
  made_by(urlward_texts_free, text.size(), [&](auto... out) {
    return urlward_normalize_text(made.get(), text.data(), text.size(), out...);
  });
}

/// An empty field is no list.
urlward_texts list_of(const urlward_text& item) {
  return item.size == 0 ? urlward_texts{} : urlward_texts{&item, 1};
}

void check_linter(std::string_view text, const urlward_text& name) {
  static const linter by_default;
  urlward_linter_options options{};
  options.size = sizeof options;
  options.protect = list_of(name);
  const owner<urlward_linter> checker = made_by(
      urlward_linter_free, 0, [&](auto... out) { return urlward_linter_new(&options, out...); });
  if (!checker) return;
  const owner<urlward_findings> findings = made_by(urlward_findings_free, 0, [&](auto... out) {
    return urlward_lint(checker.get(), text.data(), text.size(), nullptr, out...);
  });
  const owner<urlward_host> host = made_by(urlward_host_free, text.size(), [&](auto... out) {
    return urlward_describe_host(checker.get(), text.data(), text.size(), out...);
  });
  const result<mapped_host> ours = parse_host(text);
  URLWARD_REQUIRE(findings && (host != nullptr) == static_cast<bool>(ours));
  if (ours)
    URLWARD_REQUIRE(seen(urlward_host_get(host.get(), URLWARD_HOST_ASCII)) == ours->ascii());
  if (name.size != 0) return;
  require_same(findings.get(), by_default.lint(text));
  const owner<urlward_found_urls> urls = made_by(urlward_found_urls_free, 0, [&](auto... out) {
    return urlward_scan(checker.get(), text.data(), text.size(), nullptr, 0, out...);
  });
  const std::vector<found_url> our_urls = scan(by_default, text).value();
  URLWARD_REQUIRE(urlward_found_urls_count(urls.get()) == our_urls.size());
  for (std::size_t i = 0; i < our_urls.size(); ++i)
    require_same(urlward_found_urls_at(urls.get(), i)->findings, our_urls[i].findings());
  if (ours) require_same(urlward_host_findings(host.get()), by_default.lint_host(text));
}

void check_policy(std::string_view text, const urlward_text& pattern, const urlward_text& network,
                  const urlward_text& address) {
  urlward_policy_options options{};
  options.size = sizeof options;
  options.deny_hosts = list_of(pattern);
  options.deny_nets = list_of(network);
  const owner<urlward_policy> rules = made_by(
      urlward_policy_free, 0, [&](auto... out) { return urlward_policy_new(&options, out...); });
  const urlward_texts answer = list_of(address);
  urlward_check_options how{};
  how.size = sizeof how;
  how.offline = 1;
  how.addresses = answer.count == 0 ? nullptr : &answer;
  urlward_code code = URLWARD_OK;
  const owner<urlward_verdict> found = made_by(urlward_verdict_free, text.size(), [&](auto... out) {
    return code = urlward_check(rules.get(), text.data(), text.size(), &how, out...);
  });
  if (!found) return;
  const urlward_url* const allowed = urlward_verdict_url(found.get());
  URLWARD_REQUIRE((allowed != nullptr) == (code == URLWARD_OK));
  URLWARD_REQUIRE((allowed != nullptr) ==
                  (urlward_findings_count(urlward_verdict_reasons(found.get())) == 0));
  if (allowed != nullptr)
    URLWARD_REQUIRE(is_portable(seen(urlward_url_get(allowed, 0)).value_or("")));
  if (const part first = seen(urlward_verdict_address(found.get(), 0)))
    URLWARD_REQUIRE(allowed != nullptr && !is_plainly_private(*parse_address(*first)));
}

/// An allowed request has a portable URL, and takes no body to another origin.
void check_guard(const urlward_text& origin, const urlward_text& target, const urlward_text& host,
                 const urlward_text& location) {
  static const owner<urlward_policy> rules = made_by(
      urlward_policy_free, 0, [](auto... out) { return urlward_policy_new(nullptr, out...); });
  constexpr urlward_text first = URLWARD_TEXT("https://a.test/");
  urlward_outgoing request{};
  request.size = sizeof request;
  request.origin = origin;
  request.target = target;
  request.host_header = host.size == 0 ? urlward_text{} : host;
  request.method = request.last_method = URLWARD_TEXT("POST");
  request.has_body = request.last_had_body = 1;
  request.last_status = 307;
  request.location = location;
  request.earlier_urls = {&first, location.size == 0 ? 0U : 1U};
  const std::size_t longest = 3 * (origin.size + target.size + location.size) + 16;
  const owner<urlward_verdict> found = made_by(urlward_verdict_free, longest, [&](auto... out) {
    return urlward_check_outgoing(rules.get(), &request, out...);
  });
  // The first request lets the origin pass, so that the second may get the quick answer.
  urlward_outgoing plain = request;
  plain.target = URLWARD_TEXT("/");
  plain.host_header = {};
  urlward_is_sent_as_given(rules.get(), &plain);
  URLWARD_REQUIRE(urlward_is_sent_as_given(rules.get(), &request) == 0 ||
                  urlward_verdict_url(found.get()) != nullptr);
  if (const urlward_url* const allowed = urlward_verdict_url(found.get())) {
    const std::string_view href = seen(urlward_url_get(allowed, 0)).value_or("");
    URLWARD_REQUIRE(is_portable(href));
    URLWARD_REQUIRE(location.size == 0 || href.starts_with("https://a.test/"));
  }

  urlward_check_options how{};
  how.size = sizeof how;
  how.defers_look_up = 1;
  const owner<urlward_verdict> server =
      made_by(urlward_verdict_free, host.size + 16, [&](auto... out) {
        return urlward_check_server(rules.get(), host.data, host.size, 22, &how, out...);
      });
  // No host can bring another port with it.
  URLWARD_REQUIRE(urlward_verdict_url(server.get()) == nullptr);
}

}  // namespace

void check(fields& input) {
  const auto choice = static_cast<int32_t>(input.choose(6));
  const auto next = [&] {
    const std::string_view field = input.next();
    return urlward_text{field.data(), field.size()};
  };
  const std::string_view text = input.next();
  check_urls(text, input.next(), choice % 2, choice / 2);
  check_explanation(text);
  check_linter(text, next());
  const urlward_text pattern = next();
  const urlward_text network = next();
  const urlward_text address = next();
  check_policy(text, pattern, network, address);
  check_guard({text.data(), text.size()}, pattern, network, address);
  check_normalizer(text, input.next());
}

}  // namespace urlward::fuzz
