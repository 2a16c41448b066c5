"""Completions for bash, zsh and fish."""

import re
from collections.abc import Iterator
from shlex import quote

from help_text import Command, Option, Program

FILE, FOLDER, RULE = "FILE", "FOLDER", "RULE,..."


def choices(option: Option) -> str:
    is_choice = re.fullmatch(r"[a-z0-9-]+(\|[a-z0-9-]+)+", option.value)
    return option.value.replace("|", " ") if is_choice else ""


def operand(command: Command) -> str:
    return RULE if command.name == "rules" else FILE if "PATH" in command.usage else ""


def rule_names(program: Program) -> str:
    return " ".join(rule["rule"] for rule in program.rules)


def groups(program: Program) -> dict[str, str]:
    """The second words after each first word that has them."""
    found: dict[str, str] = {}
    for command in program.commands:
        first, _, second = command.name.partition(" ")
        if second:
            found[first] = f"{found.get(first, '')} {second}".strip()
    return found


BASH_START = """# shellcheck shell=bash
_urlward() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local before=${COMP_WORDS[*]:1:COMP_CWORD-1} words='' kind='' options=''
  # bash splits --name=value into three words.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  case "$before " in"""

BASH_END = """\
  esac
  if [[ $current == -* && " $before " != *' -- '* ]]; then words=$options kind=''; fi
  case $kind in
    FILE | FOLDER)
      compopt -o filenames 2>/dev/null
      [[ $kind == FILE ]] && kind='file' || kind='directory'
      mapfile -t COMPREPLY < <(compgen -A "$kind" -- "$current")
      ;;
    RULE,...)
      local last=${current##*,}
      mapfile -t COMPREPLY < <(compgen -P "${current%"$last"}" -W "$rules" -- "$last")
      ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current") ;;
  esac
}
complete -F _urlward urlward"""


def bash(program: Program) -> Iterator[str]:
    yield BASH_START.replace("  local b", f"  local rules='{rule_names(program)}'\n  local b")
    yield f"    ' ') words='{' '.join(program.jobs)}' options='--help --version -V' ;;"
    for first, seconds in groups(program).items():
        yield f"    '{first} ') words='{seconds}' options=--help ;;"
    for command in program.commands:
        names = " ".join(name for option in command.options for name in option.names)
        yield from (
            f"    '{command.name} '*)",
            f"      options='{names}'",
            "      case $previous in",
        )
        for option in command.options:
            if option.value:
                kind = option.value if option.value in (FILE, FOLDER, RULE) else ""
                pattern = " | ".join(option.names)
                yield f"        {pattern}) words='{choices(option)}' kind='{kind}' ;;"
        yield from (f"        *) kind='{operand(command)}' ;;", "      esac", "      ;;")
    yield BASH_END


def zsh_action(kind: str, words: str) -> str:
    actions = {FILE: "_files", FOLDER: "_files -/", RULE: "_sequence compadd - $rules"}
    return f"({words})" if words else actions.get(kind, " ")


def zsh_options(command: Command) -> Iterator[str]:
    for option in command.options:
        says = re.sub(r"([][\\:])", r"\\\1", option.description)
        hint = option.value.replace(":", r"\:")
        value = f":{hint}:{zsh_action(option.value, choices(option))}" if option.value else ""
        for name in option.names:
            joiner = "" if not option.value else "=" if name.startswith("--") else "+"
            yield quote(f"*{name}{joiner}[{says}]{value}")
    yield quote(f"*:operand:{zsh_action(operand(command), '')}")


def zsh(program: Program) -> Iterator[str]:
    jobs = " ".join(quote(f"{name}:{job}") for name, job in program.jobs.items())
    yield from ("#compdef urlward", f"local -a rules=({rule_names(program)}) summaries=({jobs})")
    yield from ('case "${words[2,CURRENT-1]} " in', "  ' ') _describe command summaries ;;")
    for first, seconds in groups(program).items():
        yield f"  '{first} ') compadd {seconds} ;;"
    for command in program.commands:
        depth = len(command.name.split())
        yield from (f"  '{command.name} '*)", f"    shift {depth} words; (( CURRENT -= {depth} ))")
        yield " \\\n      ".join(["    _arguments -S", *zsh_options(command)]) + " ;;"
    yield "esac"


def fish_text(text: str) -> str:
    return "'" + re.sub(r"(['\\])", r"\\\1", text) + "'"


def fish_values(kind: str, words: str) -> str:
    if kind == FILE:
        return "-F"
    calls = {
        FOLDER: "(__fish_complete_directories)",
        RULE: "(__fish_complete_list , __urlward_rules)",
    }
    return f"-f -a '{words or calls.get(kind, '')}'"


FISH_START = """\
function __urlward_after --argument-names pattern
    set -l before (commandline -opc)
    string match -q -- $pattern "$before[2..] "
end
complete -c urlward -f"""


def fish(program: Program) -> Iterator[str]:
    def after(pattern: str) -> str:
        return f"complete -c urlward -n \"__urlward_after '{pattern}'\""

    yield FISH_START
    yield from ("function __urlward_rules", f"    printf '%s\\n' {rule_names(program)}", "end")
    yield f"{after(' ')} -l help -l version"
    for name, job in program.jobs.items():
        yield f"{after(' ')} -a {name} -d {fish_text(job)}"
    for first, seconds in groups(program).items():
        yield f"{after(first + ' ')} -a '{seconds}'"
    for command in program.commands:
        start = after(f"{command.name} *")
        yield f"{start} {fish_values(operand(command), '')}"
        for option in command.options:
            names = " ".join(f"-l {n[2:]}" if n[1] == "-" else f"-s {n[1]}" for n in option.names)
            value = f" -r {fish_values(option.value, choices(option))}" if option.value else ""
            yield f"{start} {names}{value} -d {fish_text(option.description)}"
