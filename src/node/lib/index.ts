/** urlward says where a URL really goes, before anything fetches it. */
import { native } from "./native";

export { type AgentOptions, HttpAgent, HttpsAgent } from "./agents";
export { Dispatcher, type DispatcherOptions } from "./dispatcher";
export { RefusedError, UrlwardError } from "./errors";
export type { Fetch, FetchOptions } from "./fetch";
export { type CheckOptions, Policy } from "./policy";
export type { Finding, Span, Verdict } from "./records";
export type { LinterSettings, NormalizeOptions, PolicySettings } from "./settings";
export type { RedirectOptions } from "./trail";
export {
  lint,
  Linter,
  normalize,
  Normalizer,
  parse,
  type ParsedURL,
  type ParseOptions,
} from "./url";

export const version: string = native.version;
