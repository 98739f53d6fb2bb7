"""Tells the engine of each line of the job that is about to run."""

import dis
import io
import itertools
import json
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from types import CodeType, FrameType, ModuleType
from typing import Any

from . import channel
from .places import Places

_MOST_PARTS = 20
_DEEPEST = 2
_LONGEST_TEXT = 200
_COLLECTIONS = (list, tuple, set, frozenset, dict, deque)


def _lines_of(code: CodeType) -> Iterator[int]:
    yield from (line for _, line in dis.findlinestarts(code) if line)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _lines_of(constant)


def _is_data(name: str, value: object) -> bool:
    is_code = callable(value) or isinstance(value, (ModuleType, io.IOBase))
    return not is_code and not name.startswith(("__", "."))


def _parts_of(value: Any) -> Iterable[tuple[str, object]]:
    if isinstance(value, dict):
        return ((f"[{_text_of(key)}]", part) for key, part in value.items())
    if isinstance(value, _COLLECTIONS):
        return ((f"[{index}]", part) for index, part in enumerate(value))
    fields = getattr(value, "__dict__", {}).items()
    return (
        (name, part)
        for name, part in fields
        if _is_data(name, part) and not name.startswith("_") and not _is_of_library(part)
    )


def _is_of_library(value: object) -> bool:
    return type(value).__module__.partition(".")[0] in ("argparse", "mrjob")


def _text_of(value: object, depth: int = 0) -> str:
    """Calls none of the job's own code, which could change what the job does."""
    if type(value) in (str, bytes):
        return repr(value[:_LONGEST_TEXT])  # type: ignore[index]
    if isinstance(value, _COLLECTIONS):
        few = itertools.islice(_parts_of(value), 0 if depth >= _DEEPEST else _MOST_PARTS)
        label = isinstance(value, dict)
        texts = [f"{name[1:-1]}: " * label + _text_of(part, depth + 1) for name, part in few]
        ends = "()" if isinstance(value, tuple) else "[]" if isinstance(value, list) else "{}"
        return ends[0] + ", ".join(texts + ["…"] * (len(value) > len(texts))) + ends[1]
    if isinstance(value, int) and value.bit_length() > 3 * _LONGEST_TEXT:
        return "int"
    if value is None or type(value) in (bool, int, float, complex, range):
        return repr(value)
    if type(value).__module__ in ("datetime", "decimal", "fractions"):
        return str(value)
    return type(value).__name__


class Stepper:
    def __init__(self, engine: channel.Channel, places: Places, *, has_variables: bool) -> None:
        self._engine = engine
        self._places = places
        self._has_variables = has_variables
        # The objects are kept, so that no other comes to have the same id.
        self._numbers: dict[int, tuple[int, object]] = {}

    def tell_lines(self, code: CodeType) -> None:
        before = self._places.lines_before.get(code.co_filename)
        if before is not None:
            lines = [before + line for line in _lines_of(code)]
            self._engine.queue(channel.HAS_LINES, json.dumps(lines).encode())

    def start(self) -> None:
        """Also follows the functions that are running already."""
        sys.settrace(self._enter)
        for frame in self._own_frames(sys._getframe()):
            frame.f_trace = self._step

    def _own_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame is not None:
            if frame.f_code.co_filename in self._places.lines_before:
                yield frame
            frame = frame.f_back

    def _enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        return self._step if frame.f_code.co_filename in self._places.lines_before else None

    def _step(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            name = frame.f_code.co_name
            step = {
                "line": self._places.line_of(frame),
                "depth": sum(1 for _ in self._own_frames(frame)),
                "function": "" if name.startswith("<") else name,
                "variables": list(self._variables_of(frame)) if self._has_variables else [],
            }
            self._engine.queue(channel.STEPS, json.dumps(step).encode())
        return self._step

    def _variables_of(self, frame: FrameType) -> Iterator[dict[str, object]]:
        used = {
            name: frame.f_globals[name] for name in frame.f_code.co_names & frame.f_globals.keys()
        }
        shared = {name: used[name] for name in sorted(used) if name not in frame.f_locals}
        for name, value in {**frame.f_locals, **shared}.items():
            if _is_data(name, value):
                yield from self._rows(name, value, 0)

    def _rows(self, name: str, value: object, depth: int) -> Iterator[dict[str, object]]:
        parts = list(itertools.islice(_parts_of(value), _MOST_PARTS if depth < _DEEPEST else 0))
        number = 0
        if isinstance(value, (list, set, dict, deque)) or hasattr(value, "__dict__"):
            number = self._numbers.setdefault(id(value), (len(self._numbers) + 1, value))[0]
        text = _text_of(value)[:_LONGEST_TEXT]
        yield {"depth": depth, "name": name, "text": text, "object": number}
        for part_name, part in parts:
            yield from self._rows(part_name, part, depth + 1)
