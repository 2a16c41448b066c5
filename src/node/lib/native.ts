// The addon's functions. Every decision is made there.
import { UrlwardError } from "./errors";
import type { Finding, Verdict } from "./records";

export type Handle<Kind extends string> = { readonly kind: Kind };
export type Rules = Handle<"policy">;

/** A look-up gives addresses, or else a message. Without one, a check leaves the look-up out. */
export type Answer = string[] | string;

export interface Hop {
  url: string;
  method: string;
  hasBody: boolean;
}

export interface RedirectedHop extends Hop {
  status: number;
  hasLeftOrigin: boolean;
}

interface Addon {
  version: string;
  setErrorClass(kind: typeof UrlwardError): void;
  parse(text: string, base: string | undefined, isStrict: boolean, bounds: Int32Array): string;
  newLinter(file: string | undefined, settings: object): Handle<"linter">;
  lint(linter: Handle<"linter">, text: string, base?: string): Finding[] | undefined;
  newNormalizer(options: object): Handle<"normalizer">;
  normalize(normalizer: Handle<"normalizer">, text: string): string;
  normalizeMany(normalizer: Handle<"normalizer">, texts: string[]): (string | null)[];
  newPolicy(file: string | undefined, settings: object): Rules;
  warningsOf(rules: Rules): string;
  lookUp(host: string, callback: (answer: Answer) => void): void;
  check(rules: Rules, text: string, offline: boolean, answer?: Answer): Verdict;
  checkServer(rules: Rules, host: string, port: number, answer?: Answer): Verdict;
  /** These two give no verdict for a request that is sent as it is, with nothing to report. */
  checkWritten(rules: Rules, text: string): Verdict | undefined;
  checkOutgoing(
    rules: Rules,
    origin: string,
    target: string,
    method: string,
    hostHeader: string | undefined,
  ): Verdict | undefined;
  checkLocation(rules: Rules, location: Buffer, from: string): Verdict;
  followRedirect(
    rules: Rules,
    last: RedirectedHop,
    next: Hop,
    followAsGet: boolean,
  ): Verdict & { hasLeftOrigin: boolean };
  mayLeaveOrigin(headerName: string): boolean;
  requireKeepable(headerName: string): void;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- an addon cannot be imported
export const native = require("./urlward.node") as Addon;
native.setErrorClass(UrlwardError);
