"""A denied pattern holds under each spelling by which a real server gives the file out."""

import functools
import http.client
import http.server
import itertools
import threading

from cli.harness import records_for

from fetch.harness import NetworkTest

PIECES = ["", "/", "%2F", "%252f", "\\", "%5C", "/./", "/x/..%2F", "/%2e%2e/", "//", ";x/", "%3Bx/"]


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Spellings(NetworkTest):
    def denied(self, pattern, urls, *flags):
        found = records_for(urls, "check", "--offline", *flags, "--deny-regex", pattern)
        return [any(why["rule"] == "denied-url" for why in each["reasons"]) for each in found]

    def test_against_pythons_file_server(self):
        (self.folder / "admin").mkdir()
        (self.folder / "admin/users").write_text("secret")
        handler = functools.partial(QuietFiles, directory=self.folder)
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        self.addCleanup(server.shutdown)

        def is_served(path):
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.read() == b"secret"

        paths = itertools.product(PIECES, ("admin", "%61dmin"), PIECES)
        served = [*filter(is_served, (f"/{a}{name}{b}users" for a, name, b in paths))]
        self.assertIn("/admin%2Fusers", served)
        urls = [f"http://a.example{path}" for path in served]
        for pattern in ("/admin(/|$)", r"^http://a\.example/admin/users$"):
            self.assertEqual(self.denied(pattern, urls), [True] * len(urls))

    def test_what_other_servers_do(self):
        paths = ["/admin%252Fusers", "/admin%5Cusers", "/admin;a=b/users", "/x/..;/admin/users"]
        paths += ["/admin%25252Fusers", "/admin/users%3Fx", "/admin/users%00.png"]
        urls = [f"https://a.example{path}" for path in paths]
        self.assertEqual(self.denied(r"example/admin/users$", urls), [True] * len(urls))

    def test_a_decoded_line_break_or_bad_byte_does_not_stop_a_dot(self):
        urls = [f"https://a.example/a%2F{each}%2Fb" for each in ("%0A", "%FF")]
        self.assertEqual(self.denied("/a/.*/b", urls), [True, True])

    def test_other_paths_pass(self):
        paths = ["/administrator", "/x%2Fadmins", "/a+dmin", "/x/admin.png;admin"]
        urls = [f"https://a.example{path}" for path in paths]
        self.assertEqual(self.denied("/admin(/|$)", urls), [False] * len(urls))

    def test_a_request_target_is_read_so_too(self):
        flags = ("--deny-regex", "/admin(/|$)", "--request-target", "/admin%2Fusers")
        self.fetch(*flags, self.http, status=1, says="denied-url")
        self.assertEqual(self.plain.requests, [])
