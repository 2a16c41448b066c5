"""Runs scenarios.toml against each guard.

A driver is a program that reads a line of JSON for each scenario, fetches its URLs with one new
client, and writes a line with their outcomes.
"""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from fetch.harness import NetworkTest
from fetch.servers import certificate, redirect, reply

HERE = Path(__file__).parent
SCENARIOS = tomllib.loads((HERE / "scenarios.toml").read_text("utf-8"))["scenario"]


def filled(value, names):
    if isinstance(value, dict):
        return {key: filled(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [filled(each, names) for each in value]
    return value.format(**names) if isinstance(value, str) else value


def route_of(status, text, *headers):
    return redirect(text, status, *headers) if status // 100 == 3 else reply(status, text.encode())


def as_seen(request, keys):
    known = {"method": request.method, "target": request.target, "body": request.body.decode()}
    return {key: known.get(key, request.headers.get(key, "")) for key in keys}


class Scenarios(NetworkTest):
    def run_all(self, *command, sees_written=True, sets_host=True):
        self.answers |= dict.fromkeys(
            ("urlward.dev", "xn--bcher-kva.test", "uncertified.test"), "127.0.0.1"
        )
        self.answers |= dict.fromkeys(("rebind.test", "once.test"), "127.0.0.1|127.0.0.2")
        self.answers |= {"both.test": "127.0.0.1,127.0.0.2", "two.test": "127.0.0.3,127.0.0.1"}
        port = self.plain.port
        names = {"http": self.http, "https": self.https, "port": port, "tls_port": self.secure.port}
        names |= {"other": f"http://b.test:{port}", "evil": f"http://evil.test:{port}"}
        # A client that heeded a proxy variable would reach the forbidden server.
        variables = dict.fromkeys(("http_proxy", "https_proxy"), f"http://127.0.0.2:{port}")
        variables |= dict.fromkeys(
            ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"), certificate("ca.pem")
        )
        with subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=self.environment(GODEBUG="netdns=cgo", NODE_USE_ENV_PROXY="1", **variables),
        ) as driver:
            for scenario in SCENARIOS:
                if scenario.get("as_written") and not sees_written:
                    continue
                if scenario.get("needs_host_header") and not sets_host:
                    continue
                with self.subTest(scenario["name"]):
                    self.run_one(driver, filled(scenario, names))
        self.assertEqual(driver.returncode, 0)

    def run_one(self, driver, scenario):
        seen, server_names = [], []
        routes = {path: route_of(*each) for path, each in scenario.get("routes", {}).items()}
        for server in (self.plain, self.secure):
            server.routes, server.requests = routes, seen
        self.secure.tls.sni_callback = lambda _socket, name, _context: server_names.append(name)
        allowed = ["allow-net=127.0.0.1", "allow-net=127.0.0.3"]
        allowed += [f"allow-port={each.port}" for each in (self.plain, self.secure)]
        order = {"method": "GET", "headers": {}, "keep_header": [], "follow_as_get": False}
        order |= scenario | {"settings": allowed + scenario.get("settings", [])}
        order["urls"] = scenario.get("urls") or [scenario["url"]]
        print(json.dumps(order), file=driver.stdin, flush=True)
        outcomes = json.loads(driver.stdout.readline())

        self.assertEqual(self.forbidden.connections(), 0)
        for url, outcome in zip(order["urls"], outcomes, strict=True):
            self.check_outcome(scenario, outcome, f"{url}: {outcome}")
        if "seen" in scenario:
            wanted = scenario["seen"]
            self.assertEqual(len(seen), len(wanted), [each.target for each in seen])
            self.assertEqual(list(map(as_seen, seen, wanted)), wanted)
        elif "routes" not in scenario:
            self.assertEqual(seen, [])
        else:
            self.assertEqual(len(seen), len(order["urls"]))
        if "server_name" in scenario:
            self.assertEqual(server_names, [scenario["server_name"]])

    def check_outcome(self, scenario, outcome, context):
        if "refused" in scenario:
            self.assertIn(scenario["refused"], outcome.get("rules", []), context)
            if (
                scenario["refused"] == "private-address"
                and "127.0.0.2" not in context.split(": ")[0]
            ):
                is_in_location = "127.0.0.2" in str(scenario.get("routes"))
                self.assertTrue(is_in_location or "127.0.0.2" not in outcome["error"], context)
        elif scenario.get("own_error"):
            self.assertEqual(list(outcome), ["error"], context)
        elif scenario.get("fails"):
            self.assertIn("error", outcome, context)
        else:
            wanted = {
                "status": scenario.get("status", 200),
                "body": scenario.get("answer", "hello"),
            }
            self.assertEqual(outcome, wanted, context)

    def test_python(self):
        for library in ("requests", "httpx", "aiohttp"):
            with self.subTest(library):
                self.run_all(sys.executable, "-B", HERE / "driver.py", library)

    def test_go(self):
        for kind in ("client", "round-tripper"):
            with self.subTest(kind):
                self.run_all(os.environ["URLWARD_GO_DRIVER"], kind)

    def test_node(self):
        for kind in ("fetch", "dispatcher", "undici", "axios", "got"):
            with self.subTest(kind):
                self.run_all(
                    "node",
                    os.environ["URLWARD_NODE_DRIVER"],
                    kind,
                    sees_written=kind == "fetch",
                    sets_host=kind in ("axios", "got"),
                )
