"""Tries an installation's man page, and its completions in the real shells: help_files.py PREFIX."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PREFIX = Path(sys.argv.pop(1))
SHARE = PREFIX / "share"

BASH = """
source "$1"; read -ra COMP_WORDS <<<"${2//=/ = }"; [[ $2 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _urlward; printf '%s\\n' "${COMPREPLY[@]}"
"""
# zsh completes only on a terminal. The first Tab lists, or inserts the only match.
ZSH = """
zmodload zsh/zpty; zpty inner zsh -f -i
zpty -w inner "PS1= fpath=($1 \\$fpath); autoload compinit; compinit -u -D; unsetopt list_ambiguous"
zpty -w inner 'finish() { print -r -- " $BUFFER EN"D; exit }; zle -N finish; bindkey "^B" finish; echo STAR""T'
zpty -r inner shown '*START*'
zpty -wn inner "$2"$'\\t\\C-b'
zpty -r inner shown '*END*'; print -r -- $shown
"""


def output_of(*command, **options):
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=60, check=False, **options
    )
    assert done.returncode == 0 and not done.stderr, done
    return done.stdout


class HelpFiles(unittest.TestCase):
    def test_the_man_page_has_every_option(self):
        page = SHARE / "man/man1/urlward.1"
        faults = subprocess.run(
            ["mandoc", "-Tlint", "-Wwarning", page], capture_output=True, text=True, check=False
        )
        self.assertEqual(
            [line for line in faults.stdout.splitlines() if "missing date" not in line], []
        )
        text = re.sub(r".\x08", "", output_of("mandoc", "-Tutf8", "-Owidth=200", page))
        for command in ("lint", "normalize", "host", "fetch", "data update"):
            section = text.partition(f"\n   urlward {command}\n")[2].partition("\n   urlward ")[0]
            for line in output_of(PREFIX / "bin/urlward", *command.split(), "--help").splitlines():
                if line.startswith("  "):
                    self.assertIn(line.strip().replace(",--", ", --"), section)

    def test_completions(self):
        bash = SHARE / "bash-completion/completions/urlward"
        output_of("shellcheck", bash)
        fish = SHARE / "fish/vendor_completions.d/urlward.fish"
        shells = {
            "bash": ["bash", "-c", BASH, "bash", bash],
            "zsh": ["zsh", "-fc", ZSH, "zsh", SHARE / "zsh/site-functions"],
            "fish": ["fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]", fish],
        }
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "list.txt").touch()
            (Path(folder) / "lists").mkdir()
            for typed, offered, not_offered in (
                ("norm", "normalize", "parse"),
                ("data u", "update", "status"),
                ("data update --fr", "--from", "--format"),
                ("lint --sel", "--select", "--set"),
                ("lint --format ", "sarif", "list.txt"),
                ("check --format=r", "resolve", "jsonl"),
                ("lint --ignore credentials,typo", "credentials,typosquat", "mixed-script"),
                ("rules mix", "mixed-script", "typosquat"),
                ("lint -f li", "list.txt", "lint-"),
                ("scan --all li", "list.txt", "lint-"),
                ("host --data-dir li", "lists", "list.txt"),
            ):
                for shell, command in shells.items():
                    with self.subTest(shell=shell, typed=typed):
                        shown = output_of(*command, f"urlward {typed}", cwd=folder)
                        self.assertIn(offered, shown)
                        self.assertNotIn(not_offered, shown)


unittest.main()
