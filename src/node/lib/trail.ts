// Checks each request, and links it to the redirect that led to it. What a client has carried over
// from the first request is known by its value.
import { reportWaived, requireAllowed } from "./errors";
import type { HeaderMap } from "./headers";
import { type Hop, native, type Rules } from "./native";
import { outlineOf, type RecentRedirects, type Redirect } from "./recent";

export interface RedirectOptions {
  /** Headers, such as Range, that follow a redirect to another origin. */
  keepHeader?: readonly string[];
  /** Lets a 301 or 302 turn a POST into a GET without its body. */
  followAsGet?: boolean;
}

/** A request as a client is about to send it. What only a redirect needs is read on demand. */
export interface Outgoing {
  origin: string;
  target: string;
  method: string;
  hostHeader: string | undefined;
  headers(): HeaderMap;
  hasBody(): boolean;
}

/** These are headers by name, with undefined for one to drop. */
export type Changes = Map<string, string | undefined>;

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
/** Clients add and drop these by themselves when they follow a redirect. */
const CHANGES_ON_THE_WAY =
  /^(host|cookie2?|referer|(proxy-)?authorization|content-.*|transfer-encoding|sec-websocket-key)$/;

function haveSameHeaders(one: HeaderMap, other: HeaderMap): boolean {
  return [...one.keys(), ...other.keys()].every(
    (name) => CHANGES_ON_THE_WAY.test(name) || one.get(name) === other.get(name),
  );
}

/** A client keeps the method, or changes it to GET. */
function mayFollow({ followedWith, method, status }: Redirect, next: string): boolean {
  if (followedWith) return next === followedWith;
  return next === "GET" || (next === method && (status !== 303 || method === "HEAD"));
}

function cookiesIn(header: string | undefined): string[] {
  return header?.split(";").map((each) => each.trim()) ?? [];
}

/** The requests of one client, or of one call. */
export class Trail {
  readonly kept: string[];
  readonly followAsGet: boolean;
  /** In one call, each request follows the latest redirect. */
  latest?: Redirect;
  /** This URL has been checked as it was written, and had nothing to report. */
  passed?: string;

  constructor(
    readonly rules: Rules,
    { keepHeader = [], followAsGet }: RedirectOptions,
    /** A call that follows no redirect has none to check. */
    readonly memory: RecentRedirects | "one call" | "no redirects",
  ) {
    if (typeof keepHeader === "string") throw new TypeError("keepHeader takes a list of names");
    for (const name of keepHeader) native.requireKeepable(name);
    this.kept = keepHeader.map((name) => name.toLowerCase());
    this.followAsGet = followAsGet === true;
  }
}

/** One request and its response. */
export class Exchange {
  /** This is the URL to use, which HSTS may have upgraded. */
  readonly url: string;
  readonly isUpgraded: boolean;
  changes?: Changes;
  #given?: HeaderMap;
  #hasLeftOrigin = false;
  #followed?: Redirect;
  #isSure = false;
  #made?: Redirect;
  #status = 0;

  /** Throws unless the request may be sent, with the changes. */
  constructor(
    private readonly trail: Trail,
    private readonly request: Outgoing,
  ) {
    const { origin, target, method, hostHeader } = request;
    const asked = origin + (target[0] === "/" ? target : "");
    const hasPassed = asked === trail.passed && hostHeader === undefined && target[0] === "/";
    const verdict = hasPassed
      ? undefined
      : native.checkOutgoing(trail.rules, origin, target, method, hostHeader);
    this.url = verdict ? requireAllowed(verdict).url : asked;
    this.isUpgraded = this.url.startsWith("https:") && !origin.startsWith("https:");
    if (verdict) reportWaived(verdict);
    if (trail.latest) this.#follow([trail.latest], trail.latest);
    else if (typeof trail.memory !== "string") this.#followRecent(trail.memory);
  }

  /** Checks a Location as it was sent, and returns the URL that it leads to. */
  onResponse(status: number, readLocation: () => Buffer | undefined): string | undefined {
    const { rules, memory } = this.trail;
    this.#status = status;
    const location = REDIRECT_STATUSES.has(status) && memory !== "no redirects" && readLocation();
    if (!location) return undefined;
    const { url } = requireAllowed(native.checkLocation(rules, location, this.url));
    const given = this.#given ?? this.request.headers();
    this.#made = {
      ...this.#hop(),
      status,
      hasLeftOrigin: this.#hasLeftOrigin,
      given,
      to: outlineOf(url),
    };
    if (memory === "one call") this.trail.latest = this.#made;
    else memory.add(this.#made);
    return url;
  }

  onEnd(isWhole: boolean): void {
    const { memory } = this.trail;
    if (typeof memory === "string") return;
    // Some clients follow only after the body, which a server can draw out.
    if (this.#made && !this.#made.followedWith) memory.forgetSoon(this.#made);
    if (!this.#followed) return;
    this.#followed.isBeingFollowed = false;
    // After a failure it is kept, since the client may try again, as late as the server asks.
    const hasSucceeded = isWhole && this.#status < 400;
    if (!this.#hasLeftOrigin || (hasSucceeded && this.#isSure)) memory.forget(this.#followed);
    else if (hasSucceeded || this.#made) memory.forgetSoon(this.#followed);
  }

  #hop(): Hop {
    return { url: this.url, method: this.request.method, hasBody: this.request.hasBody() };
  }

  #followRecent(recent: RecentRedirects): void {
    const { method } = this.request;
    const waiting = recent.leadingTo(this.url).filter((each) => mayFollow(each, method));
    if (waiting.length === 0) return;
    const headers = this.request.headers();
    const alike = waiting.filter((each) => haveSameHeaders(each.given, headers));
    const own = alike.findLast((each) => !each.isBeingFollowed) ?? alike[0];
    // A client's hook may have changed a header, and what was carried over must not leak even so.
    const foreign = this.#follow(own ? [own] : waiting, own);
    const shared = ({ given }: Redirect) =>
      [...given].filter(([name, value]) => headers.get(name) === value).length;
    const nearest = (best: Redirect, each: Redirect) =>
      shared(each) >= shared(best) ? each : best;
    this.#followed = own ?? (this.#hasLeftOrigin ? foreign.reduce(nearest) : undefined);
    this.#isSure = own !== undefined;
    if (!this.#followed) return;
    Object.assign(this.#followed, { followedWith: method, isBeingFollowed: true });
    recent.keep(this.#followed);
  }

  /** Returns those of the redirects after which the request has left the first origin. */
  #follow(redirects: Redirect[], own: Redirect | undefined): Redirect[] {
    const { rules, followAsGet } = this.trail;
    const [hop, headers] = [this.#hop(), this.request.headers()];
    const known = new Map<string, boolean>();
    const foreign = redirects.filter((each) => {
      const key = `${each.url} ${each.hasLeftOrigin}`;
      if (!known.has(key)) {
        const verdict = native.followRedirect(rules, each, hop, followAsGet || !own);
        known.set(key, requireAllowed(verdict).hasLeftOrigin);
      }
      return known.get(key);
    });
    // The request may be changed, so its headers are kept as they came.
    this.#given = own?.given ?? headers;
    if (foreign.length !== 0) this.changes = this.#withoutGiven(headers, foreign);
    this.#hasLeftOrigin = own ? foreign.length !== 0 : Boolean(this.changes?.size);
    return foreign;
  }

  #withoutGiven(headers: HeaderMap, redirects: Redirect[]): Changes {
    const changes: Changes = new Map();
    const anew: Record<string, string> = { host: new URL(this.url).host, accept: "*/*" };
    for (const [name, value] of headers) {
      const given = redirects.map((each) => each.given.get(name));
      let next: string | undefined = value;
      if (name === "cookie") {
        const carried = new Set(given.flatMap(cookiesIn));
        next =
          cookiesIn(value)
            .filter((each) => !carried.has(each))
            .join("; ") || undefined;
      } else if (
        given.includes(value) &&
        !this.trail.kept.includes(name) &&
        !native.mayLeaveOrigin(name)
      ) {
        next = Object.hasOwn(anew, name) ? anew[name] : undefined;
      }
      if (next !== value) changes.set(name, next);
    }
    return changes;
  }
}
