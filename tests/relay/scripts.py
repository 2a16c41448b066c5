"""Seeded scripts of what a server writes, and when, and how it ends the connection."""

import itertools
import random
from dataclasses import dataclass

FORGED = b"HTTP/1.1 200 OK\r\nContent-Length: 6\r\n\r\nforged"
HINTS = b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n"
INTERIM = (HINTS, HINTS * 2, b"HTTP/1.1 102 Processing\r\n\r\n", b"HTTP/1.1 100 Continue\r\n\r\n")
# The manual lists these as reasons for a 502.
AMBIGUOUS = (
    b"Content-Length: 2\r\nContent-Length: 3\r\n",
    b"Content-Length: 2\r\nTransfer-Encoding: chunked\r\n",
    b"Content-Length: two\r\n",
    b"Transfer-Encoding: gzip, chunked\r\n",
)


@dataclass(frozen=True)
class Exchange:
    method: str
    upload: bytes
    """The flags for the upload apply to curl alone."""
    is_chunked_upload: bool
    expects_continue: bool
    interim: bytes
    pieces: tuple[bytes, ...]
    pause: float
    surplus: bytes
    is_surplus_late: bool
    ending: str
    """This is "keep", "close", "half-close" or "reset"."""
    has_no_good_head: bool

    def tidied(self):
        """The exchange without what the manual says that the proxy drops."""
        tidy = {**vars(self), "interim": b"", "surplus": b""}
        if self.has_no_good_head:
            # A client that accepts such a head may take the rest for its next response.
            tidy["pieces"] = (b"HTTP/1.1 502 \r\nContent-Length: 0\r\nConnection: close\r\n\r\n",)
        return Exchange(**tidy)


def chunked(body, pick):
    cuts = sorted({0, len(body), *(pick.randint(0, len(body)) for _ in range(3))})
    form = pick.choice((b"%x", b"%x", b"%X", b"00%x", b"%x;a=b", b'%x;a="b;c"', b"%x "))
    chunks = [form % (b - a) + b"\r\n" + body[a:b] + b"\r\n" for a, b in itertools.pairwise(cuts)]
    return b"".join(chunks) + b"0\r\n" + pick.choice((b"", b"", b"X-Sum: 1\r\n")) + b"\r\n"


def make_head(status, version, framing, size, pick):
    reason = pick.choice((b" OK", b" OK", b" ", b"", b" Tr\xe8s bien"))
    lines = [b"HTTP/%s %d%s" % (version, status, reason), b"X-Kind: " + framing.encode()]
    lines += pick.choice(([], [], [b"X-Long: a", b" b"], [b"X-Pad: " + b"p" * 9000], [b"X-No:"]))
    if framing == "length":
        lines += [pick.choice((b"Content-Length: %d", b"content-length:%d ")) % size]
        lines += lines[-1:] * (pick.random() < 0.1)
    elif framing == "chunks":
        lines += [pick.choice((b"Transfer-Encoding: chunked", b"transfer-encoding: Chunked"))]
    says_close = pick.random() < 0.2
    end = b"\n" if pick.random() < 0.1 else b"\r\n"
    return end.join([*lines, *[b"Connection: close"] * says_close, b"", b""]), says_close


def make_exchange(pick):
    method = pick.choice(("GET", "GET", "GET", "HEAD", "POST"))
    status = pick.choice((200, 200, 200, 200, 404, 500, 204, 304))
    version = pick.choice((b"1.1", b"1.1", b"1.1", b"1.0"))
    body = pick.randbytes(pick.choice((0, 1, 50, 5000, 70_000, 1_500_000)))
    has_body = method != "HEAD" and status not in (204, 304)
    may_chunk = version == b"1.1" and (has_body or method == "HEAD")
    framing = pick.choice(("length", "length", "end", *("chunks", "chunks") * may_chunk))
    head, says_close = make_head(status, version, framing, len(body) * (status != 204), pick)
    sent = b"" if not has_body else chunked(body, pick) if framing == "chunks" else body
    ends_body = has_body and framing == "end"

    fault = pick.choices(("none", "short body", "short head", "ambiguous"), (14, 4, 1, 1))[0]
    whole = head + sent
    if fault == "short body" and sent:
        whole = head + sent[: pick.choice((pick.randrange(len(sent)), max(len(sent) - 2, 0)))]
    elif fault == "short head":
        whole = head[: pick.randrange(len(head) - 2)]
    elif fault == "ambiguous":
        whole = b"HTTP/1.1 200 OK\r\n" + pick.choice(AMBIGUOUS) + b"\r\n0\r\n\r\n"
    must_end = fault != "none" or ends_body or says_close or version == b"1.0"
    # Most cuts lie near the framing, where a parser has to resume.
    places = [pick.choice((len(head), len(whole))) - pick.randint(-4, 20) for _ in range(3)]
    places = [*places, pick.randint(0, len(whole))][: pick.randint(0, 4)]
    cuts = sorted({0, len(whole), *(each for each in places if 0 < each < len(whole))})
    has_surplus = fault == "none" and not ends_body and pick.random() < 0.2
    return Exchange(
        method=method,
        upload=pick.randbytes(pick.choice((1, 3000, 400_000))) if method == "POST" else b"",
        is_chunked_upload=pick.random() < 0.3,
        expects_continue=pick.random() < 0.3,
        interim=pick.choice(INTERIM) if pick.random() < 0.2 else b"",
        pieces=tuple(whole[a:b] for a, b in itertools.pairwise(cuts)),
        pause=pick.choice((0, 0.002, 0.002, 0.02)),
        surplus=pick.choice((FORGED, b"\r\n", b"junk")) if has_surplus else b"",
        is_surplus_late=pick.random() < 0.6,
        ending=pick.choice(("close", "half-close", "reset", *("keep",) * (0 if must_end else 6))),
        has_no_good_head=fault in ("short head", "ambiguous"),
    )


def make_script(seed):
    """One client makes these requests in turn, so that connections are used again."""
    pick = random.Random(seed)
    return [make_exchange(pick) for _ in range(pick.randint(1, 3))]
