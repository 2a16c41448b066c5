// Node's own fetch, with a dispatcher that knows which requests belong to one call.
import type { Dispatcher as Base } from "undici";

import { Dispatcher, TRAIL } from "./dispatcher";
import { RefusedError, requireAllowed, unguarded } from "./errors";
import { native, type Rules } from "./native";
import { type RedirectOptions, Trail } from "./trail";

export interface FetchOptions extends Omit<RequestInit, "dispatcher">, RedirectOptions {
  /** One of the same policy, for TLS settings or limits of your own. */
  dispatcher?: Dispatcher;
}

export type Fetch = (
  input: string | URL | Request,
  options?: FetchOptions | RequestInit,
) => Promise<Response>;

// A program may put the guarded fetch in its place.
const { fetch } = globalThis;

/** The global is a slow getter, so it is asked only for an object that may be one. */
function asRequest(value: unknown): Request | undefined {
  return typeof value === "object" && value !== null && "url" in value && value instanceof Request
    ? value
    : undefined;
}

export async function guardedFetch(
  rules: Rules,
  usual: Dispatcher,
  input: string | URL | Request,
  given?: FetchOptions | RequestInit,
): Promise<Response> {
  const options = (given ?? {}) as FetchOptions;
  const dispatcher = options.dispatcher ?? usual;
  if (!(dispatcher instanceof Dispatcher) || dispatcher.rules !== rules) {
    throw unguarded("the dispatcher must be a urlward.Dispatcher of the same policy");
  }
  const request = asRequest(input);
  // The text is read once, so that what is fetched is what was checked.
  const text = request?.url ?? `${input as string}`;
  const verdict = native.checkWritten(rules, text);
  const url = verdict ? requireAllowed(verdict).url : text;

  const {
    keepHeader = dispatcher.redirects.keepHeader,
    followAsGet = dispatcher.redirects.followAsGet,
  } = options;
  const follows = (options.redirect ?? request?.redirect ?? "follow") === "follow";
  const trail = new Trail(
    rules,
    { keepHeader, followAsGet },
    follows ? "one call" : "no redirects",
  );
  if (!verdict && !text.includes("#")) trail.passed = text;
  const forOneCall = {
    dispatch: (hop: Base.DispatchOptions & { [TRAIL]?: Trail }, handler: Base.DispatchHandler) => {
      hop[TRAIL] = trail;
      return dispatcher.dispatch(hop, handler);
    },
  };
  try {
    // A Request keeps its options in getters, which a copy would lose.
    const init = asRequest(given) && new Request(request ?? url, given as Request);
    return await fetch(init ?? request ?? url, {
      ...(init ? {} : options),
      dispatcher: forOneCall as never,
    });
  } catch (error) {
    throw error instanceof TypeError && error.cause instanceof RefusedError ? error.cause : error;
  }
}
