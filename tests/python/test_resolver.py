"""How look-ups are scheduled for a user's `resolver=`."""

import contextvars
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import urlward

from python.support import ClientTest

PRELUDE = """
import os, sys, threading, time
def check(resolver, **options):
    import urlward
    return urlward.Policy().check("http://a.test/", resolver=resolver, **options)
"""


class Resolver(ClientTest):
    def setUp(self):
        super().setUp()
        self.asked, self.release = [], threading.Event()
        self.addCleanup(self.release.set)

    def slow(self, name, port):
        self.asked.append((name, port))
        self.release.wait()
        return [self.answers[name]]

    def run_script(self, script):
        command = [sys.executable, "-W", "ignore", "-c", PRELUDE + script]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_a_time_limit_ends_the_wait_and_later_callers_share_the_look_up(self):
        verdict = self.terms.check(self.http, resolver=self.slow, timeout=0.05)
        self.assertIn("the time ran out", verdict.reasons[0].message)
        with self.assertRaises(urlward.TransferError):
            self.fetch_once(self.http, resolver=self.slow, max_time=0.05)
        self.terms.check(self.https, resolver=self.slow, timeout=0.05)
        self.assertEqual(self.asked, [("a.test", self.plain.port), ("a.test", self.secure.port)])
        self.assertTrue(self.terms.check(self.http, resolver=self.resolver))

    def test_nothing_is_cached(self):
        self.release.set()
        for _ in range(200):
            self.terms.check(self.http, resolver=self.slow)
        self.assertEqual(len(self.asked), 200)

    def test_each_who_shares_a_look_up_gets_its_exception(self):
        del self.answers["a.test"]
        with ThreadPoolExecutor(4) as pool:
            calls = [pool.submit(self.terms.check, self.http, resolver=self.slow) for _ in range(4)]
            time.sleep(0.2)
            self.release.set()
        self.assertEqual([type(each.exception()) for each in calls], [KeyError] * 4)

    def test_it_runs_in_the_callers_context(self):
        address = contextvars.ContextVar("address")
        address.set("127.0.0.1")
        self.assertTrue(self.terms.check(self.http, resolver=lambda *_: [address.get()]))

    def test_ctrl_c_ends_the_wait(self):
        def interrupts(name, port):
            signal.raise_signal(signal.SIGINT)
            return self.slow(name, port)

        with self.assertRaises(KeyboardInterrupt):
            self.terms.check(self.http, resolver=interrupts, timeout=600)

    def test_a_child_does_not_wait_for_its_parents_look_up(self):
        said = self.run_script("""
parent = os.getpid()
def resolver(*_):
    return time.sleep(600) if os.getpid() == parent else ["192.31.196.1"]
check(resolver, timeout=0.05)
if os.fork() == 0:
    print(check(resolver).addresses)
else:
    sys.exit(os.wait()[1])
""")
        self.assertEqual(said, "('192.31.196.1',)\n")

    def test_it_works_in_the_last_handler_at_exit(self):
        said = self.run_script("""
import atexit
atexit.register(lambda: print(check(lambda *_: ["192.31.196.1"]).allowed))
import urlward
""")
        self.assertEqual(said, "True\n")
