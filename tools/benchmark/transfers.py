"""The Python client beside requests, and the memory of large transfers, over TLS on loopback.

Contenders take turns, and the median round counts. The server is a process of its own.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import requests
import urlward

ROUNDS = 41
REQUESTS = 50
GIGABYTE = 10**9


def make_certificate(folder: Path) -> None:
    """The CA file holds the public CAs too, since loading them is a real cost."""
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    command += " -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout key -out certificate"
    subprocess.run(command.split(), cwd=folder, capture_output=True, check=True)
    public = Path(requests.utils.DEFAULT_CA_BUNDLE_PATH).read_bytes()
    (folder / "ca").write_bytes(public + (folder / "certificate").read_bytes())


def microseconds(request: Callable[[], bytes]) -> float:
    start = time.process_time()
    for _ in range(REQUESTS):
        if len(request()) != 1000:
            sys.exit("a body is incomplete")
    return (time.process_time() - start) / REQUESTS * 1e6


def compare_times(host: str, port: int, ca_file: Path) -> None:
    url = f"https://{host}:{port}/1000"
    policy = urlward.Policy(allow_endpoint=[f"{host}:{port}"])
    client = urlward.Client(policy, ca_file=ca_file)
    session = requests.Session()
    session.verify = str(ca_file)
    session.trust_env = False  # Reading the environment would be much of its time.

    def streamed() -> bytes:
        with client.stream(url) as response:
            return response.read()

    contenders: dict[str, Callable[[], bytes]] = {
        "requests.Session": lambda: session.get(url).content,
        "Client.fetch": lambda: client.fetch(url).body,
        "Client.stream": streamed,
        "urlward.fetch": lambda: urlward.fetch(url, policy=policy, ca_file=ca_file).body,
    }
    rounds = [[microseconds(each) for each in contenders.values()] for _ in range(ROUNDS)]
    print(f"{'1 kB from ' + host:36}{'processor: µs':>14}{'requests = 1':>14}")
    for at, name in enumerate(contenders):
        spent = statistics.median(each[at] for each in rounds)
        ratio = statistics.median(each[at] / each[0] for each in rounds)
        print(f"  {name:34}{spent:14.0f}{ratio:14.2f}")


def show_peak(name: str, command: list[str], folder: Path) -> None:
    """The command prints how many bytes it moved."""
    timed = ["/usr/bin/time", "--format=%M", "--output=peak", *command]
    moved = int(subprocess.check_output(timed, cwd=folder))
    peak = int((folder / "peak").read_text()) * 1024
    print(f"  {name:34}{moved / 1e6:14.0f}{peak / 1e6:14.1f}")


def compare_memory(port: int, folder: Path) -> None:
    with (folder / "large").open("wb") as file:
        file.truncate(GIGABYTE)
    url, endpoint = f"https://127.0.0.1:{port}/", f"127.0.0.1:{port}"
    start = f"""from pathlib import Path
import urlward
client = urlward.Client(urlward.Policy(allow_endpoint=["{endpoint}"]), ca_file="ca", max_size=2**30)
"""
    print(f"{'':36}{'moved: MB':>14}{'peak: MB':>14}")
    for name, code in {
        "Python, a small request": f'print(len(client.fetch("{url}1").body))',
        "Python, data_binary": f'print(int(client.fetch("{url}", data_binary=Path("large")).body))',
        "Python, form": f'print(int(client.fetch("{url}", form={{"a": Path("large")}}).body))',
        "Python, stream": f'with client.stream("{url}{GIGABYTE}") as x: print(sum(map(len, x)))',
    }.items():
        show_peak(name, [sys.executable, "-c", start + code], folder)
    fetch = [str(Path(sys.executable).with_name("urlward")), "fetch", "--cacert", "ca"]
    for flag, value in (("--data-binary", "@large"), ("-F", "a=@large")):
        command = [*fetch, "--allow-endpoint", endpoint, flag, value, url]
        show_peak(f"urlward fetch {flag}", command, folder)


def main(folder: Path) -> None:
    make_certificate(folder)
    serve = [sys.executable, str(Path(__file__).with_name("zero_server.py")), "certificate", "key"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            port = int(next(iter(server.stdout or ())))
            for host in ("127.0.0.1", "localhost"):
                compare_times(host, port, folder / "ca")
            compare_memory(port, folder)
        finally:
            server.kill()


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
