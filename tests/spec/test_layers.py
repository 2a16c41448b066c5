"""The source keeps to the layers that docs/architecture.md draws."""

import re
import unittest

from cli.harness import ROOT

DIAGRAM = (ROOT / "docs/architecture.md").read_text("utf-8").split("\n## ")[0]
LAYERS = re.findall(r"^    (\w+) ", DIAGRAM, re.MULTILINE)
# The layer of each public header.
PUBLIC = {
    "text": "codes display error export limits result version",
    "ip": "address",
    "idna": "idna",
    "url": "edit normalize parser query tidy url",
    "domain": "host hsts lists",
    "lint": "explain lint",
    "policy": "policy urlward",
    "fetch": "curl_guard fetch urlward_fetch",
}
LAYER_OF_HEADER = {name: layer for layer, names in PUBLIC.items() for name in names.split()}


def sources(folder):
    found = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".hpp", ".h")]
    assert found, folder
    return found


def includes(path):
    return re.findall(r'^#\s*include ([<"].*)[>"]', path.read_text("utf-8"), re.MULTILINE)


def layers_used(path):
    for name in includes(path):
        if public := re.match(r"<urlward/(\w+)", name):
            yield LAYER_OF_HEADER[public[1]]
        elif name.startswith('"') and not re.fullmatch(r'"\w+\.inc', name):
            yield name[1:].split("/")[0]


class Layers(unittest.TestCase):
    def check(self, path, layer):
        allowed = set(LAYERS[: LAYERS.index(layer) + 1])
        with self.subTest(str(path.relative_to(ROOT))):
            self.assertEqual(set(layers_used(path)) - allowed, set())

    def test_the_diagram_has_every_folder_of_code(self):
        folders = {path.relative_to(ROOT / "src").parts[0] for path in sources("src")}
        self.assertEqual(set(LAYERS), folders - {"version.cpp"})
        designed = ["text", "io", "ip", "idna", "url", "domain", "lint", "policy", "fetch"]
        self.assertEqual(LAYERS[: len(designed)], designed)

    def test_each_uses_only_those_above_it(self):
        for layer in LAYERS:
            for path in sources(f"src/{layer}"):
                self.check(path, layer)
        for path in sources("include"):
            self.check(path, LAYER_OF_HEADER[path.stem])

    def test_only_fetch_knows_libcurl(self):
        knowing = {
            path.relative_to(ROOT).parts[:2]
            for path in sources("src") + sources("tools/cli")
            if any(name.startswith("<curl/") for name in includes(path))
        }
        self.assertEqual(knowing, {("src", "fetch")})

    def test_public_headers_need_no_other_library(self):
        outside = {
            (path.name, name)
            for path in sources("include")
            for name in includes(path)
            if not re.fullmatch(r"<(urlward/.*|\w+|std\w+\.h)", name)
        }
        self.assertEqual(outside, {("curl_guard.hpp", "<curl/curl.h")})

    def test_the_command_uses_only_public_headers_and_io(self):
        for path in sources("tools/cli"):
            for name in includes(path):
                if (
                    name.startswith('"')
                    and not name.startswith('"io/')
                    and not name.endswith(".inc")
                ):
                    own = [folder / name[1:] for folder in (path.parent, ROOT / "tools/cli")]
                    self.assertTrue(".." not in name and any(each.exists() for each in own), name)
