"""Sends an event to a URL that a customer registered."""

import json
import logging

import urlward


def send_webhook(client: urlward.Client, url: str, event: object) -> bool:
    """Returns whether the receiver accepted the event."""
    log = logging.getLogger(__name__)
    try:
        response = client.fetch(
            url,
            headers={"Content-Type": "application/json"},
            body=json.dumps(event).encode(),
            no_follow=True,
            max_time=10,
            max_size=1_000_000,
        )
    except (urlward.RefusedError, urlward.TransferError) as error:
        log.warning("webhook failed, %s: %s", error.code, error)
        return False
    if not 200 <= response.status < 300:
        location = response.headers.get("Location")
        log.warning("webhook answered with %d, Location %r", response.status, location)
        return False
    return True
