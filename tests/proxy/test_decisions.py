"""What the proxy allows and refuses, and what it tells of that."""

import datetime
import signal

from fetch.servers import certificate, free_port, redirect

from proxy.harness import ProxyTest


class Decisions(ProxyTest):
    def test_each_request_on_a_connection_is_checked_anew(self):
        self.answers["b.test"] = "127.0.0.1|127.0.0.2"
        self.start()
        client, port = self.client(), self.plain.port
        self.assertEqual(client.get(self.http)[2], b"hello")
        self.assert_refused(client.get(f"http://127.0.0.2:{port}/"), "private-address")
        self.assert_refused(client.get(f"http://0x7f.2:{port}/"), "ambiguous-host")
        self.assert_refused(client.get(f"http://a.test:{port}\\@evil.test/"), "ambiguous-host")
        self.assert_refused(client.get("http://a.test:81/"), "port-not-allowed")
        self.assertEqual(client.get(f"http://b.test:{port}/")[0], 200)
        self.assert_refused(client.get(f"http://b.test:{port}/"), "private-address")
        self.assertEqual(self.lookups(), ["a.test", "b.test", "b.test"])

    def test_a_refusal_reveals_no_address_but_the_log_does(self):
        self.start("--allow-credentials")
        answer = self.client().get(f"http://jo:secret@evil.test:{self.plain.port}/")
        self.assertNotIn("127.0.0", f"{answer[1]}{answer[2]}")
        self.client().get(self.http.replace("//", "//jo:secret@"), "Proxy-Authorization: secret")
        self.assertNotIn("secret", self.log_file.read_text())
        refused, allowed = self.log()
        self.assertEqual(
            (refused["allowed"], refused["refused_address"], refused["status"]),
            (False, "127.0.0.2", 403),
        )
        self.assertEqual((allowed["addresses"], allowed["status"]), (["127.0.0.1"], None))
        age = datetime.datetime.now(datetime.UTC) - datetime.datetime.fromisoformat(allowed["time"])
        self.assertLess(abs(age), datetime.timedelta(hours=1))

    def test_curl_through_a_tunnel_and_after_a_redirect(self):
        self.start()
        trust = ("--cacert", certificate("ca.pem"))
        self.assertEqual(self.curl(*trust, self.https).stdout, b"hello")
        for scheme in ("http", "https"):
            self.secure.routes["/"] = redirect(f"{scheme}://evil.test:{self.plain.port}/")
            self.assertIn(b"403", self.curl(*trust, "-fL", self.https).stderr)

    def test_the_targets_of_connect(self):
        self.start()
        port = self.plain.port
        self.assert_refused(self.client().tunnel(f"evil.test:{port}"), "private-address")
        self.assert_refused(self.client().tunnel(f"[::ffff:127.0.0.2]:{port}"), "private-address")
        self.assert_refused(self.client().tunnel("a.test:22"), "port-not-allowed")
        for target in ("a.test", f"a.test:{port}/x", f"jo@a.test:{port}", "a.test:0", self.http):
            self.assertEqual(self.client().tunnel(target)[0], 400, target)

    def test_only_absolute_http_urls_are_forwarded(self):
        self.start()
        self.assertEqual(self.client().get("/", "Host: a.test")[0], 400)
        self.assert_refused(self.client().get(self.https), "scheme-not-allowed")
        self.assert_refused(self.client().get("file:///etc/passwd"), "scheme-not-allowed")
        self.assertEqual(self.secure.connections(), 0)

    def test_an_hsts_host_is_never_asked_in_clear_text(self):
        self.start()
        status, headers, _ = self.client().get("http://urlward.dev/a?b")
        self.assertEqual((status, headers["Location"]), (307, "https://urlward.dev/a?b"))
        self.assert_refused(self.client().tunnel("urlward.dev:80"), "downgrade")
        self.assertEqual(self.lookups(), [])

    def test_a_tunnel_is_refused_if_a_path_might_matter(self):
        here, port = self.https, self.secure.port
        for restriction, is_refused in (
            (("--deny-regex", "/admin"), True),
            (("--deny-url", f"{here}/admin"), True),
            (("--deny-url", f"http://a.test:{port}/admin"), True),
            (("--only-url", f"{here}/api/"), True),
            (("--deny-rule", "hidden-traversal"), True),
            (("--deny-url", f"https://b.test:{port}/admin"), False),
            (("--deny-url", "https://a.test/admin"), False),
            (("--only-url", here), False),
            (("--deny-rule", "embedded-domain"), False),
            (("--deny-regex", "/admin", "--report-only"), False),
        ):
            with self.subTest(restriction):
                self.start(*restriction)
                client = self.client()
                answer = client.tunnel(f"a.test:{port}")
                if is_refused:
                    self.assert_refused(answer, "hidden-path")
                    self.assertIn(b"a tunnel hides the paths", client.stream.read())
                else:
                    self.assertEqual(answer[0], 200)
        self.assertEqual(self.log()[0]["waived"][0]["rule"], "hidden-path")

    def test_a_plain_request_is_checked_with_its_path(self):
        self.start("--deny-url", f"{self.http}/admin")
        self.assert_refused(self.client().get(f"{self.http}/x/..%2Fadmin"), "denied-url")
        self.assertEqual(self.client().get(f"{self.http}/x")[0], 200)

    def test_failures_are_no_refusals(self):
        closed = free_port()
        self.answers |= {"slow.test": "slow", "two.test": "127.0.0.3,127.0.0.1"}
        self.start(
            "--allow-port", str(closed), "--allow-net", "127.0.0.3", "--connect-timeout", "1"
        )
        for url, status, error in (
            ("http://none.test/", 502, "dns_error"),
            ("http://slow.test/", 504, "dns_timeout"),
            (f"http://a.test:{closed}/", 502, "connection_refused"),
        ):
            answer = self.client().get(url)
            self.assertEqual(
                (answer[0], answer[1]["Proxy-Status"].split("; ")[1]), (status, f"error={error}")
            )
        self.assertEqual(self.client().get(f"http://two.test:{self.plain.port}/")[0], 200)

    def test_sighup_reloads_a_good_policy_and_no_bad_one(self):
        settings = self.folder / "policy.toml"
        settings.write_text("[policy]\n")
        self.start("--config", settings)
        client = self.client()
        self.assertEqual(client.get(self.http)[0], 200)
        for text, says in (
            ("deny-host = 'a.test'", "reloaded"),
            ("deny-hots = []", "policy.toml:2"),
        ):
            settings.write_text(f"[policy]\n{text}\n")
            self.process.send_signal(signal.SIGHUP)
            self.assertIn(says, self.process.stderr.readline())
            self.assert_refused(client.get(self.http), "denied-host")

    def test_sighup_keeps_the_old_list_after_a_failed_download(self):
        blocked = self.folder / "blocked.txt"
        blocked.write_text("a.test\n")
        self.start("--deny-list", blocked)
        for text in ("", "<html>\n503\n</html>\n", "Forbidden\n"):
            blocked.write_text(text)
            self.process.send_signal(signal.SIGHUP)
            self.assertRegex(self.process.stderr.readline(), "the old policy stays: .* is no list")
            self.assert_refused(self.client().get(self.http), "denied-host")

    def test_the_log_masks_a_token_unless_asked_and_the_server_gets_it(self):
        for flags, logged in (((), "***"), (("--show-secrets",), "hunter2")):
            self.start(*flags)
            self.client().get(f"{self.http}/?token=hunter2")
            self.assertEqual(self.log()[0]["target"], f"{self.http}/?token={logged}")
            self.assertEqual(self.plain.requests[-1].target, "/?token=hunter2")

    def test_bad_addresses_to_listen_on(self):
        for address in (
            "a.test:80",
            "127.0.0.1",
            "::1:80",
            "65536",
            f"127.0.0.1:{self.plain.port}",
        ):
            self.urlward("proxy", "--listen", address, status=2, says="listen")
