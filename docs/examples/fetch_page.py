"""Fetches a URL that a stranger chose: fetch_page.py URL."""

import sys

import urlward

url = sys.argv[1]
try:
    page = urlward.fetch(url, max_time=10, max_size=1_000_000)
except urlward.RefusedError as refusal:
    print("refused:", refusal.reasons[0].rule)  # such as private-address
else:
    print(page.status, len(page.body))
