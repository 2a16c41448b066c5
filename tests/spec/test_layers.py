"""The source keeps to the layers that docs/architecture.md draws."""

import re
import unittest
from collections import defaultdict

from cli.harness import ROOT


def diagram(heading):
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    return re.findall(r"^    (\w+) ", page.split(f"## {heading}\n")[1].split("\n## ")[0], re.M)


LAYERS = diagram("The library")
COMMAND_LAYERS = diagram("The command")
# The layer of each public header.
PUBLIC = {
    "text": "codes display error export limits result version",
    "ip": "address",
    "idna": "idna",
    "url": "edit normalize parser query tidy unwrap url",
    "domain": "host hsts lists",
    "lint": "explain lint",
    "rewrite": "normalizer",
    "extract": "extract",
    "policy": "match_list policy",
    "config": "config urlward",
    "fetch": "curl_guard fetch urlward_fetch",
}
LAYER_OF_HEADER = {name: layer for layer, names in PUBLIC.items() for name in names.split()}


def sources(folder):
    found = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".hpp", ".h")]
    assert found, folder
    return found


def folders_in(folder):
    return {path.relative_to(ROOT / folder).parts[0] for path in sources(folder)} - {
        path.name for path in (ROOT / folder).glob("*.*")
    }


def includes(path):
    return re.findall(r'^#\s*include ([<"].*)[>"]', path.read_text("utf-8"), re.MULTILINE)


def folders_used(path):
    return {name[1:].split("/")[0] for name in includes(path) if re.match('".*/', name)}


def is_foreign(name):
    """The page names the other headers of src/ that the command may include."""
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    return re.match('".*/', name) and f"`{name[1:]}`" not in page


def layers_used(path):
    public = [re.match(r"<urlward/([\w/]+)", name) for name in includes(path)]
    return folders_used(path) | {LAYER_OF_HEADER[each[1]] for each in public if each}


def up_to(layer, layers):
    return set(layers[: layers.index(layer) + 1])


class Layers(unittest.TestCase):
    def check(self, path, used, allowed):
        with self.subTest(str(path.relative_to(ROOT))):
            self.assertEqual(used - allowed, set())

    def test_the_diagrams_have_every_folder_of_code(self):
        self.assertEqual(set(LAYERS), folders_in("src"))
        self.assertEqual(set(COMMAND_LAYERS), folders_in("tools/cli"))
        self.assertEqual(LAYERS[: len(PUBLIC) + 1], ["text", "io", *list(PUBLIC)[1:]])

    def test_each_uses_only_those_above_it(self):
        for layer in LAYERS:
            for path in sources(f"src/{layer}"):
                self.check(path, layers_used(path), up_to(layer, LAYERS))
        for path in sources("include"):
            name = path.relative_to(ROOT / "include/urlward").with_suffix("").as_posix()
            self.check(path, layers_used(path), up_to(LAYER_OF_HEADER[name], LAYERS))

    def test_the_command_is_layered_and_takes_little_from_src(self):
        for path in sources("tools/cli"):
            folder = path.parent.name
            if folder in COMMAND_LAYERS:
                own = up_to(folder, COMMAND_LAYERS)
            else:
                # Every folder may include the headers at the top, so those must include no folder.
                own = set(COMMAND_LAYERS) if path.suffix == ".cpp" else set()
            used = {name[1:].split("/")[0] for name in includes(path) if is_foreign(name)}
            self.check(path, used, own | {"text", "io", "proxy"})

    def test_no_folder_but_the_rules_has_more_than_twenty_modules(self):
        modules = defaultdict(set)
        for path in sources("src") + sources("tools/cli"):
            modules[path.parent.relative_to(ROOT).as_posix()].add(path.stem)
        self.assertEqual([name for name in modules if len(modules[name]) > 20], ["src/lint/rules"])

    def test_only_fetch_knows_libcurl(self):
        knowing = {
            path.relative_to(ROOT).parts[:2]
            for path in sources("src") + sources("tools/cli")
            if any(name.startswith("<curl/") for name in includes(path))
        }
        self.assertEqual(knowing, {("src", "fetch")})

    def test_only_the_proxy_knows_boost(self):
        knowing = {
            path.parent.name
            for path in sources("src") + sources("tools/cli")
            if any(name.startswith("<boost/") for name in includes(path))
        }
        self.assertEqual(knowing, {"proxy"})

    def test_public_headers_need_no_other_library(self):
        outside = {
            (path.name, name)
            for path in sources("include")
            for name in includes(path)
            if not re.fullmatch(r"<(urlward/.*|\w+|std\w+\.h)", name)
        }
        self.assertEqual(outside, {("curl_guard.hpp", "<curl/curl.h")})
