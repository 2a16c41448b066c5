import { type Handle, native } from "./native";
import type { Finding } from "./records";
import type { LinterSettings, NormalizeOptions } from "./settings";

/** The parts as they stand in `href`, without their delimiters. An absent part is null. */
export interface ParsedURL {
  href: string;
  scheme: string;
  username: string | null;
  password: string | null;
  host: string | null;
  port: string | null;
  path: string;
  query: string | null;
  fragment: string | null;
}

export interface ParseOptions {
  /** The URL against which a relative one is resolved. */
  base?: string | URL;
  /** The default is the WHATWG URL Standard, as in browsers. */
  standard?: "whatwg" | "rfc3986";
}

/** Anything but a URL object goes to the addon as it is, which refuses what is no string. */
export function textOf<Other>(url: URL | Other): string | Other {
  return url instanceof URL ? url.href : url;
}

const bounds = new Int32Array(16);

// An href is ASCII, so the addon's offsets are those of a string too.
function partOf(href: string, index: number): string | null {
  const start = bounds[2 * index] ?? -1;
  return start < 0 ? null : href.slice(start, bounds[2 * index + 1]);
}

/** Throws a `UrlwardError` that says where and why a URL is invalid. */
export function parse(
  url: string | URL,
  { base, standard = "whatwg" }: ParseOptions = {},
): ParsedURL {
  if (standard !== "whatwg" && standard !== "rfc3986") {
    throw new TypeError('standard is "whatwg" or "rfc3986"');
  }
  const href = native.parse(textOf(url), textOf(base), standard === "rfc3986", bounds);
  return {
    href,
    scheme: partOf(href, 0) ?? "",
    username: partOf(href, 1),
    password: partOf(href, 2),
    host: partOf(href, 3),
    port: partOf(href, 4),
    path: partOf(href, 5) ?? "",
    query: partOf(href, 6),
    fragment: partOf(href, 7),
  };
}

/** Reports URLs that do not go where they seem to. It contacts nothing. */
export class Linter {
  #native: Handle<"linter">;

  /** The settings are the flags of `urlward lint`, such as `{ protect: ["example.com"] }`. */
  constructor(settings: LinterSettings = {}) {
    this.#native = native.newLinter(undefined, settings);
  }

  /** Reads a urlward.toml, and adds the settings to it. */
  static fromFile(path: string, settings: LinterSettings = {}): Linter {
    const made = new Linter();
    made.#native = native.newLinter(path ?? "", settings);
    return made;
  }

  /** An invalid URL is no error, but breaks the rule "invalid-url". */
  lint(url: string | URL, { base }: Pick<ParseOptions, "base"> = {}): Finding[] {
    return native.lint(this.#native, textOf(url), textOf(base)) ?? [];
  }
}

/** Does to a URL what `urlward normalize` does. */
export class Normalizer {
  readonly #native: Handle<"normalizer">;

  /** The options are that command's flags, such as `{ stripTracking: true }`. */
  constructor(options: NormalizeOptions = {}) {
    this.#native = native.newNormalizer(options);
  }

  /** Throws for an invalid URL. One that `where` drops gives an empty string. */
  normalize(url: string | URL): string {
    return native.normalize(this.#native, textOf(url));
  }

  /** Gives null for a URL that is invalid, or that `where`, `unique` or `uniqueBy` drops. */
  normalizeMany(urls: Iterable<string | URL>): (string | null)[] {
    if (typeof urls === "string") throw new TypeError("normalizeMany takes a list, not a string");
    return native.normalizeMany(this.#native, Array.from(urls, textOf<string>));
  }
}

const defaultLinter = new Linter();
const defaultNormalizer = new Normalizer();

/** Lints under the default settings. */
export function lint(url: string | URL, options?: Pick<ParseOptions, "base">): Finding[] {
  return defaultLinter.lint(url, options);
}

/** For many URLs with the same options, a `Normalizer` is faster. */
export function normalize(url: string | URL, options?: NormalizeOptions): string {
  return (options ? new Normalizer(options) : defaultNormalizer).normalize(url);
}
