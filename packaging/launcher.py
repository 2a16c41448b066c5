#!python
"""The `urlward` of a wheel. The program itself stays in the package, where it finds its libraries.

auditwheel's own launcher would not find it after `pip install --user`.
"""

import importlib.util
import os
import signal
import sys

package = importlib.util.find_spec("urlward")
if package is None or package.origin is None:
    sys.stderr.write("urlward: its Python package is not installed\n")
    sys.exit(2)
# Python ignores these, and a program under `urlward run` would inherit that.
for number in (signal.SIGPIPE, signal.SIGXFSZ):
    signal.signal(number, signal.SIG_DFL)
os.execv(os.path.join(os.path.dirname(package.origin), "_command", "urlward"), sys.argv)
