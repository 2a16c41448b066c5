import type { LookupFunction } from "node:net";

import { HttpAgent, HttpsAgent } from "./agents";
import { Dispatcher } from "./dispatcher";
import { warn } from "./errors";
import { type Fetch, guardedFetch } from "./fetch";
import { lookUp } from "./lookup";
import { type Answer, native, type Rules } from "./native";
import type { Verdict } from "./records";
import { rulesOf, setRules } from "./rules";
import type { PolicySettings } from "./settings";
import { textOf } from "./url";

export interface CheckOptions {
  /** Looks nothing up, so a name that is allowed may still have a forbidden address. */
  offline?: boolean;
  /** Limits the look-up, in milliseconds. The default is 10,000. */
  timeout?: number;
  /** Takes the place of the system's resolver, and is like `dns.lookup`. */
  lookup?: LookupFunction;
}

function answerWithin(timeout: number, host: string, own?: LookupFunction): Promise<Answer> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, timeout, "the time ran out");
    lookUp(host, own)
      .finally(() => clearTimeout(timer))
      .then(resolve, (error: Error) => resolve(error.message));
  });
}

/**
 * Says which URLs and addresses may be contacted. By default those are http and https, on ports 80
 * and 443, at public addresses.
 */
export class Policy {
  #dispatcher?: Dispatcher;
  #httpAgent?: HttpAgent;
  #httpsAgent?: HttpsAgent;

  /** The settings are the flags of `urlward check`, such as `{ allowNet: ["10.1.0.0/16"] }`. */
  constructor(settings: PolicySettings = {}) {
    setRules(this, compile(undefined, settings));
  }

  /** Reads the `[policy]` table of a urlward.toml, and adds the settings to it. */
  static fromFile(path: string, settings: PolicySettings = {}): Policy {
    const made = new Policy();
    setRules(made, compile(path ?? "", settings));
    return made;
  }

  /** Works like `fetch`, and rejects with a `RefusedError`. It may be passed on by itself. */
  readonly fetch: Fetch = (input, options) =>
    guardedFetch(rulesOf(this), this.dispatcher, input, options);

  /** For undici. */
  get dispatcher(): Dispatcher {
    return (this.#dispatcher ??= new Dispatcher(this));
  }

  /** For axios, got and `node:http`. A client that follows redirects needs both agents. */
  get httpAgent(): HttpAgent {
    return (this.#httpAgent ??= new HttpAgent(this));
  }

  get httpsAgent(): HttpsAgent {
    return (this.#httpsAgent ??= new HttpsAgent(this));
  }

  /**
   * Looks the URL's host up, and says whether it is `allowed`. A client that looks the name up again
   * may get other addresses, so fetch through the policy.
   */
  async check(
    url: string | URL,
    { offline = false, timeout = 10_000, lookup }: CheckOptions = {},
  ): Promise<Verdict> {
    const text = textOf(url);
    const verdict = native.check(rulesOf(this), text, offline);
    if (offline || !verdict.allowed || verdict.addresses.length !== 0) return verdict;
    return native.check(
      rulesOf(this),
      text,
      false,
      await answerWithin(timeout, verdict.host ?? "", lookup),
    );
  }
}

function compile(file: string | undefined, settings: PolicySettings): Rules {
  const rules = native.newPolicy(file, settings);
  for (const line of native.warningsOf(rules).split("\n")) if (line) warn(line);
  return rules;
}
