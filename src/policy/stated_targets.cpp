#include "policy/stated_targets.hpp"

#include "policy/policy.hpp"
#include "url/wrappers/services.hpp"

namespace urlward {

verdict detail::require_targets(verdict all, const wrapper_chain& chain, byte_span place,
                                const std::function<verdict(std::string_view)>& check) {
  const auto append = [&](std::vector<finding>& to, std::span<const finding> of_target) {
    for (const finding& each : of_target)
      to.push_back({each.rule, each.severity, place, wrappers::in_target + each.message});
  };
  for (const wrapper_step& step : chain.steps) {
    // As in any check, no name is looked up for a URL that is refused already.
    if (!all.reasons.empty()) break;
    const verdict made = check(step.target);
    append(all.reasons, made.reasons);
    append(all.waived, made.waived);
    all.resolved = all.resolved && made.resolved;
    if (made.refused_address) all.refused_address = made.refused_address;
  }
  if (chain.fault && all.reasons.empty())
    all.reasons.push_back({"invalid-url", severity::error, place, chain.fault->message});
  return settled(std::move(all));
}

}  // namespace urlward
