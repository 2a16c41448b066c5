import json
import pickle
import sys
import threading

from cli.harness import ROOT


def case_urls():
    files = sorted((ROOT / "corpus/cases").glob("*.jsonl"))
    lines = [line for file in files for line in file.read_text("utf-8").split("\n") if line]
    return sorted({json.loads(line)["url"] for line in lines})


def copied(value):
    return pickle.loads(pickle.dumps(value))


def releases_the_gil(work):
    """With no forced switches, this thread runs again before the other ends only if `work` lets it."""
    seen, ended = [], []

    def repeat():
        for _ in range(200):
            if not seen:
                work()
        ended.append(True)

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker = threading.Thread(target=repeat)
        worker.start()
        seen.append(not ended)
        worker.join()
    finally:
        sys.setswitchinterval(usual)
    return seen[0]
