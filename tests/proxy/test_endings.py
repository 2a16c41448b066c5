"""Each side sees how the other ended, and gets all that came before."""

import concurrent.futures
import random
import socket
import subprocess
import sys
import time
from pathlib import Path

from cli.harness import URLWARD
from fetch.harness import require_namespaces

from proxy.harness import ProxyTest
from proxy.sockets import read_head, read_to_end, reset

BODY = random.Random(1).randbytes(10_000_000)
OK = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok"


class ByHand(ProxyTest):
    """The test itself is the server."""

    def setUp(self):
        super().setUp()
        self.listening = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        self.listening.settimeout(60)
        self.target = f"127.0.0.1:{self.listening.getsockname()[1]}"
        self.policy += ["--allow-endpoint", self.target]
        self.beside = self.enterContext(concurrent.futures.ThreadPoolExecutor()).submit

    def accept(self):
        server = self.enterContext(self.listening.accept()[0])
        server.settimeout(60)
        return server

    def connect(self):
        return self.enterContext(socket.create_connection(("127.0.0.1", self.port), timeout=60))

    def tunnel(self):
        client = self.connect()
        client.sendall(f"CONNECT {self.target} HTTP/1.1\r\n\r\n".encode())
        self.assertIn(b" 200 ", read_head(client))
        return client, self.accept()

    def ask(self, client, *fields, method="GET", version="1.1"):
        lines = [f"{method} http://{self.target}/ HTTP/{version}", *fields, "", ""]
        client.sendall("\r\n".join(lines).encode())

    def request(self, *fields, **how):
        client = self.connect()
        self.ask(client, *fields, **how)
        server = self.accept()
        read_head(server)
        return client, server


class Endings(ByHand):
    def test_a_reset_crosses_a_tunnel_after_its_bytes(self):
        self.start()
        for size in (0, 5, len(BODY)):
            for sender, reader in (self.tunnel(), self.tunnel()[::-1]):
                self.beside(lambda s=sender, n=size: (s.sendall(BODY[:n]), reset(s)))
                time.sleep(0.1)
                self.assertTrue(read_to_end(reader) == (BODY[:size], "reset"), size)

    def test_a_reset_that_a_write_meets_first_is_still_one(self):
        self.start()
        client, server = self.tunnel()
        client.setblocking(False)
        for _ in range(50):
            time.sleep(0.005)
            with self.assertRaises(BlockingIOError):
                client.sendall(BODY)
        reset(server)
        client.settimeout(60)
        self.assertEqual(read_to_end(client), (b"", "reset"))

    def test_a_client_that_only_writes_learns_of_a_reset(self):
        self.start()
        client, server = self.tunnel()
        server.sendall(BODY[:1_000_000])
        reset(server)
        with self.assertRaises(ConnectionError):
            for _ in range(100):
                client.sendall(BODY)

    def test_a_reset_in_a_body_is_passed_on_both_ways(self):
        self.start()
        for framing in (b"", b"Content-Length: 9\r\n", b"Transfer-Encoding: chunked\r\n"):
            for version in ("1.0", "1.1"):
                client, server = self.request(version=version)
                server.sendall(b"HTTP/1.1 200 OK\r\n" + framing + b"\r\n5\r\nab")
                reset(server)
                found, ending = read_to_end(client)
                self.assertEqual((b"ab" in found, ending), (True, "reset"), (framing, version))
        client, server = self.request("Content-Length: 9", method="POST")
        client.sendall(b"ab")
        reset(client)
        self.assertEqual(read_to_end(server), (b"ab", "reset"))

    def test_what_the_proxy_cuts_short_is_reset(self):
        self.start("--idle-timeout", "0.3")
        self.assertEqual([read_to_end(each) for each in self.tunnel()], [(b"", "reset")] * 2)
        self.start("--drain-time", "0.3")
        ends = self.tunnel()
        self.assertIn("transfers that were cut short: 1", self.end(status=3))
        self.assertEqual([read_to_end(each) for each in ends], [(b"", "reset")] * 2)
        self.start()
        ends = self.tunnel()
        self.process.kill()
        self.end(status=-9)
        self.assertEqual([read_to_end(each) for each in ends], [(b"", "reset")] * 2)

    def test_a_slow_reader_is_not_idle(self):
        self.start("--idle-timeout", "1.5")
        client, server = self.tunnel()
        self.beside(lambda: (server.sendall(BODY), server.close()))
        size = 0
        for _ in range(100):
            time.sleep(0.04)
            size += len(client.recv(10_000))
        self.assertTrue(read_to_end(client) == (BODY[size:], "end"))

    def test_an_upload_that_times_out_is_reset(self):
        self.start("--idle-timeout", "0.3")
        client, server = self.request("Content-Length: 9", method="PUT")
        self.assertIn(b" 504 ", read_head(client))
        self.assertEqual(read_to_end(server), (b"", "reset"))

    def test_stray_bytes_on_an_idle_connection_answer_nothing(self):
        self.start()
        client, server = self.request()
        server.sendall(OK)
        read_head(client)
        self.assertEqual(client.recv(9), b"ok")
        server.sendall(OK.replace(b"200 OK", b"200 Forged"))
        self.ask(client)
        self.accept().sendall(OK)
        self.assertIn(b"200 OK", read_head(client))

    def test_only_an_interim_response_that_was_asked_for_is_passed_on(self):
        self.start()
        interim = b"HTTP/1.1 103 X\r\n\r\nHTTP/1.1 100 X\r\n\r\n" * 2
        client, server = self.request()
        server.sendall(interim + OK)
        self.assertIn(b" 200 ", read_head(client))
        client, server = self.request("Expect: 100-continue", "Content-Length: 1", method="PUT")
        server.sendall(interim + OK)
        self.assertEqual([read_head(client)[9:12] for _ in range(2)], [b"100", b"200"])

    def test_a_204_has_no_length_and_a_status_needs_no_reason(self):
        self.start()
        for status, keeps_length in ((b"204", False), (b"304", True)):
            client, server = self.request()
            server.sendall(b"HTTP/1.1 " + status + b"\r\nContent-Length: 5\r\n\r\n")
            head = read_head(client)
            self.assertEqual((head[9:12], b"Content-Length" in head), (status, keeps_length))

    def test_an_upload_goes_on_after_an_early_answer(self):
        self.start()
        client, server = self.request(f"Content-Length: {len(BODY)}", method="POST")
        server.sendall(OK)
        self.assertNotIn(b"close", read_head(client))
        self.beside(client.sendall, BODY)
        with server.makefile("rb") as stream:
            self.assertTrue(stream.read(len(BODY)) == BODY)

    def test_a_request_after_a_refused_expectation_is_no_body(self):
        self.start()
        client, server = self.request("Expect: 100-continue", "Content-Length: 999", method="PUT")
        server.sendall(OK)
        self.assertIn(b"Connection: close", read_head(client))
        self.ask(client, "Cookie: for-another-host")
        self.assertEqual(read_to_end(server)[0], b"")

    def test_clients_that_have_left_give_way_and_their_servers_learn_it(self):
        self.start("--max-connections", "4")
        for leave, ending in ((socket.socket.close, "end"), (reset, "reset")) * 2:
            pairs = [self.request(), self.tunnel(), self.request(), self.tunnel()]
            pairs[2][1].sendall(OK[:-1])
            read_head(pairs[2][0])
            pairs[2][0].recv(1)
            for client, server in pairs:
                leave(client)
                self.assertEqual(read_to_end(server), (b"", ending))
        self.assertEqual(self.client().get(self.http)[0], 200)

    def test_a_client_that_has_only_finished_sending_gets_its_answer(self):
        self.start()
        client, server = self.request()
        client.shutdown(socket.SHUT_WR)
        self.assertEqual(read_to_end(server), (b"", "end"))
        server.sendall(OK)
        found, ending = read_to_end(client)
        self.assertEqual((found[-2:], ending), (b"ok", "end"))


WRITES_AND_EXITS = """
import os, socket, sys
proxy = socket.create_connection(("127.0.0.1", os.environ["http_proxy"].rpartition(":")[2]))
proxy.sendall(sys.argv[1].encode())
if sys.argv[1].startswith("CONNECT"):
    proxy.recv(999)
proxy.sendall(b"a" * int(sys.argv[2]))
"""


class AfterTheProgram(ByHand):
    def setUp(self):
        require_namespaces()
        super().setUp()

    def run_writer(self, head, size, *options):
        program = [sys.executable, "-c", WRITES_AND_EXITS, head + "\r\n\r\n", str(size)]
        command = [URLWARD, "run", *self.policy, *options, "--", *program]
        return self.enterContext(
            subprocess.Popen(command, env=self.environment(), stderr=subprocess.PIPE, text=True)
        )

    def test_all_that_it_wrote_is_delivered(self):
        for size in (5, len(BODY)):
            post = f"POST http://{self.target}/ HTTP/1.1\r\nContent-Length: {size}"
            for head in (f"CONNECT {self.target} HTTP/1.1", post):
                process, server, found = self.run_writer(head, size), self.accept(), b""
                while piece := server.recv(200_000):
                    found += piece
                    time.sleep(0.005)
                self.assertTrue(found.rpartition(b"\n")[2] == b"a" * size, (head, len(found)))
                self.assertEqual((process.stderr.read(), process.wait()), ("", 0))

    def test_a_cut_is_reported_and_is_a_reset(self):
        process = self.run_writer(f"CONNECT {self.target} HTTP/1.1", 1_000_000, "--drain-time=0.3")
        server = self.accept()
        self.assertIn("cut short on 1 connection", process.stderr.read())
        self.assertEqual((process.wait(), read_to_end(server)[1]), (125, "reset"))

    def test_a_server_that_fails_after_the_exit_is_reported(self):
        post = f"POST http://{self.target}/ HTTP/1.1\r\nContent-Length: 5000000"
        for head in (f"CONNECT {self.target} HTTP/1.1", post):
            process, server = self.run_writer(head, 5_000_000), self.accept()
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
            while children.read_text():
                server.recv(20_000)
                time.sleep(0.02)
            time.sleep(0.2)
            reset(server)
            self.assertEqual((process.wait(), "cut short" in process.stderr.read()), (125, True))

    def test_what_the_kernel_held_for_a_server_that_resets_is_reported(self):
        process, server = self.run_writer(f"CONNECT {self.target} HTTP/1.1", 500_000), self.accept()
        while Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text():
            time.sleep(0.02)
        time.sleep(0.2)
        reset(server)
        self.assertEqual(process.wait(), 125)

    def test_an_unreachable_server_is_reported_unless_the_program_learns_of_it(self):
        self.listening.close()
        process = self.run_writer(f"PUT http://{self.target}/ HTTP/1.1\r\nContent-Length: 5", 5)
        self.assertEqual(process.wait(), 125)
        self.guarded_script(f"curl -qs --noproxy '' -d a {self.target}")
        self.guarded_script(f"! curl -qs -d a {self.target}")

    def test_a_request_that_was_given_up_is_not_waited_for(self):
        self.answers["slow.test"] = "slow"
        self.guarded_script("curl -qsm 0.5 slow.test; true", "--connect-timeout=600")

    def guarded_script(self, script, *options, status=0):
        command = ["run", *self.policy, "--drain-time=600", *options, "--", "sh", "-c", script]
        self.urlward(*command, status=status)

    def test_neither_a_silent_server_nor_what_the_program_leaves_running_is_waited_for(self):
        script = f"curl -qs {self.target} >&- 2>&- & curl -qsm 0.5 {self.target}"
        self.guarded_script(script, status=28)
