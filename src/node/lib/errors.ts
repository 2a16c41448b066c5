import type { Finding, Span, Verdict } from "./records";

/** An invalid URL, setting or file. */
export class UrlwardError extends Error {
  override name = "UrlwardError";

  constructor(
    message: string,
    /** This is stable, and is like "host-missing". */
    readonly code: string,
    readonly span: Span = { start: 0, end: 0 },
  ) {
    super(message);
  }
}

/** The policy refuses a URL, a redirect or a connection. Its message may be shown to strangers. */
export class RefusedError extends UrlwardError {
  override name = "RefusedError";
  /** That of the first reason, such as "private-address". */
  readonly rule: string;
  /** Every reason. Their messages may name addresses. */
  declare readonly reasons: Finding[];
  declare readonly refusedAddress: string | null;

  constructor(verdict: Pick<Verdict, "message" | "reasons" | "refusedAddress">) {
    super(verdict.message ?? "", "refused", verdict.reasons[0]?.span);
    this.rule = verdict.reasons[0]?.rule ?? "";
    // Servers send errors on as JSON, which must not tell the address that a name has.
    Object.defineProperties(this, {
      reasons: { value: verdict.reasons },
      refusedAddress: { value: verdict.refusedAddress },
    });
  }
}

export function unguarded(message: string): RefusedError {
  const span = { start: 0, end: 0 };
  const reason: Finding = { rule: "unguarded", severity: "error", message, span, fix: null };
  return new RefusedError({ message, reasons: [reason], refusedAddress: null });
}

/** Throws if one of these options is set, since each would choose the connection itself. */
export function refuseOptions(options: object | undefined, names: readonly string[]): void {
  const found = names.find((name) => (options as Record<string, unknown>)?.[name] != null);
  if (found) throw unguarded(`the option ${found} would get past the guard`);
}

/** Throws unless the verdict allows. */
export function requireAllowed<Found extends Verdict>(verdict: Found): Found & { url: string } {
  if (verdict.url === null) throw new RefusedError(verdict);
  return verdict as Found & { url: string };
}

export function reportWaived({ host, waived }: Verdict): void {
  for (const { rule, message } of waived) warn(`would refuse ${host}: ${rule}: ${message}`);
}

export function warn(message: string): void {
  process.emitWarning(message, "UrlwardWarning");
}
