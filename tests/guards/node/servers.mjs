// Servers on loopback. 127.0.0.1 is allowed, and 127.0.0.2 forbidden.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { Policy, RefusedError } from "urlward";

export async function listen(t, server, address = "127.0.0.1", port = 0) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  t.after(() => {
    server.close();
    for (const each of sockets) each.destroy();
  });
  await once(server.listen(port, address), "listening");
  return { port: server.address().port, sockets };
}

/** A path like /go?to=URL redirects. The test fails if the forbidden server is reached. */
export async function serve(t, answer = (request, response) => response.end("hello")) {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(request);
    const to = new URL(request.url, "http://a.test").searchParams.get("to");
    if (to) response.writeHead(302, { location: to }).end();
    else answer(request, response);
  });
  const { port, sockets } = await listen(t, server);
  const forbidden = await listen(
    t,
    http.createServer((request, response) => response.end()),
    "127.0.0.2",
    port,
  );
  t.after(() => assert.equal(forbidden.sockets.length, 0));
  const policy = new Policy({ allowNet: "127.0.0.1", allowPort: port });
  return {
    server,
    port,
    sockets,
    requests,
    policy,
    here: `http://127.0.0.1:${port}`,
    there: `http://127.0.0.2:${port}`,
  };
}

export const answering = (address) => (name, options, callback) =>
  callback(null, [{ address, family: 4 }]);

/** Matches an error that is a refusal with this rule, or that was caused by one. */
export const refusedAs = (rule) => (error) => {
  while (!(error instanceof RefusedError) && error.cause) error = error.cause;
  assert.equal(error.rule, rule, error.stack);
  return true;
};
