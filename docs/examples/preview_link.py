"""Reads the start of a page that a user linked to, where its title and description are."""

import urlward


def page_start(client: urlward.Client, url: str) -> bytes | None:
    """Returns the first 64 KiB of an HTML page, or None if there is no such page."""
    try:
        with client.stream(
            url,
            user_agent="preview/1.0",
            headers={"Accept": "text/html", "Accept-Language": "en"},
            keep_header=["Accept", "Accept-Language"],
            compressed=True,
            fail=True,
            max_time=5,
        ) as page:
            is_html = page.headers.get("Content-Type", "").lower().startswith("text/html")
            return page.read(65_536) if is_html else None
    except (urlward.RefusedError, urlward.TransferError):
        return None
