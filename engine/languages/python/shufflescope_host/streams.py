"""The script's standard streams.

The script gets lines only when it asks for more, and all that it has printed is sent before that.
So the engine knows which line it had read when it printed a pair.
"""

from __future__ import annotations

import _thread
import contextlib
import gc
import io
import os
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import channel
from .places import Places

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

_SLOW_SECONDS = 0.05
_SMALLEST_PIECE = 64
_LARGEST_PIECE = 8192
_STARTS_PROCESS = {"os.exec", "os.fork", "os.posix_spawn", "os.system", "subprocess.Popen"}


class _Input(io.RawIOBase):
    name = "<stdin>"
    mode = "rb"
    closed = False  # Python asks for each line, and the inherited property is slow.

    def __init__(self, engine: channel.Channel, ask: Callable[[], bytes]) -> None:
        self._engine = engine
        self._ask = ask
        self._rest = memoryview(b"")
        self._piece = _SMALLEST_PIECE
        self._time = time.monotonic()
        self.has_ended = False
        self.is_piped = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def take(self, most: int) -> memoryview:
        """A slow script gets small pieces, so that it can be told from one that is stuck."""
        before, self._time = self._time, time.monotonic()
        self._piece = min(2 * self._piece, _LARGEST_PIECE)
        if not self._rest and not self.has_ended:
            self._rest = memoryview(self._ask())
            self.has_ended = not self._rest
        elif self._time - before > _SLOW_SECONDS:
            self._piece = _SMALLEST_PIECE
            self._engine.send(channel.IS_READING)
        taken = self._rest[: min(most, self._piece)]
        self._rest = self._rest[len(taken) :]
        return taken

    def readinto(self, buffer: WriteableBuffer) -> int:
        room = memoryview(buffer)
        taken = os.read(0, len(room)) if self.is_piped else self.take(len(room))
        room[: len(taken)] = taken
        return len(taken)


class _Reader(io.BufferedReader):
    on_reading_ahead: Callable[[], None]

    def read(self, size: int | None = -1) -> bytes:
        self.on_reading_ahead()
        return super().read(size)


class _Output(io.BufferedIOBase):
    mode = "wb"

    def __init__(
        self, number: int, put: Callable[[bytes], None], flush: Callable[[], None]
    ) -> None:
        self.name = "<stdout>" if number == 1 else "<stderr>"
        self._number = number
        self._put = put
        self._flush = flush

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._number

    def write(self, buffer: ReadableBuffer) -> int:
        data = bytes(memoryview(buffer))
        self._put(data)
        return len(data)

    def flush(self) -> None:
        self._flush()


def _as_text(buffer: Any, errors: str = "surrogateescape", *, at_once: bool = False) -> Any:
    return io.TextIOWrapper(buffer, "utf-8", errors, "\n", write_through=at_once)


def _wrappers_of(buffer: object) -> list[Any]:
    """A script may wrap a stream again, to choose its encoding."""
    return [each for each in gc.get_referrers(buffer) if isinstance(each, io.TextIOWrapper)]


class Streams:
    """Replaces sys.stdin, sys.stdout and sys.stderr, for the rest of the process's life."""

    def __init__(self, engine: channel.Channel, places: Places, *, is_detailed: bool) -> None:
        """With `is_detailed`, the engine learns which line of code prints each pair."""
        self._engine = engine
        self._places = places
        self._is_detailed = is_detailed
        self._has_track = True
        self._holders: list[Any] | None = None
        self.on_watch: Callable[[], None] = lambda: None

        self._input = _Input(engine, self._ask)
        self._reader = _Reader(self._input)
        self._reader.on_reading_ahead = self._lose_track
        self._output = (
            _Output(1, self._print, engine.flush)
            if is_detailed
            else open(1, "wb", 64 * 1024, closefd=False)  # noqa: SIM115
        )
        self._errors = _Output(2, self._complain, engine.flush)
        for name, stream in (
            ("stdin", _as_text(self._reader)),
            ("stdout", _as_text(self._output, at_once=is_detailed)),
            ("stderr", _as_text(self._errors, "backslashreplace", at_once=True)),
        ):
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        self._watch_descriptors()

    def flush(self) -> None:
        """Sends what the script has printed and Python still holds."""
        if self._holders is None:
            self._holders = [*_wrappers_of(self._output), self._output]
        for holder in (sys.stdout, *self._holders):
            if not getattr(holder, "write_through", False) or not self._is_detailed:
                with contextlib.suppress(ValueError, AttributeError):  # It has been closed.
                    holder.flush()

    def tell_unread(self) -> None:
        """After a failure, says how many of the latest lines the script had not yet come to."""
        if not self._has_track:
            return
        self._input.has_ended = True
        with contextlib.suppress(ValueError):
            readers = [*_wrappers_of(self._reader), self._reader]
            unread = sum(len(each.readlines()) for each in readers if each.readable())
            self._engine.send(channel.LINES_UNREAD, b"%d" % unread)

    def _print(self, data: bytes) -> None:
        self._places.tell(is_output=True)
        self._engine.add(data)

    def _complain(self, data: bytes) -> None:
        if self._is_detailed:
            self._places.tell()
        self._engine.send(channel.COMPLAINS, data)

    def _ask(self) -> bytes:
        if self._has_track:
            self.flush()
        if self._has_track and self._is_detailed:
            self._places.tell()
        self._engine.send(channel.WANTS_LINES)
        kind, payload = self._engine.receive()
        if kind == channel.WATCH:
            self.on_watch()
            kind, payload = self._engine.receive()
        return payload

    def _lose_track(self) -> None:
        if self._has_track:
            self._has_track = False
            self._engine.send(channel.LOST_TRACK)

    def _watch_descriptors(self) -> None:
        """A script, or a process that it starts, may go round `sys` and use the numbers 0 and 1."""
        readable, writable = os.pipe()
        os.dup2(readable, 0)
        os.close(readable)
        plain_read = os.read

        def pump() -> None:
            with open(writable, "wb", buffering=0) as pipe, contextlib.suppress(OSError):
                for piece in iter(lambda: self._input.take(_LARGEST_PIECE), b""):
                    pipe.write(piece)

        def fill_pipe() -> None:
            self._lose_track()
            if not self._input.is_piped:
                self._input.is_piped = True
                _thread.start_new_thread(pump, ())

        def read(number: int, size: int) -> bytes:
            if number == 0:
                fill_pipe()
            return plain_read(number, size)

        def audit(event: str, arguments: tuple[Any, ...]) -> None:
            if event in _STARTS_PROCESS:
                self._engine.send(channel.STARTED_PROCESS)
                fill_pipe()
            elif event == "open" and arguments[0] in (0, "/dev/stdin", "/dev/fd/0"):
                fill_pipe()
            elif event == "open" and arguments[0] in (1, "/dev/stdout", "/dev/fd/1"):
                self._lose_track()

        os.read = read
        sys.addaudithook(audit)
