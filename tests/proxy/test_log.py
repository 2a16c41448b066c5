"""A log that nobody reads, or that cannot be written."""

import json
import os
import pty
import signal
import socket
import tty

from proxy.harness import ProxyTest, records


def terminal():
    ours, theirs = pty.openpty()
    tty.setraw(theirs)
    return ours, theirs


def sockets():
    return [each.detach() for each in socket.socketpair()]


class Log(ProxyTest):
    def start_unread(self, make, *args):
        ours, theirs = make()
        self.start(*args, log=theirs)
        os.close(theirs)
        return self.enterContext(open(ours, "rb"))

    def fill(self):
        """Returns the number of requests that were decided."""
        client = self.client()
        for count in range(5000):
            status, headers, _ = client.get(f"http://a.test:81/{'a' * 1900}")
            if status == 503:
                self.assertIn('details="log-full"', headers["Proxy-Status"])
                return count
        raise AssertionError("the queue has no bound")

    def test_transfers_and_signals_go_on_and_nothing_is_lost(self):
        for make in (os.pipe, terminal, sockets):
            log = self.start_unread(make)
            tunnel = self.client()
            tunnel.tunnel(self.http[7:])
            count = 1 + self.fill()
            self.assertEqual(self.client().get(self.http)[0], 503)
            self.assertEqual(tunnel.get("/")[2], b"hello")
            self.assertIn("not being read", self.process.stderr.readline())
            self.process.send_signal(signal.SIGHUP)
            self.assertIn("reloaded", self.process.stderr.readline())
            self.assertEqual(sum(not json.loads(log.readline())["status"] for _ in range(count)), 1)
            self.assertEqual(self.client().get(self.http)[0], 200)
            decision = next(each for each in map(json.loads, log) if each["event"] == "decision")
            self.assertEqual(decision["target"], self.http)
            tunnel.close()
            self.assertIn("got a 503 while the log was not read: 2", self.end())

    def test_one_signal_waits_for_the_reader(self):
        log = self.start_unread(os.pipe)
        count = self.fill()
        self.process.terminate()
        self.assertEqual((len(records(log)), self.process.wait(60)), (count, 0))

    def test_a_second_signal_or_the_drain_time_ends_the_wait(self):
        for options in ((), ("--drain-time=0.2",)):
            log = self.start_unread(os.pipe, *options)
            count = self.fill()
            if not options:
                self.process.send_signal(signal.SIGINT)
            said = self.end(status=2)
            # One more record tells of the connection's end.
            lost = count + 1 - len([json.loads(line) for line in log])
            self.assertIn(f"records that are lost, since the log was not read: {lost}\n", said)

    def test_what_cannot_be_logged_is_not_done(self):
        self.start_unread(os.pipe).close()
        client = self.client()
        client.send(f"GET {self.http} HTTP/1.1\r\n\r\n")
        self.assertTrue(client.has_ended())
        self.assertIn("cannot write the log: Broken pipe", self.end(status=2))
        self.assertEqual(self.plain.connections(), 0)
