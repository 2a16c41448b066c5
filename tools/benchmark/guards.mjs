// A guard beside its bare client: guards.mjs CLIENT. tools/bench-guards has the method.
import assert from "node:assert/strict";
import http from "node:http";
import { createRequire } from "node:module";
import axios from "axios";
import got from "got";
import { Policy } from "urlward";

const SERVER = "http://localhost:8080";
const [ROUNDS, REQUESTS] = [101, 200];

// The bare client gets the same version of undici as the package has.
const undici = createRequire(import.meta.resolve("urlward"))("undici");
const policy = new Policy({ allowNet: ["127.0.0.1", "::1"], allowPort: 8080 });
const agents = [new http.Agent(http.globalAgent.options), policy.httpAgent];
const dispatchers = [new undici.Agent(), policy.dispatcher];

const name = process.argv[2];
const [bare, guarded] = {
  fetch: [(url) => fetch(url, { dispatcher: dispatchers[0] }), policy.fetch].map(
    (get) => async (url) => (await get(url)).text(),
  ),
  "undici.request": dispatchers.map(
    (dispatcher) => async (url) => (await undici.request(url, { dispatcher })).body.text(),
  ),
  "node:http": agents.map(
    (agent) => (url) =>
      new Promise((resolve, reject) => {
        http
          .get(url, { agent }, (response) => response.resume().on("end", resolve))
          .on("error", reject);
      }),
  ),
  axios: agents.map((httpAgent) => (url) => axios(url, { httpAgent, proxy: false })),
  got: agents.map((agent) => (url) => got(url, { agent: { http: agent }, retry: { limit: 0 } })),
}[name];

async function microseconds(get) {
  const start = process.cpuUsage();
  for (let n = 0; n < REQUESTS; n++) await get(`${SERVER}/small`);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / REQUESTS;
}

async function megabytesAfter(count) {
  for (let n = 0; n < count; n++) {
    if (n % 10 === 1) await assert.rejects(guarded("http://127.0.0.2:8080/"));
    else await guarded(SERVER + (n % 10 === 0 ? "/moved" : "/small"));
  }
  globalThis.gc();
  return process.memoryUsage.rss() / 1e6;
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const cell = (value, digits, width) => value.toFixed(digits).padStart(width);

const turns = [];
for (let round = 0; round < ROUNDS; round++)
  turns.push([await microseconds(bare), await microseconds(guarded)]);
console.log(
  `Node, ${name}`.padEnd(24) +
    cell(median(turns.map(([usual]) => usual)), 0, 9) +
    cell(median(turns.map(([usual, ours]) => ours / usual)), 2, 16) +
    cell(await megabytesAfter(20_000), 1, 12) +
    cell(await megabytesAfter(100_000), 1, 12),
);
