// What is particular to Node. scenarios.toml has what all languages share.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import { createRequire } from "node:module";
import net from "node:net";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import axios from "axios";
import got from "got";
import * as undici from "undici";
import { Dispatcher, HttpAgent, HttpsAgent, Policy, RefusedError } from "urlward";

import { WebSocket } from "ws";

import { answering, listen, refusedAs, serve } from "./servers.mjs";

async function get(options) {
  const [response] = await once(http.request(options).end(), "response");
  return (await response.toArray()).join("");
}

test("check gives the addresses, and tells strangers none", async () => {
  const policy = new Policy({ allowNet: "127.0.0.1" });
  const allowed = await policy.check("http://a.dev/", { lookup: answering("127.0.0.1") });
  assert.deepEqual(
    [allowed.url, allowed.port, allowed.addresses],
    ["https://a.dev/", 443, ["127.0.0.1"]],
  );
  const refused = await policy.check("http://a.test/", { lookup: answering("127.0.0.2") });
  assert.deepEqual([refused.allowed, refused.refusedAddress], [false, "127.0.0.2"]);
  const error = new RefusedError(refused);
  assert.doesNotMatch(error.stack + JSON.stringify(error), /127\.0/);
  const silent = await policy.check("http://a.test/", { lookup() {}, timeout: 1 });
  assert.equal(silent.reasons[0].rule, "no-answer");
});

test("fetch takes a Request, streams, and heeds a signal", async (t) => {
  const { policy, here, there } = await serve(t, (request, response) =>
    response.write(request.method),
  );
  const { fetch } = policy;
  const stop = new AbortController();
  const response = await fetch(new Request(here, { method: "PUT", signal: stop.signal }));
  const reader = response.body.getReader();
  assert.equal(Buffer.from((await reader.read()).value).toString(), "PUT");
  stop.abort();
  await assert.rejects(reader.read(), { name: "AbortError" });
  await assert.rejects(fetch(new Request(there)), RefusedError);
  await assert.rejects(fetch("data:,x"), refusedAs("scheme-not-allowed"));
});

test("a redirect that fetch does not follow is not refused", async (t) => {
  const { policy, here, there } = await serve(t);
  const response = await policy.fetch(`${here}/go?to=${there}`, { redirect: "manual" });
  assert.equal(response.headers.get("location"), there);
  const followed = await policy.fetch(`${here}/go?to=/x`);
  assert.deepEqual([followed.url, followed.redirected], [`${here}/x`, true]);
});

test("whatever would choose the connection itself is an error", async (t) => {
  const { policy, here, port } = await serve(t);
  const unguarded = refusedAs("unguarded");
  for (const dispatcher of [new undici.Agent(), new Policy().dispatcher]) {
    await assert.rejects(policy.fetch(here, { dispatcher }), unguarded);
  }
  for (const options of [{ connect() {} }, { factory() {} }, { connect: { socketPath: "/x" } }]) {
    assert.throws(() => new Dispatcher(policy, options), unguarded);
  }
  for (const options of [{ socketPath: "/x" }, { host: "127.0.0.2" }, { proxyEnv: {} }]) {
    assert.throws(() => new HttpsAgent(policy, options), unguarded);
  }
  const request = { host: "127.0.0.1", port, agent: policy.httpAgent };
  for (const options of [
    { socketPath: "/x" },
    { path: "http://127.0.0.2/" },
    { method: "CONNECT" },
  ]) {
    await assert.rejects(get({ ...request, ...options }), unguarded);
  }
  await assert.rejects(get({ ...request, host: `a.test:${port}#` }), refusedAs("invalid-url"));
  assert.throws(() => new HttpAgent(policy, { keepHeader: ["Cookie"] }), /holds a secret/);
  assert.throws(() => new HttpAgent({}), TypeError);
});

test("axios cannot go through a proxy", async (t) => {
  const { policy, port } = await serve(t);
  const { httpAgent, httpsAgent } = policy;
  const proxy = { protocol: "http", host: "127.0.0.2", port };
  for (const url of ["http://a.test/", "https://a.test/"]) {
    await assert.rejects(axios(url, { httpAgent, httpsAgent, proxy }), refusedAs("unguarded"));
  }
});

test("a lookup of the user's own is checked", async (t) => {
  const { policy, port } = await serve(t);
  const request = { host: "a.test", port, agent: policy.httpAgent };
  await assert.rejects(
    get({ ...request, lookup: answering("127.0.0.2") }),
    refusedAs("private-address"),
  );
  assert.equal(await get({ ...request, lookup: answering("127.0.0.1"), family: 4 }), "hello");
  const dispatcher = new Dispatcher(policy, { connect: { lookup: answering("127.0.0.2") } });
  await assert.rejects(
    policy.fetch(`http://a.test:${port}`, { dispatcher }),
    refusedAs("private-address"),
  );
});

test("restrictions see all that undici and node:http send", async (t) => {
  const { here, port } = await serve(t);
  const policy = new Policy({
    allowEndpoint: `127.0.0.1:${port}`,
    denyRegex: "debug",
    denyHost: "b.test",
  });
  const { dispatcher } = policy;
  await assert.rejects(
    undici.request(here, { dispatcher, query: { debug: 1 } }),
    refusedAs("denied-url"),
  );
  for (const headers of [{ HOST: "b.test" }, ["host", "b.test"], new Map([["Host", "b.test"]])]) {
    await assert.rejects(undici.request(here, { dispatcher, headers }), refusedAs("denied-host"));
  }
  const request = { host: "127.0.0.1", port, agent: policy.httpAgent };
  await assert.rejects(get({ ...request, path: "/#/../debug" }), refusedAs("denied-url"));
  await assert.rejects(get({ ...request, headers: ["Host", "b.test"] }), refusedAs("denied-host"));
});

test("a redirect that is not followed takes nothing from another request", async (t) => {
  const first = await serve(t);
  const second = await serve(t);
  const agent = new Policy({ allowNet: "127.0.0.1", allowPort: [first.port, second.port] })
    .httpAgent;
  const request = { host: "127.0.0.1", agent };
  await get({
    ...request,
    port: first.port,
    path: `/go?to=${second.here}/`,
    headers: { key: "1" },
  });
  await get({ ...request, port: second.port, headers: { key: "2" } });
  await get({ ...request, port: second.port, path: "/other", headers: { key: "1" } });
  await get({ ...request, port: second.port, headers: { key: "1", added: "by a hook" } });
  assert.deepEqual(
    second.requests.map((each) => each.headers.key),
    ["2", "1", undefined],
  );
});

test("a redirect is remembered for as long as its body takes", async (t) => {
  const { port, requests, here, server } = await serve(t);
  const slow = http.createServer((request, response) => {
    response.writeHead(302, { location: here }).write("moved");
    server.once("end slow", () => response.end());
  });
  const first = await listen(t, slow);
  const agent = new Policy({ allowNet: "127.0.0.1", allowPort: [first.port, port] }).httpAgent;
  const request = { host: "127.0.0.1", agent, headers: { key: "1" } };
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const seen = [];
  for (const pause of [0, 60_000]) {
    const [response] = await once(http.get({ ...request, port: first.port }), "response");
    t.mock.timers.tick(60_000);
    server.emit("end slow");
    await once(response.resume(), "close");
    await setImmediate();
    t.mock.timers.tick(pause);
    await get({ ...request, port });
    seen.push(requests.at(-1).headers.key);
  }
  assert.deepEqual(seen, [undefined, "1"]);
});

test("a header stays behind when a client tries again, however late", async (t) => {
  const { interceptors } = createRequire(import.meta.resolve("urlward"))("undici");
  const first = await serve(t);
  const second = await serve(t, (request, response) =>
    response.writeHead(second.requests.length % 2 ? 503 : 200).end(),
  );
  const policy = new Policy({ allowNet: "127.0.0.1", allowPort: [first.port, second.port] });
  const [url, headers] = [`${first.here}/go?to=${second.here}/`, { key: "1" }];
  const retry = { calculateDelay: ({ attemptCount }) => (attemptCount === 1 ? 1 : 0) };
  await got(url, { headers, retry, agent: { http: policy.httpAgent } });
  const dispatcher = policy.dispatcher.compose(interceptors.retry({ minTimeout: 1 }));
  assert.equal((await fetch(url, { headers, dispatcher })).status, 200);
  assert.equal((await policy.fetch(url, { headers, dispatcher })).status, 200);

  const request = { host: "127.0.0.1", agent: policy.httpAgent, headers };
  t.mock.timers.enable({ apis: ["setTimeout"] });
  await get({ ...request, port: first.port, path: `/go?to=${second.here}/` });
  for (let attempt = 0; attempt < 3; attempt++) {
    await get({ ...request, port: second.port });
    await setImmediate();
    t.mock.timers.tick(3_600_000);
  }
  // The last request comes after a success, and so is the caller's own.
  assert.deepEqual(
    second.requests.map((each) => each.headers.key),
    [...Array(8).fill(undefined), "1"],
  );
});

test("a header stays behind when a WebSocket is redirected", async (t) => {
  const [first, second] = [await serve(t), await serve(t)];
  const settings = {
    allowNet: "127.0.0.1",
    allowPort: [first.port, second.port],
    allowScheme: "ws",
  };
  const options = {
    agent: new Policy(settings).httpAgent,
    followRedirects: true,
    headers: { key: "1" },
  };
  await once(
    new WebSocket(`ws://127.0.0.1:${first.port}/go?to=ws://127.0.0.1:${second.port}/`, options),
    "error",
  );
  assert.deepEqual(
    [first, second].map((each) => each.requests[0].headers.key),
    ["1", undefined],
  );
});

test("a POST to where a GET was redirected is a request of its own", async (t) => {
  const { policy, here } = await serve(t);
  await (
    await undici.request(`${here}/go?to=/login`, { dispatcher: policy.dispatcher })
  ).body.dump();

  const { body } = await undici.request(`${here}/login`, {
    method: "POST",
    body: "x",
    dispatcher: policy.dispatcher,
  });
  assert.equal(await body.text(), "hello");
});

test("any copy's FormData is sent", async (t) => {
  const { policy, here } = await serve(t, (request, response) => request.pipe(response));
  for (const body of [new FormData(), new undici.FormData()]) {
    body.append("file", new Blob(["bytes"]), "a.txt");
    const response = await undici.request(here, {
      method: "POST",
      body,
      dispatcher: policy.dispatcher,
    });
    assert.match(await response.body.text(), /name="file"; filename="a.txt".*bytes/s);
  }
});

test("the guarded fetch can take the place of the global one", async (t) => {
  const { policy, here, there } = await serve(t);
  t.mock.method(globalThis, "fetch", policy.fetch);
  assert.equal(await (await fetch(here)).text(), "hello");
  await assert.rejects(fetch(there), RefusedError);
});

test("HTTP/2, with a certificate authority of one's own", async (t) => {
  const make =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=a.test -keyout - -addext subjectAltName=DNS:a.test";
  const pem = execFileSync("openssl", make.split(" "), { stdio: "pipe" });
  const server = http2.createSecureServer({ key: pem, cert: pem }, (request, response) =>
    response.end(request.httpVersion),
  );
  const { port } = await listen(t, server);
  const policy = new Policy({ allowNet: "127.0.0.1", allowPort: port });
  const dispatcher = new Dispatcher(policy, {
    allowH2: true,
    connect: { ca: pem, lookup: answering("127.0.0.1") },
  });
  t.after(() => dispatcher.destroy());
  assert.equal(await (await policy.fetch(`https://a.test:${port}/`, { dispatcher })).text(), "2.0");
});

test("an upgrade passes", async (t) => {
  const { policy, here, server } = await serve(t);
  server.on("upgrade", (request, socket) =>
    socket.end("HTTP/1.1 101 X\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n"),
  );
  const { socket } = await undici.upgrade(here, { dispatcher: policy.dispatcher, protocol: "x" });
  assert.ok(socket instanceof net.Socket);
  socket.destroy();
});

test("report-only warns", async (t) => {
  const { here, port } = await serve(t);
  const policy = new Policy({
    allowEndpoint: `127.0.0.1:${port}`,
    httpsOnly: true,
    reportOnly: true,
  });
  const [[warning], response] = await Promise.all([once(process, "warning"), policy.fetch(here)]);
  assert.match(warning.message, /would refuse 127.0.0.1: not-https/);
  assert.equal(await response.text(), "hello");
});

// The fake resolver answers these only once all have been asked for.
test("look-ups hold up neither each other nor the loop", async () => {
  const policy = new Policy({ allowNet: "127.0.0.1" });
  const names = Array.from({ length: 8 }, (_, n) => `meet${n}.test`);
  const verdicts = await Promise.all(names.map((name) => policy.check(`http://${name}/`)));
  assert.deepEqual(
    verdicts.map((each) => each.allowed),
    names.map(() => true),
  );
});

test("a worker may end during a look-up", async () => {
  const code = `new (require("urlward").Policy)().check("http://slow.test/");
    require("node:worker_threads").parentPort.postMessage("asking");`;
  const worker = new Worker(code, { eval: true });
  await once(worker, "message");
  assert.equal(await worker.terminate(), 1);
});
