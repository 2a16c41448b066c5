/** Covers `text.slice(start, end)` of the text that was given. */
export interface Span {
  start: number;
  end: number;
}

/** Reports that a rule is broken. */
export interface Finding {
  /** This is stable, and is like "private-address". */
  rule: string;
  severity: "note" | "warning" | "error";
  /** This is for people, and is safe to print. */
  message: string;
  span: Span;
  /** The mended URL. A safe fix changes nothing for any client. */
  fix: { url: string; safe: boolean } | null;
}

/** Says whether a URL may be fetched, and where it goes. */
export interface Verdict {
  allowed: boolean;
  /** The URL to use, in portable form and upgraded by HSTS. It is null unless it is allowed. */
  url: string | null;
  host: string | null;
  port: number | null;
  /** This is false when offline, and when no address was sought or found. */
  resolved: boolean;
  /** Connect to these and no others. */
  addresses: string[];
  /** Why the URL is refused. These may name addresses. A failed look-up is "no-answer". */
  reasons: Finding[];
  /** The first reason, without the address that a name has, and so fit for strangers. */
  message: string | null;
  /** What the restrictions would have refused, were the policy not `reportOnly`. */
  waived: Finding[];
  /** The address that a reason speaks of, or else a waived reason. */
  refusedAddress: string | null;
}
