"""The job that shows whether a worker is confined. See Language::confinementProbe."""

import socket
from collections.abc import Callable
from typing import Any


def refusals_of(opening: Callable[[], Any]) -> int:
    try:
        opening().close()
    except OSError:
        return 1
    return 0


secret, port = input().split("\t")
refusals = (
    refusals_of(lambda: open(secret, "rb"))  # noqa: SIM115
    + refusals_of(lambda: open(secret + ".new", "wb"))  # noqa: SIM115
    + refusals_of(lambda: socket.create_connection(("127.0.0.1", int(port)), 0.3))
)
print("refused", refusals, sep="\t")
