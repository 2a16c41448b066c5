"""Writes the man page and the completions: help_files.py URLWARD true|false MAN BASH ZSH FISH.

The second argument says whether the command can fetch.
"""

import sys
from pathlib import Path

from completions import bash, fish, zsh
from help_text import read_program
from man_page import man_page

urlward, with_fetch, *outputs = sys.argv[1:]
program = read_program(urlward, with_fetch == "true")
for write, output in zip((man_page, bash, zsh, fish), outputs, strict=True):
    Path(output).write_text("\n".join(write(program)) + "\n", "utf-8")
