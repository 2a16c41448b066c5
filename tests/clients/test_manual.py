import asyncio
import runpy

import urlward
from cli.harness import ROOT
from fetch.harness import NetworkTest
from fetch.servers import redirect
from proxy.servers import Echo


class Manual(NetworkTest):
    def test_the_examples(self):
        examples = runpy.run_path(ROOT / "docs/examples/guarded_clients.py")
        policy = urlward.Policy(allow_nets=["127.0.0.1"], allow_ports=[self.plain.port])
        here = f"http://127.0.0.1:{self.plain.port}"
        self.plain.routes["/out"] = redirect(f"http://127.0.0.2:{self.plain.port}/")
        for get in (
            examples["with_requests"],
            examples["with_httpx"],
            examples["with_urllib"],
            lambda *args: asyncio.run(examples["with_aiohttp"](*args)),
        ):
            self.assertEqual(get(here, policy), b"hello")
            self.assertRaises(urlward.RefusedError, get, f"{here}/out", policy)
        with Echo(b"220") as server:
            policy = urlward.Policy(allow_endpoint=[f"127.0.0.1:{server.port}"])
            self.assertEqual(examples["greeting"]("127.0.0.1", server.port, policy), b"220")
