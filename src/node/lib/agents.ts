// The guards for node:http and node:https, and so for axios and got.
import http from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import type { Duplex } from "node:stream";

import { refuseOptions, requireAllowed, unguarded } from "./errors";
import { type HeaderMap, mapOf } from "./headers";
import { checkedLookup } from "./lookup";
import { native, type Rules } from "./native";
import type { Policy } from "./policy";
import { RecentRedirects } from "./recent";
import { rulesOf } from "./rules";
import { type Changes, Exchange, type RedirectOptions, Trail } from "./trail";

/** These are Node's options for an agent. The addresses of a `lookup` are checked. */
export interface AgentOptions extends https.AgentOptions, RedirectOptions {}

type Options = https.RequestOptions;
type OnSocket = (error: Error | null, socket: Duplex) => void;

/** Every agent has this, and libraries override it, but Node's types leave it out. */
interface TakesRequests {
  addRequest(request: http.ClientRequest, options: Options): void;
}
const addToPool = (http.Agent.prototype as unknown as TakesRequests).addRequest; // eslint-disable-line @typescript-eslint/unbound-method

const CHOOSE_THE_SOCKET = ["socketPath", "path", "socket", "fd", "handle", "proxyEnv"];
const WITHOUT_BODY = new Set(["GET", "HEAD", "DELETE", "OPTIONS", "TRACE"]);

/** Clients change agents when a redirect changes the scheme, so a policy's agents share these. */
const recentRedirects = new WeakMap<Policy, RecentRedirects>();

/**
 * With a proxy, axios copies an agent's options into one of its own. This signal keeps any such copy
 * from connecting.
 */
function copyProof(options: AgentOptions): https.AgentOptions & { signal: AbortSignal } {
  refuseOptions(options, [...CHOOSE_THE_SOCKET, "host", "port"]);
  const why = unguarded(
    "the client has put a proxy's agent in place of ours; turn its use of proxies off",
  );
  // The other values are those of Node's global agents.
  return {
    keepAlive: true,
    scheduling: "lifo",
    timeout: 5000,
    ...options,
    signal: AbortSignal.abort(why),
  };
}

function hasBody(method: string, headers: HeaderMap): boolean {
  const length = headers.get("content-length");
  return length ? length !== "0" : headers.has("transfer-encoding") || !WITHOUT_BODY.has(method);
}

/** Headers that were given as an array are written at once, and the request does not list them. */
function headersOf(request: http.ClientRequest, options: Options): HeaderMap {
  return mapOf(Array.isArray(options.headers) ? options.headers : request.getHeaders());
}

function fail(request: http.ClientRequest, error: unknown): void {
  (request as unknown as { onSocket(socket: undefined, error: unknown): void }).onSocket(
    undefined,
    error,
  );
}

function change(request: http.ClientRequest, changes: Changes): void {
  for (const [name, value] of changes) {
    if (request.headersSent)
      throw unguarded(`the header ${name} would follow a redirect to another origin`);
    if (value === undefined) request.removeHeader(name);
    else request.setHeader(name, value);
  }
}

/** A listener could not keep the response from the client's own, so this comes before them all. */
function watch(request: http.ClientRequest, exchange: Exchange): void {
  const emit = request.emit.bind(request) as (...event: unknown[]) => boolean;
  let response: http.IncomingMessage | undefined;
  const readLocation = () => {
    const location = response?.headers.location;
    return location === undefined ? undefined : Buffer.from(location, "latin1");
  };
  request.emit = (...event: unknown[]) => {
    if (event[0] === "close") exchange.onEnd(response?.complete === true);
    if (event[0] !== "response" && event[0] !== "upgrade") return emit(...event);
    response = event[1] as http.IncomingMessage;
    try {
      exchange.onResponse(response.statusCode ?? 0, readLocation);
    } catch (error) {
      // The request reports this, even if its response has ended by then.
      response.on("error", () => {});
      request.destroy();
      return emit("error", error);
    }
    return emit(...event);
  };
}

class Guard {
  readonly #rules: Rules;
  readonly #trail: Trail;

  constructor(policy: Policy, options: RedirectOptions) {
    this.#rules = rulesOf(policy);
    const recent = recentRedirects.get(policy) ?? new RecentRedirects();
    recentRedirects.set(policy, recent);
    this.#trail = new Trail(this.#rules, options, recent);
  }

  /** Returns the URL to use instead, if HSTS upgrades the request's own. */
  checkRequest(scheme: string, request: http.ClientRequest, options: Options): URL | undefined {
    const host = options.host ?? "localhost";
    const hostHeader = Array.isArray(options.headers)
      ? mapOf(options.headers).get("host")
      : request.getHeader("host");
    const exchange = new Exchange(this.#trail, {
      origin: `${scheme}://${host.includes(":") ? `[${host}]` : host}:${options.port}`,
      target: request.path,
      method: request.method,
      hostHeader: hostHeader?.toString(),
      headers: () => headersOf(request, options),
      hasBody: () => hasBody(request.method, headersOf(request, options)),
    });
    if (exchange.changes) change(request, exchange.changes);
    watch(request, exchange);
    return exchange.isUpgraded ? new URL(exchange.url) : undefined;
  }

  /** Returns the options of a socket that goes only to checked addresses. */
  checkConnection(options: Options): Options {
    refuseOptions(options, CHOOSE_THE_SOCKET);
    const [host, port] = [options.host ?? "localhost", Number(options.port)];
    if (isIP(host)) requireAllowed(native.checkServer(this.#rules, host, port));
    const lookup = checkedLookup(this.#rules, port, options.lookup);
    return { ...options, lookup, signal: undefined };
  }
}

function connect(
  create: (options: Options) => Duplex | null | undefined,
  guard: Guard,
  options: Options,
  callback?: OnSocket,
) {
  try {
    return create(guard.checkConnection(options));
  } catch (error) {
    if (!callback) throw error;
    callback(error as Error, undefined as never);
    return undefined;
  }
}

/** An `https.Agent` that applies a policy to each request and each new connection. */
export class HttpsAgent extends https.Agent {
  readonly #guard: Guard;

  constructor(policy: Policy, options: AgentOptions = {}) {
    super(copyProof(options));
    this.#guard = new Guard(policy, options);
  }

  /** @internal */
  addRequest(request: http.ClientRequest, options: Options): void {
    try {
      this.#guard.checkRequest("https", request, options);
    } catch (error) {
      return fail(request, error);
    }
    addToPool.call(this, request, options);
  }

  /** @internal */
  override createConnection(options: Options, callback?: OnSocket) {
    return connect((checked) => super.createConnection(checked), this.#guard, options, callback);
  }
}

/** An `http.Agent` that does the same. It uses TLS for a host with HSTS, and so takes its options. */
export class HttpAgent extends http.Agent {
  readonly #guard: Guard;
  readonly #secure: HttpsAgent;

  constructor(policy: Policy, options: AgentOptions = {}) {
    super(copyProof(options));
    this.#guard = new Guard(policy, options);
    this.#secure = new HttpsAgent(policy, options);
  }

  /** @internal */
  addRequest(request: http.ClientRequest, options: Options): void {
    let upgraded: URL | undefined;
    try {
      upgraded = this.#guard.checkRequest("http", request, options);
    } catch (error) {
      return fail(request, error);
    }
    if (!upgraded) return addToPool.call(this, request, options);
    addToPool.call(this.#secure, request, { ...options, port: Number(upgraded.port) || 443 });
  }

  /** @internal */
  override createConnection(options: Options, callback?: OnSocket) {
    return connect((checked) => super.createConnection(checked), this.#guard, options, callback);
  }

  override destroy(): void {
    super.destroy();
    this.#secure.destroy();
  }
}
