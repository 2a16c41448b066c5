"""Writes a C++ program that prints the layouts of the given headers as C arrays, whose sizes tell."""

import re
import sys
from pathlib import Path

TYPE = re.compile(r"^(struct|class)(?: URLWARD_API)? (\w+) [^;{]*\{\n(.*?)^\};", re.M | re.S)
MEMBER = re.compile(r"^  (?!friend)[^;=]*?[^&] (\w+)(?: = [^;]*|\{\})?;", re.M)
ENUM = re.compile(r"^enum class (\w+) [^{]*\{(.*?)\};", re.M | re.S)


def facts(header):
    """Pairs of a name and a positive constant."""
    code = re.sub(r" *//.*", "", header)
    for keyword, name, body in TYPE.findall(code):
        if name == "accessors":  # a template, and counted in url_view
            continue
        yield f"size_of_{name}", f"sizeof({name})"
        # A new member may fit into padding, where older programs would leave it unset.
        for member in MEMBER.findall(body) if keyword == "struct" else ():
            end = f"offsetof({name}, {member}) + sizeof({name}::{member})"
            yield f"end_of_{name}_{member}", end
    for name, body in ENUM.findall(code):
        for value in re.findall(r"\b[a-z]\w*", body):
            yield f"one_past_{name}_{value}", f"static_cast<std::size_t>({name}::{value}) + 1"


headers = [Path(path) for path in sys.argv[1:]]
for header in ("cstddef", "cstdio", *headers):
    print(f"#include <{header}>")
print("int main() { using namespace urlward; using detail::layout;")
for header in headers:
    for name, constant in facts(header.read_text("utf-8")):
        print(f'std::printf("char {name}[%zu];", {constant});')
print("}")
