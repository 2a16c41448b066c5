// Links a request to the redirect that led to it. An agent or a dispatcher sees each request by
// itself, so it remembers its recent redirects, and knows what was carried over by the headers' values.
import { unescape } from "node:querystring";

import { requireAllowed } from "./errors";
import type { HeaderMap } from "./headers";
import { type Hop, native, type RedirectedHop, type Rules } from "./native";

export interface RedirectOptions {
  /** Headers, such as Range, that follow a redirect to another origin. */
  keepHeader?: readonly string[];
  /** Lets a 301 or 302 turn a POST into a GET without its body. */
  followAsGet?: boolean;
}

/** What a request inherits from the redirects before it. */
export interface Past {
  /** These are the headers of the first request, which are the caller's. */
  given: HeaderMap;
  hasLeftOrigin: boolean;
}

export interface Redirect extends RedirectedHop, Past {
  /** This is the URL that it leads to. */
  to: string;
  expiry?: NodeJS.Timeout;
}

/** The keys stand for the URLs that the redirects lead to. */
export type RecentRedirects = Map<string, Set<Redirect>>;

/** These are headers by name, with undefined for one to drop. */
export type Changes = Map<string, string | undefined>;

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
const REMEMBERED_MS = 5000;
const MOST_FOR_A_URL = 256;
/** Clients add and drop these by themselves when they follow a redirect. */
const CHANGES_ON_THE_WAY =
  /^(host|cookie2?|referer|(proxy-)?authorization|content-.*|transfer-encoding)$/;

export function isRedirect(status: number | undefined): status is number {
  return REDIRECT_STATUSES.has(status ?? 0);
}

function haveSameHeaders(one: HeaderMap, other: HeaderMap): boolean {
  return [...one.keys(), ...other.keys()].every(
    (name) => CHANGES_ON_THE_WAY.test(name) || one.get(name) === other.get(name),
  );
}

function cookiesIn(header: string | undefined): string[] {
  return header?.split(";").map((each) => each.trim()) ?? [];
}

/** Clients differ in how they escape a Location, so only its origin, letters and digits count. */
function outlineOf(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return `${origin} ${unescape(pathname + search).replace(/[^a-z0-9]/gi, "")}`;
}

export class Trail {
  readonly #rules: Rules;
  readonly #kept: Set<string>;
  readonly #followAsGet: boolean;
  readonly #isOneCall: boolean;
  readonly #recent: RecentRedirects;

  /** Without `recent`, this is the trail of one call, where each request follows the one before. */
  constructor(
    rules: Rules,
    { keepHeader = [], followAsGet }: RedirectOptions,
    recent?: RecentRedirects,
  ) {
    if (typeof keepHeader === "string") throw new TypeError("keepHeader takes a list of names");
    for (const name of keepHeader) native.requireKeepable(name);
    this.#rules = rules;
    this.#kept = new Set(keepHeader.map((name) => name.toLowerCase()));
    this.#followAsGet = followAsGet === true;
    this.#isOneCall = !recent;
    this.#recent = recent ?? (new Map() as RecentRedirects);
  }

  get isEmpty(): boolean {
    return this.#recent.size === 0;
  }

  /** Checks a Location as it was sent. Call `expire` once its response has ended. */
  remember(hop: Hop, past: Past, status: number, location: Buffer): Redirect {
    const { url } = requireAllowed(native.checkLocation(this.#rules, location, hop.url));
    const redirect: Redirect = { ...hop, ...past, status, to: url };
    const key = this.#keyOf(url);
    const waiting = this.#recent.get(key) ?? new Set();
    this.#recent.set(key, waiting.add(redirect));
    for (const oldest of waiting) {
      if (waiting.size <= MOST_FOR_A_URL) break;
      this.#forget(oldest);
    }
    return redirect;
  }

  /** Some clients follow only after the body, which a server can draw out. */
  expire(redirect: Redirect): void {
    if (this.#isOneCall || !this.#recent.get(this.#keyOf(redirect.to))?.has(redirect)) return;
    redirect.expiry ??= setTimeout(() => this.#forget(redirect), REMEMBERED_MS).unref();
  }

  /** Throws if the request may not follow its redirect. Otherwise this gives what it inherits. */
  follow(hop: Hop, headers: HeaderMap): [Past | undefined, Changes] {
    const waiting = [...(this.#recent.get(this.#keyOf(hop.url)) ?? [])];
    const own = waiting.find((each) => this.#isOneCall || haveSameHeaders(each.given, headers));
    if (own) this.#forget(own);
    // A client's hook may have changed a header, and what was carried over must not leak even so.
    const foreign = (own ? [own] : waiting).filter((each) => {
      const verdict = native.followRedirect(this.#rules, each, hop, this.#followAsGet || !own);
      return requireAllowed(verdict).hasLeftOrigin;
    });
    const last = own ?? foreign.find((each) => this.#withoutGiven(headers, [each], hop).size !== 0);
    const past = last && { given: last.given, hasLeftOrigin: foreign.length !== 0 };
    return [past, this.#withoutGiven(headers, foreign, hop)];
  }

  #keyOf(url: string): string {
    return this.#isOneCall ? "" : outlineOf(url);
  }

  #withoutGiven(headers: HeaderMap, pasts: Past[], hop: Hop): Changes {
    const changes: Changes = new Map();
    for (const [name, value] of pasts.length === 0 ? [] : headers) {
      if (name === "cookie") {
        const given = new Set(pasts.flatMap((each) => cookiesIn(each.given.get(name))));
        changes.set(
          name,
          cookiesIn(value)
            .filter((each) => !given.has(each))
            .join("; ") || undefined,
        );
      } else if (this.#kept.has(name) || native.mayLeaveOrigin(name)) {
        continue;
      } else if (pasts.some((each) => each.given.get(name) === value)) {
        changes.set(
          name,
          name === "host" ? new URL(hop.url).host : name === "accept" ? "*/*" : undefined,
        );
      }
    }
    return changes;
  }

  #forget(redirect: Redirect): void {
    clearTimeout(redirect.expiry);
    const key = this.#keyOf(redirect.to);
    const waiting = this.#recent.get(key);
    if (waiting?.delete(redirect) && waiting.size === 0) this.#recent.delete(key);
  }
}
