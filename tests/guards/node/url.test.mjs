import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { test } from "node:test";
import * as urlward from "urlward";

const { lint, Linter, normalize, Normalizer, parse, Policy } = urlward;
const rulesIn = (findings) => findings.map((each) => each.rule);

test("require and import give the same package", () => {
  const require = createRequire(import.meta.url);
  assert.equal(require("urlward").RefusedError, urlward.RefusedError);
  assert.equal(urlward.version, require("urlward/package.json").version);
});

test("parse tells absent parts from empty ones", () => {
  assert.deepEqual(parse("HTTPS://jo@Bücher.example:8443/a/../é?"), {
    href: "https://jo@xn--bcher-kva.example:8443/%C3%A9?",
    scheme: "https",
    username: "jo",
    password: null,
    host: "xn--bcher-kva.example",
    port: "8443",
    path: "/%C3%A9",
    query: "",
    fragment: null,
  });
  assert.equal(
    parse("../x", { base: new URL("https://a.example/b/c") }).href,
    "https://a.example/x",
  );
});

test("an error has a code, and a span in the string's own units", () => {
  assert.throws(() => parse("http://😀:😀@a b/"), {
    code: "domain-to-ASCII",
    span: { start: 14, end: 15 },
  });
  assert.throws(() => parse("http://a/ b", { standard: "rfc3986" }), urlward.UrlwardError);
  assert.throws(() => parse("/", { base: "x" }), { code: "invalid-base" });
  for (const bad of [undefined, null, 7, {}, ["http://a/"]])
    assert.throws(() => parse(bad), TypeError);
});

test("lint, with and without settings", () => {
  assert.deepEqual(lint("https://example.com/"), []);
  assert.deepEqual(rulesIn(lint("http://[x")), ["invalid-url"]);
  assert.deepEqual(
    rulesIn(new Linter({ protect: "mybank.example" }).lint("https://mybamk.example/")),
    ["typosquat"],
  );
  assert.equal(lint("http://a.dev/")[0].fix.url, "https://a.dev/");
});

test("normalize, one URL and a list", () => {
  assert.equal(normalize("HTTP://A.example:80/%7e"), "http://a.example/~");
  assert.equal(
    normalize("http://a.example/?utm_source=x", { stripTracking: true, set: "port=81" }),
    "http://a.example:81/",
  );
  const urls = ["http://a.example/1", "http://[", "http://a.example/2"];
  assert.deepEqual(new Normalizer({ uniqueBy: "{shape}" }).normalizeMany(urls), [
    urls[0],
    null,
    null,
  ]);
  assert.throws(() => normalize("http://["), { code: "IPv6-unclosed" });
});

test("a setting that is misspelled, mistyped or empty is an error", () => {
  assert.throws(() => new Policy({ denyHosts: ["a.test"] }), /the nearest is denyHost/);
  assert.throws(() => new Policy({ httpsOnly: "false" }), /httpsOnly takes true or false/);
  assert.throws(() => new Policy({ onlyHost: null }), TypeError);
  assert.throws(() => new Policy({ onlyHost: [] }), urlward.UrlwardError);
  assert.throws(() => new Policy({ allowNet: ["10.1/16"] }), /allowNet/);
  for (const bad of ["policy.toml", ["a"], null, new Map([["httpsOnly", true]])]) {
    assert.throws(() => new Policy(bad), TypeError);
  }
  assert.throws(() => Policy.fromFile(undefined), urlward.UrlwardError);
});

test("a policy and a linter from a file", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/urlward-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const file = `${folder}/urlward.toml`;
  writeFileSync(file, 'ignore = ["hsts-downgrade"]\n[policy]\ndeny-host = ["a.example"]\n');
  const policy = Policy.fromFile(file, { denyHost: "b.example" });
  for (const url of ["https://a.example/", "https://b.example/"]) {
    assert.deepEqual(rulesIn((await policy.check(url, { offline: true })).reasons), [
      "denied-host",
    ]);
  }
  assert.deepEqual(Linter.fromFile(file).lint("http://a.dev/"), []);
  assert.throws(() => Policy.fromFile(`${folder}/none.toml`), /none\.toml/);
});
