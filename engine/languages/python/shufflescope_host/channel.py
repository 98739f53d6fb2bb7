"""The two pipes to the engine. python_host.cpp is their other end.

A message is a letter for its kind, the size of its payload in four bytes, and the payload. Messages
to the engine share the standard output with what the script prints, so each starts with MARK.
"""

import _thread
import os

MARK = b"\0\xffss\xfe"

# To the engine.
WANTS_LINES = b"W"
AT_LINE = b"L"  # What follows comes from this line of the job.
BUSY_AT_LINE = b"H"
IS_READING = b"B"
COMPLAINS = b"E"  # Bytes for the standard error.
LOST_TRACK = b"U"
STARTED_PROCESS = b"P"
LINES_UNREAD = b"N"
HAS_LINES = b"K"  # The lines of the job that have something to run.
STEPS = b"S"
EXITED = b"X"

# From the engine.
RUN = b"R"
LINES = b"D"  # An empty payload is the end of the input.
WATCH = b"T"

_MOST_PENDING = 32 * 1024


class Channel:
    """Owns copies of the standard input and output, which a script cannot close."""

    def __init__(self) -> None:
        self.incoming = open(os.dup(0), "rb", buffering=0)  # noqa: SIM115
        self._outgoing = open(os.dup(1), "wb", buffering=0)  # noqa: SIM115
        self._pending = bytearray()
        self._lock = _thread.allocate_lock()

    def add(self, data: bytes) -> None:
        """Queues bytes of the script's output."""
        with self._lock:
            self._pending += data
        if len(self._pending) > _MOST_PENDING:
            self.flush()

    def queue(self, kind: bytes, payload: bytes = b"") -> None:
        self.add(MARK + kind + len(payload).to_bytes(4, "little") + payload)

    def send(self, kind: bytes, payload: bytes = b"") -> None:
        self.queue(kind, payload)
        self.flush()

    def flush(self) -> None:
        with self._lock:
            while self._pending:
                del self._pending[: self._outgoing.write(self._pending)]

    def receive(self) -> tuple[bytes, bytes]:
        """Waits for a message. Ends the process if the engine has hung up."""
        header = self._read(5)
        return header[:1], self._read(int.from_bytes(header[1:], "little"))

    def _read(self, size: int) -> bytes:
        parts = []
        while size > 0:
            parts.append(self.incoming.read(size))
            if not parts[-1]:
                os._exit(1)
            size -= len(parts[-1])
        return b"".join(parts)
