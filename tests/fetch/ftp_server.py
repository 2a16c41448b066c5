"""pyftpdlib on loopback, which can be told to lie: ftp_server.py SETTINGS-AS-JSON.

It prints its port, and then logs each command that it gets.
"""

import json
import logging
import sys

from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.handlers import FTPHandler, TLS_DTPHandler, TLS_FTPHandler
from pyftpdlib.servers import FTPServer

settings = json.loads(sys.argv[1])


class EarlyHandshake(TLS_DTPHandler):
    """Version 1.5.7 hangs up on a client that starts TLS before it has asked for a file."""

    def readable(self):
        return not self._initialized or super().readable()


TLS_FTPHandler.dtp_handler = EarlyHandshake


class Handler(TLS_FTPHandler if "certfile" in settings else FTPHandler):
    authorizer = DummyAuthorizer()
    auth_failed_timeout = 0

    def pre_process_command(self, line, command, argument):
        with open(settings["log"], "a") as log:
            print(line, file=log)
        # A canned reply takes the place of the command's work. An empty one is silence.
        canned = settings["replies"].get(command)
        if isinstance(canned, list):
            canned = canned.pop(0) if canned else None
        if canned is None:
            super().pre_process_command(line, command, argument)
        elif canned:
            self.respond(canned)


Handler.authorizer.add_anonymous(settings["root"])
Handler.authorizer.add_user("jo", "p@ss word", settings["root"])
for name, value in settings.items():
    if hasattr(Handler, name) and name != "log":
        setattr(Handler, name, value)
logging.basicConfig(level=logging.CRITICAL)
server = FTPServer((settings.get("address", "127.0.0.1"), 0), Handler)
print(server.address[1], flush=True)
server.serve_forever()
