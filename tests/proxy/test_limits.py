"""Slow, silent and many clients, and the end of the proxy."""

import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from fetch.servers import reply

from proxy.harness import ProxyTest


class Limits(ProxyTest):
    def test_a_large_head(self):
        self.start()
        self.assertEqual(self.client().get(self.http, "X: " + "a" * 60_000)[0], 200)
        self.assertEqual(self.client().get(self.http, *["X: " + "a" * 999] * 70)[0], 431)
        self.assertEqual(self.client().get(f"{self.http}/{'a' * 70_000}")[0], 431)

    def test_silence_ends_each_kind_of_wait(self):
        release = threading.Event()
        self.addCleanup(release.set)
        self.plain.routes["/"] = lambda _: release.wait()
        self.start("--idle-timeout", "1")
        silent, tunnel, waiting = self.client(), self.client(), self.client()
        self.assertEqual(tunnel.tunnel(self.http[7:])[0], 200)
        self.assertEqual(waiting.get(self.http)[0], 504)
        self.assertTrue(silent.has_ended() and tunnel.has_ended())

    def test_a_head_that_drips_runs_out_of_time(self):
        self.start("--idle-timeout", "1")
        client = self.client()
        client.send(f"GET {self.http} HTTP/1.1\r\n")
        while not self.log():
            client.send("X: 1\r\n")
            time.sleep(0.05)
        self.assertEqual(client.response()[0], 408)

    def test_waiting_clients_give_way_but_transfers_do_not(self):
        self.start("--max-connections", "3")
        tunnels = [self.client() for _ in range(2)]
        for each in tunnels:
            each.tunnel(self.http[7:])
        waiting = [self.client() for _ in range(20)]
        waiting[-1].send("GET ")
        last = self.client()
        self.assertEqual(last.get(self.http)[0], 200)
        self.assertTrue(all(each.has_ended() for each in waiting))
        last.tunnel(self.http[7:])
        self.assertEqual(self.client().response()[0], 503)
        self.assertEqual(tunnels[0].get("/")[2], b"hello")

    def test_slow_names_hold_no_other_back(self):
        self.answers |= {f"slow{i}.test": "slow" for i in range(40)}
        self.start("--connect-timeout", "600")
        for i in range(40):
            self.client().send(f"GET http://slow{i}.test/ HTTP/1.1\r\n\r\n")
        self.assertEqual(self.client().get(self.http)[0], 200)
        # The second signal does not wait for them.
        self.process.send_signal(signal.SIGINT)

    def test_sigterm_lets_a_transfer_finish(self):
        asked, release = threading.Event(), threading.Event()

        def late(handler):
            asked.set()
            release.wait()
            reply(200, b"late")(handler)

        self.plain.routes["/late"] = late
        self.start()
        idle, busy = self.client(), self.client()
        idle.get(self.http)
        busy.send(f"GET {self.http}/late HTTP/1.1\r\n\r\n")
        asked.wait()
        self.process.terminate()
        self.assertTrue(idle.has_ended())
        self.assertRaises(
            ConnectionRefusedError, socket.create_connection, ("127.0.0.1", self.port)
        )
        release.set()
        _, headers, body = busy.response()
        self.assertEqual((headers["Connection"], body), ("close", b"late"))
        self.assertEqual(self.process.wait(60), 0)

    def test_many_clients_during_reloads(self):
        self.start()

        def ask(number):
            client = self.client()
            if number % 8 == 0:
                self.process.send_signal(signal.SIGHUP)
            hosts = ("a.test", "evil.test", "b.test")
            return [client.get(f"http://{host}:{self.plain.port}/")[0] for host in hosts * 3]

        with ThreadPoolExecutor(16) as pool:
            self.assertEqual(list(pool.map(ask, range(64))), [[200, 403, 200] * 3] * 64)
        self.assertEqual(len(self.log()), 64 * 9)
