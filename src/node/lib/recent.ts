// The redirects that a request may yet follow. An agent or a dispatcher sees each request by itself,
// and so knows a follower only by its URL and its headers.
import { unescape } from "node:querystring";

import type { HeaderMap } from "./headers";
import type { RedirectedHop } from "./native";

export interface Redirect extends RedirectedHop {
  /** These are the headers of the first request, which are the caller's. */
  given: HeaderMap;
  to: Outline;
  /** The method with which it was followed, which a retry has too. */
  followedWith?: string;
  isBeingFollowed?: boolean;
  expiry?: NodeJS.Timeout;
}

export interface Outline {
  host: string;
  letters: string;
}

const UNFOLLOWED_MS = 5000;
const MOST = 4096;

/** Clients differ in how they escape a Location, and turn ws into http, so little of it counts. */
export function outlineOf(url: string): Outline {
  const { hostname, pathname, search } = new URL(url);
  return { host: hostname, letters: unescape(pathname + search).replace(/[^a-z0-9]/gi, "") };
}

export class RecentRedirects {
  readonly #oldestFirst = new Set<Redirect>();
  readonly #byHost = new Map<string, Set<Redirect>>();

  add(redirect: Redirect): void {
    const { host } = redirect.to;
    this.#byHost.set(host, (this.#byHost.get(host) ?? new Set<Redirect>()).add(redirect));
    for (const oldest of this.#oldestFirst.add(redirect)) {
      if (this.#oldestFirst.size <= MOST) break;
      this.forget(oldest);
    }
  }

  leadingTo(url: string): Redirect[] {
    if (this.#byHost.size === 0) return [];
    const { host, letters } = outlineOf(url);
    return [...(this.#byHost.get(host) ?? [])].filter((each) => each.to.letters === letters);
  }

  /** It stays until it is forgotten, or until it is the oldest of too many. */
  keep(redirect: Redirect): void {
    clearTimeout(redirect.expiry);
  }

  forgetSoon(redirect: Redirect): void {
    this.keep(redirect);
    redirect.expiry = setTimeout(() => this.forget(redirect), UNFOLLOWED_MS).unref();
  }

  forget(redirect: Redirect): void {
    this.keep(redirect);
    this.#oldestFirst.delete(redirect);
    const others = this.#byHost.get(redirect.to.host);
    if (others?.delete(redirect) && others.size === 0) this.#byHost.delete(redirect.to.host);
  }
}
