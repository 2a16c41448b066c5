// The guard for undici, and so for fetch.
import type { LookupFunction } from "node:net";
import { type ParsedUrlQueryInput, stringify } from "node:querystring";
import { Agent, type Dispatcher as Base, Pool } from "undici";

import { refuseOptions, reportWaived, requireAllowed, unguarded } from "./errors";
import { hostHeaderIn, mapOf, pairsOf } from "./headers";
import { checkedLookup } from "./lookup";
import { type Hop, native, type Rules } from "./native";
import type { Policy } from "./policy";
import { rulesOf } from "./rules";
import { type Changes, isRedirect, type Past, type RedirectOptions, Trail } from "./trail";

/** These are undici's options for an `Agent`. A `lookup` goes in `connect`, and is checked. */
export interface DispatcherOptions
  extends Omit<Agent.Options, "factory" | "socketPath">, RedirectOptions {}

type Options = Base.DispatchOptions;
type Handler = Base.DispatchHandler;
/** Returns what is to be done when the response has ended. */
type OnRedirect = (status: number, headers: Buffer[]) => (() => void) | undefined;

const CHOOSE_THE_SOCKET = ["factory", "socketPath", "path", "socket", "fd", "handle"];
const ON_REDIRECT = Symbol("onRedirect");

/** Passes everything on, but shows a redirect to the guard first. A pool's handlers have this form. */
class RedirectWatcher implements Handler {
  private onEnd?: () => void;

  constructor(
    private readonly next: Handler & { onRequestSent?(): void },
    private readonly onRedirect: OnRedirect,
  ) {}

  onHeaders(status: number, headers: Buffer[], resume: () => void, text: string): boolean {
    if (isRedirect(status)) this.onEnd = this.onRedirect(status, headers);
    return this.next.onHeaders?.(status, headers, resume, text) ?? true;
  }
  onConnect(abort: (error?: Error) => void): void {
    this.next.onConnect?.(abort);
  }
  onBodySent(...details: [number, number]): void {
    this.next.onBodySent?.(...details);
  }
  onRequestSent(): void {
    this.next.onRequestSent?.();
  }
  onResponseStarted(): void {
    this.next.onResponseStarted?.();
  }
  onUpgrade(...details: Parameters<NonNullable<Handler["onUpgrade"]>>): void {
    this.next.onUpgrade?.(...details);
  }
  onData(chunk: Buffer): boolean {
    return this.next.onData?.(chunk) ?? true;
  }
  onComplete(trailers: string[] | null): void {
    this.onEnd?.();
    this.next.onComplete?.(trailers);
  }
  onError(error: Error): void {
    this.onEnd?.();
    this.next.onError?.(error);
  }
}

class GuardedPool extends Pool {
  constructor(rules: Rules, origin: URL, options: Pool.Options) {
    const port = Number(origin.port) || (origin.protocol === "https:" ? 443 : 80);
    const connect = options.connect as { lookup?: LookupFunction } | undefined;
    super(origin, {
      ...options,
      connect: { ...connect, lookup: checkedLookup(rules, port, connect?.lookup) },
    });
  }

  override dispatch(options: Options & { [ON_REDIRECT]?: OnRedirect }, handler: Handler): boolean {
    const onRedirect = options[ON_REDIRECT];
    return super.dispatch(options, onRedirect ? new RedirectWatcher(handler, onRedirect) : handler);
  }
}

function hasBody({ body }: Options): boolean {
  return body != null && (body as { length?: number }).length !== 0;
}

function withChanges(headers: unknown, changes: Changes): string[] {
  const kept = pairsOf(headers).filter(([name]) => !changes.has(name.toLowerCase()));
  return [...kept, ...[...changes].filter(([, value]) => value !== undefined)].flat() as string[];
}

/** An undici `Agent` that applies a policy to each request and each new connection. */
export class Dispatcher extends Agent {
  /** @internal */
  readonly rules: Rules;
  /** @internal */
  readonly redirects: RedirectOptions;
  private readonly trail: Trail;

  constructor(policy: Policy, { keepHeader, followAsGet, ...options }: DispatcherOptions = {}) {
    const rules = rulesOf(policy);
    if (typeof options.connect === "function")
      throw unguarded("a connect function would get past the guard");
    for (const each of [options, options.connect, options.tls as object | undefined]) {
      refuseOptions(each, CHOOSE_THE_SOCKET);
    }
    super({
      ...options,
      factory: (origin, shared) => new GuardedPool(rules, new URL(origin), shared),
    });
    this.rules = rules;
    this.redirects = { keepHeader, followAsGet };
    this.trail = new Trail(rules, this.redirects, new Map());
  }

  override dispatch(options: Options, handler: Handler): boolean {
    return this.dispatchOn(this.trail, options, handler);
  }

  /** @internal Without a trail, no redirect is followed, and so none is checked. */
  dispatchOn(trail: Trail | undefined, options: Options, handler: Handler): boolean {
    let allowed: Options;
    try {
      allowed = this.check(trail, options);
    } catch (error) {
      if (handler.onResponseError) handler.onResponseError(null as never, error as Error);
      else if (handler.onError) handler.onError(error as Error);
      else throw error;
      return false;
    }
    return super.dispatch(allowed, handler);
  }

  /** Returns a copy of the options, as they are to be sent. */
  private check(trail: Trail | undefined, options: Options): Options {
    const sent: Options & { [ON_REDIRECT]?: OnRedirect } = { ...options };
    // An iterator can be read only once.
    if (sent.headers && !Array.isArray(sent.headers) && Symbol.iterator in sent.headers) {
      sent.headers = pairsOf(sent.headers).flat() as string[];
    }
    const query = sent.query ? stringify(sent.query as ParsedUrlQueryInput) : "";
    const target = query ? `${sent.path}?${query}` : sent.path;
    const origin = String(sent.origin).replace(/\/$/, "");
    const isOnTrail = trail?.isEmpty === false;
    const verdict = native.checkOutgoing(
      this.rules,
      origin,
      target,
      sent.method,
      hostHeaderIn(sent.headers),
      isOnTrail,
    );
    if (verdict) {
      sent.origin = new URL(requireAllowed(verdict).url).origin;
      reportWaived(verdict);
    }
    if (!trail) return sent;

    const hop: Hop = {
      url: verdict?.url ?? origin + target,
      method: sent.method,
      hasBody: hasBody(sent),
    };
    const { headers } = sent;
    let past: Past | undefined;
    if (isOnTrail) {
      const [found, changes] = trail.follow(hop, mapOf(headers));
      if (changes.size !== 0) sent.headers = withChanges(headers, changes);
      past = found;
    }
    sent[ON_REDIRECT] = (status, received) => {
      const at = received.findIndex(
        (each, index) => index % 2 === 0 && String(each).toLowerCase() === "location",
      );
      const location = received[at + 1];
      if (at < 0 || !location) return;
      const redirect = trail.remember(
        hop,
        past ?? { given: mapOf(headers), hasLeftOrigin: false },
        status,
        Buffer.from(location),
      );
      // The client then knows that HSTS has upgraded the URL.
      if (redirect.to.startsWith("https:") && /^http:/i.test(String(location))) {
        received[at + 1] = Buffer.from(redirect.to);
      }
      return () => trail.expire(redirect);
    };
    return sent;
  }
}
