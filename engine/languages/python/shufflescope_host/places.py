"""Turns Python's frames into lines of the job's listing."""

import os
import sys
from types import FrameType

from . import channel


class Places:
    def __init__(self, engine: channel.Channel, lines_before: dict[str, int]) -> None:
        """`lines_before` is by the name of a file in the current folder."""
        self._engine = engine
        self.lines_before = {os.path.abspath(name): lines for name, lines in lines_before.items()}
        self._told = 0
        self._latest_yield = 0

    def line_of(self, frame: FrameType | None) -> int:
        """The line of the innermost frame that is the job's own, or 0."""
        while frame is not None:
            before = self.lines_before.get(frame.f_code.co_filename)
            if before is not None:
                return before + frame.f_lineno
            frame = frame.f_back
        return 0

    def follow_yields(self) -> None:
        """mrjob prints a pair after the method that yielded it has left the stack."""

        def note(frame: FrameType, event: str, _: object) -> None:
            if event == "return" and frame.f_code.co_filename in self.lines_before:
                self._latest_yield = self.line_of(frame)

        sys.setprofile(note)

    def tell(self, *, is_output: bool = False) -> None:
        """Tells the engine which line of the job is running, if that has changed."""
        line = (is_output and self._latest_yield) or self.line_of(sys._getframe(1))
        if line != self._told:
            self._told = line
            self._engine.queue(channel.AT_LINE, b"%d" % line)
