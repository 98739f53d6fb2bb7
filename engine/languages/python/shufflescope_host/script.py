"""Runs one script, as `python3 script.py` would, in a process that ends with it."""

import atexit
import os
import signal
import sys
import traceback
from types import FrameType, ModuleType
from typing import Any, NoReturn

from . import channel
from .mrjob_steps import describe_in_place_of_running
from .places import Places
from .stepper import Stepper
from .streams import Streams

_OWN_FOLDER = os.path.dirname(__file__)


def _tell_where_busy(engine: channel.Channel, places: Places) -> None:
    """So that the line of an endless loop is known when the task times out."""

    def tell(_: int, frame: FrameType | None) -> None:
        if frame is not None and not frame.f_code.co_filename.startswith(_OWN_FOLDER):
            engine.send(channel.BUSY_AT_LINE, b"%d" % places.line_of(frame))

    if sys.platform != "win32":
        signal.signal(signal.SIGVTALRM, tell)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.2, 0.2)


def _status_of(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        frames = error.__traceback__
        lines = traceback.format_exception(type(error), error, frames and frames.tb_next)
        sys.stderr.write("".join(lines).replace(os.getcwd() + os.sep, ""))
    elif error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    else:
        sys.stderr.write(f"{error.code}\n")
    return 1


def run(engine: channel.Channel, request: dict[str, Any]) -> NoReturn:
    os.chdir(request["folder"])
    os.environ.update(request["environment"])
    sys.argv = request["arguments"]
    sys.path[0] = os.getcwd()
    sys.dont_write_bytecode = True
    path = os.path.abspath(sys.argv[0])
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path

    places = Places(engine, request["linesBefore"])
    streams = Streams(engine, places, is_detailed=request["isDetailed"])
    stepper = Stepper(engine, places, has_variables=request["hasVariables"])
    streams.on_watch = stepper.start
    _tell_where_busy(engine, places)
    engine.send(channel.IS_READING)  # The script's time starts here.
    status = 0
    try:
        for name in sys.argv if request["onlyCompiles"] else [path]:
            with open(name, "rb") as source:
                code = compile(source.read(), name, "exec", dont_inherit=True)
        if request["stepsFile"]:
            describe_in_place_of_running(places, request["stepsFile"])
        elif request["isDetailed"] and "mrjob.job" in request["imports"]:
            places.follow_yields()
        if request["isWatched"]:
            stepper.tell_lines(code)
            stepper.start()
        if not request["onlyCompiles"]:
            exec(code, main.__dict__)
    except BaseException as error:
        status = _status_of(error)

    # Python's own way of ending takes longer than most of these scripts run.
    if status != 0:
        streams.tell_unread()
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    sys.settrace(None)
    streams.flush()
    main.__dict__.clear()  # That flushes the files that the script has left open.
    engine.flush()
    os._exit(status)
