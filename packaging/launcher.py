"""The `urlward` of a wheel. The program itself stays in the package, where it finds its libraries.

auditwheel's own launcher would not find it after `pip install --user`.
"""

import os
import signal
import sys


def main() -> None:
    # Python ignores these signals and may set LC_CTYPE, which `urlward run` must not pass on.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    with open("/proc/self/environ", "rb") as file:
        entries = [entry.partition(b"=") for entry in file.read().split(b"\0")]
    program = os.path.join(os.path.dirname(__file__), "urlward", "_command", "urlward")
    os.execve(program, sys.argv, {name: value for name, _, value in entries if name})
