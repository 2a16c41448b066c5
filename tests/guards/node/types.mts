// This is only type-checked, against the package's declarations.
import axios from "axios";
import { got } from "got";
import { lint, normalize, Policy, RefusedError } from "urlward";

const policy = new Policy({
  allowNet: ["10.1.0.0/16"],
  allowPort: [8443, "9000-9999"],
  httpsOnly: true,
});
export const forAnSdk: typeof fetch = policy.fetch;
export const forAxios = axios.create({
  httpAgent: policy.httpAgent,
  httpsAgent: policy.httpsAgent,
});
export const forGot = got.extend({ agent: { http: policy.httpAgent, https: policy.httpsAgent } });
export const kept: Promise<Response> = policy.fetch("https://a.test/", { keepHeader: ["Range"] });
export const rules: string[] = lint(normalize("", { level: "key" })).map((each) => each.rule);
export const ruleOf = (error: unknown) => (error instanceof RefusedError ? error.rule : undefined);

// @ts-expect-error: the setting is allowNet
new Policy({ allowNets: [] });
// @ts-expect-error: there is no such level
normalize("", { level: "all" });
