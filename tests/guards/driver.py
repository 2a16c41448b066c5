"""The driver of test_scenarios.py for Python: driver.py LIBRARY."""

import asyncio
import json
import os
import ssl
import sys
import tempfile

import urlward

TRUSTED = ssl.create_default_context(cafile=os.environ["SSL_CERT_FILE"])


def policy_of(settings):
    """A file takes the same names as Go and the command do."""
    values = {}
    for name, equals, value in (each.partition("=") for each in settings):
        typed = int(value) if value.isdigit() else value
        values[name] = [*values.get(name, []), typed] if equals else True
    with tempfile.NamedTemporaryFile("w") as file:
        print(
            "[policy]", *(f"{k} = {json.dumps(v)}" for k, v in values.items()), sep="\n", file=file
        )
        file.flush()
        return urlward.Policy.from_file(file.name)


def outcome_of(error):
    rules = [each.rule for each in getattr(error, "reasons", ())]
    if getattr(error, "code", None) == "method-changed":
        rules = [error.code]
    return {"error": str(error)} | ({"rules": rules} if rules else {})


async def run(library, order):
    policy = policy_of(order["settings"])
    options = {"keep_header": order["keep_header"], "follow_as_get": order["follow_as_get"]}
    method, headers = order["method"], order["headers"]
    body = order["body"].encode() if "body" in order else None

    async def all_of(fetch):
        outcomes = []
        for url in order["urls"]:
            try:
                status, text = await fetch(url)
                outcomes.append({"status": status, "body": text})
            except Exception as error:
                outcomes.append(outcome_of(error))
        return outcomes

    async def by_requests(url):
        trusted = os.environ["SSL_CERT_FILE"]
        response = client.request(method, url, headers=headers, data=body, verify=trusted)
        return response.status_code, response.text

    async def by_httpx(url):
        response = await client.request(method, url, headers=headers, content=body)
        return response.status_code, response.text

    async def by_aiohttp(url):
        async with client.request(method, url, headers=headers, data=body, ssl=TRUSTED) as response:
            return response.status, await response.text()

    if library == "requests":
        with urlward.requests.Session(policy, **options) as client:
            return await all_of(by_requests)
    if library == "httpx":
        options |= {"follow_redirects": True, "verify": TRUSTED}
        async with urlward.httpx.AsyncClient(policy, **options) as client:
            return await all_of(by_httpx)
    async with urlward.aiohttp.ClientSession(policy, **options) as client:
        return await all_of(by_aiohttp)


for line in sys.stdin:
    print(json.dumps(asyncio.run(run(sys.argv[1], json.loads(line)))), flush=True)
