// The driver of test_scenarios.py for Node: driver.mjs CLIENT.
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import axios from "axios";
import got from "got";
import * as undici from "undici";
import { Dispatcher, HttpAgent, HttpsAgent, Policy, RefusedError } from "urlward";

function policyOf(settings) {
  const fields = {};
  for (const setting of settings) {
    const [name, value] = setting.split(/=(.*)/);
    const key = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    fields[key] = value === undefined || [...(fields[key] ?? []), value];
  }
  return new Policy(fields);
}

function clientFor({ settings, method, headers, body, keep_header, follow_as_get, refused }) {
  const policy = policyOf(settings);
  const redirects = { keepHeader: keep_header, followAsGet: follow_as_get };
  const isPlain = keep_header.length === 0 && !follow_as_get;
  const dispatcher = isPlain ? policy.dispatcher : new Dispatcher(policy, redirects);
  const http = isPlain ? policy.httpAgent : new HttpAgent(policy, redirects);
  const https = isPlain ? policy.httpsAgent : new HttpsAgent(policy, redirects);
  const init = { method, headers, body };
  const read = async (response) => ({ status: response.status, body: await response.text() });
  return {
    fetch: (url) => policy.fetch(url, { ...init, ...redirects }).then(read),
    dispatcher: (url) => fetch(url, { ...init, dispatcher }).then(read),
    undici: (url) => undici.fetch(url, { ...init, dispatcher }).then(read),
    async axios(url) {
      const agents = { httpAgent: http, httpsAgent: https, proxy: false };
      const response = await axios(url, {
        method,
        headers,
        data: body,
        validateStatus: null,
        ...agents,
      });
      return { status: response.status, body: response.data };
    },
    async got(url) {
      // Unless it is told to, got does not turn a POST into a GET.
      const methodRewriting = follow_as_get || refused === "method-changed";
      const rules = { retry: { limit: 0 }, throwHttpErrors: false, methodRewriting };
      const response = await got(url, { ...init, ...rules, agent: { http, https } });
      return { status: response.statusCode, body: response.body };
    },
  }[process.argv[2]];
}

function outcomeOf(error) {
  const refusal = [error, error.cause].find((each) => each instanceof RefusedError);
  return { error: (refusal ?? error).message, rules: refusal?.reasons.map((each) => each.rule) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  const client = clientFor(order);
  const outcomes = [];
  for (const url of order.urls) {
    outcomes.push(await client(url).catch(outcomeOf));
    // undici takes a connection back only after the loop has turned.
    await setImmediate();
  }
  console.log(JSON.stringify(outcomes));
}
