// Keeps the addon's handle for each policy where no user's code can replace it.
import type { Rules } from "./native";

const compiled = new WeakMap<object, Rules>();

export function setRules(policy: object, rules: Rules): void {
  compiled.set(policy, rules);
}

export function rulesOf(policy: object): Rules {
  const rules = compiled.get(policy);
  if (!rules) throw new TypeError("the policy is a urlward.Policy");
  return rules;
}
