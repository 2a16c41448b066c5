// A new connection looks its name up once, and goes only to addresses that were checked.
import type { LookupAddress, LookupOptions } from "node:dns";
import { isIP, type LookupFunction } from "node:net";

import { reportWaived, requireAllowed } from "./errors";
import { type Answer, native, type Rules } from "./native";

/** Asks the user's own function if there is one, and otherwise the system. */
export function lookUp(host: string, own?: LookupFunction): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (!own) return native.lookUp(host, resolve);
    own(host, { all: true }, (error, found) => {
      if (error) reject(error);
      else resolve(typeof found === "string" ? [found] : found.map((each) => each.address));
    });
  });
}

function notFound(hostname: string, why: string): Error {
  const error = new Error(`cannot resolve ${hostname}: ${why}`);
  return Object.assign(error, { code: "ENOTFOUND", syscall: "getaddrinfo", hostname });
}

/** Returns the `lookup` for a socket to this port. A socket does not call it for an address. */
export function checkedLookup(rules: Rules, port: number, own?: LookupFunction): LookupFunction {
  async function addressesOf(name: string, options: LookupOptions): Promise<LookupAddress[]> {
    let verdict = requireAllowed(native.checkServer(rules, name, port));
    if (verdict.addresses.length === 0) {
      const answer = await lookUp(verdict.host ?? name, own);
      if (typeof answer === "string") throw notFound(name, answer);
      verdict = requireAllowed(native.checkServer(rules, name, port, answer));
    }
    reportWaived(verdict);
    const family = Number(String(options.family ?? 0).replace("IPv", ""));
    return verdict.addresses
      .map((address) => ({ address, family: isIP(address) }))
      .filter((each) => family === 0 || each.family === family);
  }

  return (name, options, callback) => {
    addressesOf(name, options).then(
      (all) => {
        if (!all[0]) callback(notFound(name, "it has no address of that family"), []);
        else if (options.all) callback(null, all);
        else callback(null, all[0].address, all[0].family);
      },
      (error: Error) => callback(error, []),
    );
  };
}
