"""Every record fits its schema in spec/schemas, and has no field that the schema lacks."""

import json

from cli.harness import ROOT, as_jsonl, records
from cli.schemas import validator
from fetch.servers import redirect
from proxy.harness import ProxyTest

FOLDER = ROOT / "spec/schemas"
CASES = (ROOT / "corpus/cases/rules.jsonl").read_text("utf-8").split("\n")[:-1]
URLS = [json.loads(line)["url"] for line in CASES] + ["", "x://[v1.a]/?a&b=", "file:///x"]


def closed(schema):
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


class Schemas(ProxyTest):
    def proxy_records(self):
        self.start("--report-only", "--https-only")
        for target in (
            self.http,
            "http://urlward.dev/",
            f"http://evil.test:{self.plain.port}",
            "/",
            "\0",
        ):
            self.client().get(target)
        for each in self.clients:
            each.close()
        self.end()
        return self.log() + self.log("end")

    def test_every_kind_of_record(self):
        def of(*args, inputs=URLS):
            done = self.urlward(
                *args, "--format=jsonl", "--input=jsonl", stdin=as_jsonl(inputs) + b"{\n", status=1
            )
            return [json.loads(line) for line in done.stdout.decode().split("\n")[:-1]]

        def hops(path, status):
            done = self.fetch("--format", "jsonl", f"{self.http}{path}", status=status)
            return [json.loads(line) for line in done.stderr.splitlines()]

        self.plain.routes["/go"] = redirect("//0x7f.2/")
        strict = ("--standard", "rfc3986", "--reference")
        found = {
            "parse": of("parse") + of("parse", *strict),
            "normalize": of("normalize") + of("normalize", "--unique"),
            "lint": of("lint", "--all"),
            "scan": records("scan", "--all", "-", stdin="\n".join(URLS).replace("\0", "").encode()),
            "explain": of("explain"),
            "host": of("host", inputs=[url.partition("//")[2].partition("/")[0] for url in URLS]),
            "check": of("check", "--offline"),
            "fetch": hops("/", 0) + hops("/go", 1),
            "proxy": self.proxy_records(),
            "rules": records("rules"),
            "data-status": [
                json.loads(line)
                for line in self.urlward("data", "status", "--format=jsonl").stdout.splitlines()
            ],
        }
        self.assertEqual(
            {f"{name}.schema.json" for name in found}, {file.name for file in FOLDER.iterdir()}
        )
        for name, all_records in found.items():
            with self.subTest(name):
                schema = validator(closed(json.loads((FOLDER / f"{name}.schema.json").read_text())))
                for record in all_records:
                    schema.validate(record)
                self.assertFalse(schema.is_valid(dict(list(all_records[0].items())[1:])))
