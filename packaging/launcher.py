#!python
"""The `urlward` of a wheel. The program itself stays in the package, where it finds its libraries.

auditwheel's own launcher would not find it after `pip install --user`.
"""

import os
import signal
import sys

# Python ignores these, and a program under `urlward run` would inherit that.
for number in (signal.SIGPIPE, signal.SIGXFSZ):
    signal.signal(number, signal.SIG_DFL)
# An import would stop at the first urlward on the path, even at one without the program.
for folder in sys.path:
    program = os.path.join(folder, "urlward", "_command", "urlward")
    if os.access(program, os.X_OK):
        os.execv(program, sys.argv)
sys.stderr.write(
    "urlward: the program is missing from its Python package; install the wheel again\n"
)
sys.exit(2)
