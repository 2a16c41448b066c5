"""urlward(1), in roff."""

from collections.abc import Iterator

from help_text import Command, Program


def escaped(text: str) -> str:
    """Roff would print some signs as their look-alikes, which a shell does not take."""
    signs = {"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", "~": r"\(ti", "^": r"\(ha"}
    plain = "".join(signs.get(c, c) if c.isascii() else rf"\[u{ord(c):04X}]" for c in text)
    return "\n".join(rf"\&{line}" if line.startswith(".") else line for line in plain.split("\n"))


def entry(term: str, rest: str, says: str) -> Iterator[str]:
    yield from (".TP", rf"\fB{escaped(term)}\fR {escaped(rest)}".rstrip(), escaped(says))


def command_section(command: Command) -> Iterator[str]:
    yield from (f".SS urlward {command.name}", escaped(command.usage))
    yield from (".PP", escaped(command.description))
    for option in command.options:
        yield from entry(", ".join(option.names), option.value, option.description)
    yield from (".PP", "Examples:", ".RS", ".nf", *map(escaped, command.examples), ".fi", ".RE")


def man_page(program: Program) -> Iterator[str]:
    # No date, so that two builds are the same.
    yield f'.TH URLWARD 1 "" "urlward {program.version}"'
    yield from (".SH NAME", r"urlward \- say where a URL really goes, before anything fetches it")
    yield from (".SH SYNOPSIS", ".B urlward", escaped("COMMAND [OPTIONS] [--] [URL...]"), ".br")
    yield from (".B urlward", escaped("help [COMMAND] | -V | --version"), ".SH DESCRIPTION")
    yield escaped("Put -- before a URL from a variable. The commands are:")
    for name, job in program.jobs.items():
        yield from entry(name, "", job)
    yield ".SH COMMANDS"
    for command in program.commands:
        yield from command_section(command)
    yield from (".SH RULES", ".B urlward rules", "NAME explains one. Notes run only when selected.")
    for rule in program.rules:
        yield from entry(rule["rule"], f"({rule['severity']})", rule["summary"])
    yield from (".SH EXIT STATUS", escaped(program.exit_status), ".SH ENVIRONMENT")
    yield from entry("NO_COLOR, FORCE_COLOR", "", "Turn colour off, or on without a terminal.")
    yield from entry(
        "CURL_CA_BUNDLE, SSL_CERT_FILE, SSL_CERT_DIR", "", "The CA certificates, as in curl."
    )
    yield ".SH FILES"
    yield from entry(
        "urlward.toml, .urlward.toml, pyproject.toml",
        "",
        "Settings for lint and scan; the nearest one counts.",
    )
    yield from (".SH SEE ALSO", "The manual, in the docs folder of urlward's source.")
