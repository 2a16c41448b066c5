#include <urlward/detail/check.hpp>

#include "policy/policy.hpp"
#include "url/wrappers/services.hpp"

namespace urlward {

decision detail::require_targets(const decision& on_wrapper, const wrapper_chain& chain,
                                 byte_span place,
                                 const std::function<decision(std::string_view)>& decide) {
  decision_data all{on_wrapper.verdict(),
                    {on_wrapper.waived().begin(), on_wrapper.waived().end()},
                    on_wrapper.refused_address()};
  const auto append = [&](std::vector<finding>& to, std::span<const finding> of_target) {
    for (const finding& each : of_target)
      to.push_back({each.rule, each.severity, place, wrappers::in_target + each.message});
  };
  for (const wrapper_step& step : chain.steps) {
    // As in any check, no name is looked up for a URL that is refused already.
    if (!all.reasons.empty()) break;
    const decision made = decide(step.target);
    append(all.reasons, made.verdict().reasons);
    append(all.waived, made.waived());
    all.resolved = all.resolved && made.verdict().resolved;
    if (made.refused_address()) all.refused_address = made.refused_address();
  }
  if (chain.fault && all.reasons.empty())
    all.reasons.push_back({"invalid-url", severity::error, place, chain.fault->message});
  if (!all.reasons.empty()) {
    all.allowed = false;
    all.url.reset();
    all.addresses.clear();
  }
  return decision{std::move(all)};
}

}  // namespace urlward
