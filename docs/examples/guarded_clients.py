"""The same download with each of three libraries. Each may raise urlward.RefusedError."""

import urlward.aiohttp
import urlward.httpx
import urlward.requests


def with_requests(url: str, policy: urlward.Policy) -> bytes:
    with urlward.requests.Session(policy) as session:
        return session.get(url, timeout=10).content


def with_httpx(url: str, policy: urlward.Policy) -> bytes:
    with urlward.httpx.Client(policy, follow_redirects=True) as client:
        return client.get(url).content


async def with_aiohttp(url: str, policy: urlward.Policy) -> bytes:
    async with urlward.aiohttp.ClientSession(policy) as session, session.get(url) as response:
        return await response.read()
