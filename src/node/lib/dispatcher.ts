// The guard for undici, and so for fetch.
import type { LookupFunction } from "node:net";
import { type ParsedUrlQueryInput, stringify } from "node:querystring";
import { Agent, type Dispatcher as Base, FormData, Pool } from "undici";

import { refuseOptions, unguarded } from "./errors";
import { hostHeaderIn, mapOf, pairsOf } from "./headers";
import { checkedLookup } from "./lookup";
import type { Rules } from "./native";
import type { Policy } from "./policy";
import { RecentRedirects } from "./recent";
import { rulesOf } from "./rules";
import { type Changes, Exchange, type RedirectOptions, Trail } from "./trail";

/** These are undici's options for an `Agent`. A `lookup` goes in `connect`, and is checked. */
export interface DispatcherOptions
  extends Omit<Agent.Options, "factory" | "socketPath">, RedirectOptions {}

type Options = Base.DispatchOptions;
type Handler = Base.DispatchHandler;

const CHOOSE_THE_SOCKET = ["factory", "socketPath", "path", "socket", "fd", "handle"];
const EXCHANGE = Symbol("exchange");
/** @internal With this option, a request names the call that it belongs to. */
export const TRAIL = Symbol("trail");

/** Passes everything on, but shows the response to the guard first. A pool's handlers have this form. */
class Watcher implements Handler {
  constructor(
    private readonly next: Handler & { onRequestSent?(): void },
    private readonly exchange: Exchange,
  ) {}

  onHeaders(status: number, headers: Buffer[], resume: () => void, text: string): boolean {
    let at = 0;
    const to = this.exchange.onResponse(status, () => {
      at =
        1 + headers.findIndex((each, index) => index % 2 === 0 && /^location$/i.test(String(each)));
      const location = at === 0 ? undefined : headers[at];
      return location && Buffer.from(location);
    });
    // The client then knows that HSTS has upgraded the URL.
    if (to?.startsWith("https:") && /^http:/i.test(String(headers[at])))
      headers[at] = Buffer.from(to);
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
    this.exchange.onEnd(true);
    this.next.onUpgrade?.(...details);
  }
  onData(chunk: Buffer): boolean {
    return this.next.onData?.(chunk) ?? true;
  }
  onComplete(trailers: string[] | null): void {
    this.exchange.onEnd(true);
    this.next.onComplete?.(trailers);
  }
  onError(error: Error): void {
    this.exchange.onEnd(false);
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

  override dispatch(options: Options & { [EXCHANGE]: Exchange }, handler: Handler): boolean {
    return super.dispatch(options, new Watcher(handler, options[EXCHANGE]));
  }
}

/** undici takes only its own FormData, and the caller's may be from another copy of it. */
function asOwnBody(body: Options["body"]): Options["body"] {
  const kind = (body as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag];
  if (kind !== "FormData" || body instanceof FormData) return body;
  const own = new FormData();
  for (const [name, value] of body as unknown as FormData) own.append(name, value);
  return own;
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
    this.trail = new Trail(rules, this.redirects, new RecentRedirects());
  }

  override dispatch(options: Options, handler: Handler): boolean {
    let allowed: Options;
    try {
      allowed = this.check(options);
    } catch (error) {
      if (handler.onResponseError) handler.onResponseError(null as never, error as Error);
      else if (handler.onError) handler.onError(error as Error);
      else throw error;
      return false;
    }
    return super.dispatch(allowed, handler);
  }

  /** Returns a copy of the options, as they are to be sent. */
  private check(options: Options): Options {
    const sent: Options & { [TRAIL]?: Trail; [EXCHANGE]?: Exchange } = { ...options };
    // An iterator can be read only once.
    if (sent.headers && !Array.isArray(sent.headers) && Symbol.iterator in sent.headers) {
      sent.headers = pairsOf(sent.headers).flat() as string[];
    }
    const { headers, body } = sent;
    const query = sent.query ? stringify(sent.query as ParsedUrlQueryInput) : "";
    const exchange = new Exchange(sent[TRAIL] ?? this.trail, {
      origin: String(sent.origin).replace(/\/$/, ""),
      target: query ? `${sent.path}?${query}` : sent.path,
      method: sent.method,
      hostHeader: hostHeaderIn(headers),
      headers: () => mapOf(headers),
      hasBody: () => body != null && (body as { length?: number }).length !== 0,
    });
    if (exchange.isUpgraded) sent.origin = new URL(exchange.url).origin;
    if (exchange.changes) sent.headers = withChanges(headers, exchange.changes);
    if (body) sent.body = asOwnBody(body);
    sent[EXCHANGE] = exchange;
    return sent;
  }
}
