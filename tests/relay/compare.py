"""Plays each script to each client, directly and guarded, and reports where they saw it differently."""

import argparse
import collections
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import urlward

from relay.clients import CLIENTS, Route, digest, trust
from relay.player import Player
from relay.scripts import make_script

# A script may leave the outcome to a race, even without a guard. A guarded outcome must then be one
# that this many more direct plays have.
MORE_DIRECT_PLAYS = 10


def observe(server, client, script, route):
    """What the client saw of each exchange, and whether the server got the upload whole."""
    origin = f"https://127.0.0.1:{server.port}" if server.tls else f"http://localhost:{server.port}"
    with server.playing(script, route.proxy_pid) as play:
        seen = CLIENTS[client](f"{origin}/{play.number}", play, route)
    return [(*each, digest(play.uploads.get(index, b""))) for index, each in enumerate(seen)]


def find_difference(server, client, script, route):
    guarded = observe(server, client, script, route)
    reads_messages = route.proxy and not route.tunnels and not server.tls
    if reads_messages:
        script = [each.tidied() for each in script]
    direct = [set() for _ in script]
    for index, exchange in enumerate(script):
        if reads_messages and exchange.has_no_good_head and guarded[index][0] != 502:
            return f"exchange {index} got no 502: {guarded[index]}"
    judged = [i for i, each in enumerate(script) if not (reads_messages and each.has_no_good_head)]
    for _ in range(1 + MORE_DIRECT_PLAYS):
        for outcomes, seen in zip(direct, observe(server, client, script, Route()), strict=True):
            outcomes.add(seen)
        if all(guarded[index] in direct[index] for index in judged):
            return None
    return "; ".join(
        f"exchange {i}: {guarded[i]}, directly {direct[i]}"
        for i in judged
        if guarded[i] not in direct[i]
    )


def compare(seeds, plain, secure, proxied, policy):
    ways = {
        "proxy": (plain, proxied, CLIENTS),
        "tunnel": (plain, proxied._replace(tunnels=True), ["curl"]),
        "tunnel with TLS": (secure, proxied, CLIENTS),
        "adapter": (plain, Route(policy=policy), ["requests", "httpx"]),
    }
    cases = [(seed, way, client) for seed in seeds for way in ways for client in ways[way][2]]

    def judge(case):
        seed, way, client = case
        return find_difference(ways[way][0], client, make_script(seed), ways[way][1])

    different = collections.Counter()
    with ThreadPoolExecutor(4) as pool:
        for (seed, way, client), found in zip(cases, pool.map(judge, cases), strict=True):
            if found:
                different[way] += 1
                print(f"seed {seed}, {client}, {way}: {found}", flush=True)
    print(f"{len(seeds)} scripts, {len(cases)} comparisons, {different.total()} differences")
    return different.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="the number of scripts")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first")
    given = parser.parse_args()
    trust()  # This makes the certificates before any thread can.
    with Player() as plain, Player("good") as secure:
        nets, ports = ["127.0.0.1", "::1"], [plain.port, secure.port]
        command = [os.environ["URLWARD"], "proxy", "--listen", "0", "--allow-net", ",".join(nets)]
        command += ["--allow-port", ",".join(map(str, ports))]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                proxied = Route("http://" + process.stderr.readline().split()[-1], process.pid)
                policy = urlward.Policy(allow_nets=nets, allow_ports=ports)
                seeds = range(given.seed, given.seed + given.count)
                differences = compare(seeds, plain, secure, proxied, policy)
            finally:
                process.terminate()
                # A sanitizer's report stands here, and changes the status.
                sys.stderr.write(process.stderr.read())
    sys.exit(differences != 0 or process.returncode != 0)


main()
