"""Sends an event to a URL that a customer registered."""

import json
import logging

import urlward


def send_webhook(url: str, event: object, policy: urlward.Policy) -> bool:
    """Returns whether the receiver accepted the event."""
    try:
        response = urlward.fetch(
            url,
            policy=policy,
            headers={"Content-Type": "application/json"},
            body=json.dumps(event).encode(),
            max_redirects=0,
            max_time=10,
            max_size=1_000_000,
        )
    except (urlward.RefusedError, urlward.TransferError) as error:
        # The message may name an internal address, so it goes only to our own log.
        logging.getLogger(__name__).warning("webhook failed, %s: %s", error.code, error)
        return False
    return 200 <= response.status < 300
