import doctest
import json
import os
import pickle
import re
import socket
import sys
import threading
from unittest import mock

import urlward
from cli.harness import ROOT
from fetch.harness import NetworkTest
from fetch.servers import certificate

# Its sessions need other libraries, and so are run by tests/frames.
FRAMES_PAGE = "data-frames.md"


def run_sessions(pages):
    """Gives the numbers of examples that failed and that were tried."""
    text = "".join(page.read_text("utf-8") for page in pages)
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(sessions, {}, "the manual", None, 0)
    return doctest.DocTestRunner().run(examples)


def case_urls():
    files = sorted((ROOT / "corpus/cases").glob("*.jsonl"))
    lines = [line for file in files for line in file.read_text("utf-8").split("\n") if line]
    return sorted({json.loads(line)["url"] for line in lines})


def copied(value):
    return pickle.loads(pickle.dumps(value))


def releases_the_gil(work):
    """With no forced switches, this thread runs again before the other ends only if `work` lets it."""
    seen, ended = [], []

    def repeat():
        for _ in range(200):
            if not seen:
                work()
        ended.append(True)

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=repeat)
        worker.start()
        seen.append(not ended)
        worker.join()
    finally:
        sys.setswitchinterval(usual)
    return seen[0]


class ClientTest(NetworkTest):
    """Every name is given to a resolver of the test's own."""

    def setUp(self):
        super().setUp()
        ports = [self.plain.port, self.secure.port]
        self.terms = urlward.Policy(allow_nets=["127.0.0.1"], allow_ports=ports)
        self.usual = {"resolver": self.resolver, "ca_file": certificate("ca.pem")}
        unset = dict.fromkeys(("CURL_CA_BUNDLE", "SSL_CERT_DIR", "SSL_CERT_FILE"), "")
        self.enterContext(mock.patch.dict(os.environ, unset))

    def resolver(self, name, _port):
        if name not in self.answers:
            raise socket.gaierror("no such\x1b name")
        return [self.answers[name]]

    def client(self, policy=None, **options):
        return urlward.Client(policy or self.terms, **{**self.usual, **options})

    def fetch_once(self, url, **options):
        return urlward.fetch(url, **{"policy": self.terms, **self.usual, **options})

    def failure(self, kind, work, *args, **options):
        with self.assertRaises(kind) as caught:
            work(*args, **options)
        return copied(caught.exception)
