#include "text/ascii.hpp"
#include "url/wrappers/chain.hpp"
#include "url/wrappers/services.hpp"

namespace urlward {
namespace {

/// Takes one step, from `link` to the chain's new target. Returns false if there is none to take.
bool advance(detail::wrapper_chain& chain, const url_view& link, const parse_options& options) {
  std::vector<wrappers::stated_target> stated = wrappers::stated_targets(link);
  if (stated.empty() || stated.front().is_site_only) return false;
  const std::string_view service = stated.front().service;
  if (stated.size() > 1) {
    chain.fault = {errc::invalid_wrapper, {}, text::concat(service, " states several targets")};
  } else if (chain.steps.size() == wrappers::deepest) {
    chain.fault = {errc::invalid_wrapper, {}, wrappers::too_deep};
  } else {
    chain.steps.push_back({service, std::move(stated.front().text)});
    result<url> next = parse(chain.steps.back().target, standard::whatwg, options);
    if (next) {
      chain.target = *std::move(next);
      return true;
    }
    chain.fault = {next.error().code, {}, wrappers::in_target + next.error().message};
  }
  chain.target.reset();
  return false;
}

}  // namespace

detail::wrapper_chain detail::follow_wrappers(const url_view& link, const parse_options& options) {
  const parse_options used{.limits = options.limits, .idna = options.idna};
  wrapper_chain chain;
  bool goes_on = false;
  if (link.standard() == standard::whatwg) {
    goes_on = advance(chain, link, used);
  } else if (const result<url> as_browsers = parse(link.href(), standard::whatwg, used)) {
    // It is a browser that follows the link, so a browser's reading counts.
    goes_on = advance(chain, *as_browsers, used);
  }
  while (goes_on && chain.target) goes_on = advance(chain, *chain.target, used);
  return chain;
}

result<url> unwrap(const url_view& link, const parse_options& options) {
  detail::wrapper_chain chain = detail::follow_wrappers(link, options);
  if (chain.fault) return *std::move(chain.fault);
  return chain.target ? *std::move(chain.target) : url{link};
}

}  // namespace urlward
