// Reads headers in the shapes that Node's clients take them.

/** The names are in lower case, and the values of a repeated header are joined. */
export type HeaderMap = Map<string, string>;

/** Returns the pairs of an object, of a flat array or of an iterable. */
export function pairsOf(headers: unknown): [string, unknown][] {
  if (typeof headers !== "object" || headers === null) return [];
  if (Array.isArray(headers) && !Array.isArray(headers[0])) {
    const flat = headers as unknown[];
    return flat.flatMap((name, at): [string, unknown][] =>
      at % 2 ? [] : [[String(name), flat[at + 1]]],
    );
  }
  return Symbol.iterator in headers
    ? [...(headers as Iterable<[string, unknown]>)]
    : Object.entries(headers);
}

export function mapOf(headers: unknown): HeaderMap {
  const map: HeaderMap = new Map();
  for (const [name, value] of pairsOf(headers)) {
    if (value === undefined) continue;
    const key = name.toLowerCase();
    const values = [map.get(key) ?? [], value].flat() as string[];
    map.set(key, values.join(key === "cookie" ? "; " : ", "));
  }
  return map;
}

/** This is on the path of every request, so it builds a map only if there is such a header. */
export function hostHeaderIn(headers: unknown): string | undefined {
  if (typeof headers !== "object" || headers === null) return undefined;
  const names: unknown[] = Array.isArray(headers) ? headers.flat() : Object.keys(headers);
  const isHost = (name: unknown) =>
    typeof name === "string" && name.length === 4 && name.toLowerCase() === "host";
  return names.some(isHost) ? mapOf(headers).get("host") : undefined;
}
